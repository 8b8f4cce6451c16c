// One instance for chaos.ts: the real bot, whose orders live behind the HTTP server at SHOP_URL.
import { createApp } from "../src/app.js";
import { loadDialogs } from "../src/dialogs/dialogs.js";
import type { Change } from "../src/domain/change.js";
import type { Order } from "../src/domain/order.js";
import { parseSettings } from "../src/settings/settings.js";
import type { ShopBackEnd } from "../src/shop/back-end.js";
import { FileBackEnd } from "../src/shop/files/file-back-end.js";
import { ShopFolder } from "../src/shop/folder/folder.js";
import { createLog } from "../src/telemetry/log.js";
import { startServer } from "../src/wiring/server.js";

const settings = parseSettings(process.env);
const dialogs = loadDialogs(settings.SHOP_DIR);
const files = await FileBackEnd.open(await ShopFolder.open(settings.SHOP_DIR, dialogs.lexicon), dialogs.lexicon);
const pendingOrder = (await files.findOrder("NM10257")) as Order;

async function callShop(method: string, code: string, signal: AbortSignal): Promise<void> {
  const response = await fetch(`${process.env.SHOP_URL}/${code}`, { method, signal });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`The shop answered ${response.status}.`);
}

/** Every code is an order that can be cancelled, any number of times, so only the bot stands in the way of a repeat. */
const backEnd: ShopBackEnd = {
  catalog: files.catalog,
  codeShapes: files.codeShapes,
  withStock: (variants) => files.withStock(variants),
  close: () => files.close(),
  async findOrder(code, signal) {
    await callShop("GET", code, signal);
    return { ...pendingOrder, code };
  },
  async apply(change: Change, signal) {
    await callShop("POST", "code" in change ? change.code : change.order.code, signal);
    return "done";
  },
};

const app = await createApp(settings, await createLog(settings.LOG_LEVEL), { dialogs, backEnd });
process.send?.((await startServer(app)).url);
process.once("disconnect", () => process.exit());

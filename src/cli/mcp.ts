import { existsSync } from "node:fs";
import { finished } from "node:stream/promises";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { SetupError } from "../domain/setup-error.js";
import { loadMcpServers } from "../mcp/servers.js";
import { parseSettings, readVariables } from "../settings/settings.js";
import { Shop } from "../shop/shop.js";
import { openStore } from "../store/open.js";
import { storeFileIn } from "../store/sqlite/folder.js";
import { Desk } from "../tickets/desk.js";
import { publicToolServer } from "../tools/serve-tools.js";
import { createTrialApp } from "./trial.js";

/** Serves until the client closes stdin. Logs go to stderr, since stdout is the protocol's. */
export async function mcp(): Promise<void> {
  const variables = readVariables();
  const servers = loadMcpServers(parseSettings(variables).SHOP_DIR, variables);
  const app = await createTrialApp({ mcpServers: servers.filter(({ backEnd }) => backEnd) });
  if (app.level.current === "emergency") {
    await app.close();
    throw new SetupError([`The catalog could not be read from the shop's back end: "tongdai doctor" says why.`]);
  }
  // The bot's tickets have what it has sold since the last export.
  const { settings, backEnd, dialogs } = app;
  const isServed = settings.REDIS_URL || existsSync(storeFileIn(settings.DATA_DIR));
  const store = isServed ? await openStore(settings, app.log) : undefined;
  const desk = store ? new Desk(store.tickets) : app.desk;
  const shop = new Shop({ folder: app.shop, backEnd, desk, lexicon: dialogs.lexicon });
  const server = serveStdio(() => publicToolServer(shop));
  await finished(process.stdin).catch(() => {});
  await server.close();
  await store?.close();
  await app.close();
}

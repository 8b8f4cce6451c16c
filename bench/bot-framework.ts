// Turns a second over HTTP, with expectReplies and a signed token: the adapter against the SDK's own `process`.
// Run: npx tsx bench/bot-framework.ts [turns]
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { CloudAdapter } from "botbuilder";
import { pino } from "pino";
import restify from "restify";
import { type App, createApp } from "../src/app.js";
import { addressOf } from "../src/channels/bot-framework/address.js";
import { authenticationFor, type Cloud } from "../src/channels/bot-framework/authentication.js";
import { activitySchema, toMessage } from "../src/channels/bot-framework/inbound.js";
import { toActivities } from "../src/channels/bot-framework/outbound.js";
import { Pictures } from "../src/channels/images/pictures.js";
import { packagePath } from "../src/settings/paths.js";
import { parseSettings } from "../src/settings/settings.js";
import { startServer } from "../src/wiring/server.js";
import { activity } from "../test/support/activities.js";
import { AZURE_BOT, bearer, cloudAt, keyDocument } from "../test/support/stand-ins/microsoft.js";

const CLIENTS = 32;
const MESSAGES = ["shop mở cửa mấy giờ", "áo hoodie giá bao nhiêu", "ship về Đà Nẵng bao nhiêu", "cảm ơn shop"];

/** The same bot behind `CloudAdapter.process`. */
async function serveStock(app: App, cloud: Cloud): Promise<string> {
  const adapter = new CloudAdapter(authenticationFor(app.settings, cloud));
  const pictures = new Pictures(app, () => "");
  const server = restify.createServer().use(restify.plugins.bodyParser());
  server.post("/api/messages", async (posted, response) =>
    adapter.process(posted, response, async (context) => {
      const received = activitySchema.parse({ ...context.activity, timestamp: undefined });
      const { turn } = await app.switchboard.handle(toMessage(received));
      await context.sendActivities(await toActivities(turn, addressOf(received), pictures));
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

async function serve(kind: string, keyServer: string, DATA_DIR: string): Promise<void> {
  const settings = parseSettings({ ...AZURE_BOT, PORT: "0", SHOP_DIR: packagePath("examples/shop"), DATA_DIR });
  const app = await createApp(settings, pino({ level: "silent" }));
  const cloud = cloudAt(keyServer);
  process.send?.(kind === "stock" ? await serveStock(app, cloud) : (await startServer({ ...app, cloud })).url);
  process.on("message", () => process.send?.(process.cpuUsage())).on("disconnect", () => process.exit());
}

async function load(url: string, turns: number): Promise<void> {
  const headers = { "content-type": "application/json", ...(await bearer({ serviceurl: activity("").serviceUrl })) };
  const options = { method: "POST", headers, agent: new Agent({ keepAlive: true }) };
  const client = async (): Promise<void> => {
    while (turns > 0) {
      const id = `customer-${turns--}`;
      const sent = activity(MESSAGES[turns % MESSAGES.length], { channelId: "msteams", from: { id } });
      const [response] = await once(request(`${url}/api/messages`, options).end(JSON.stringify(sent)), "response");
      if (!(await text(response)).includes('"message"')) throw new Error(`No reply: HTTP ${response.statusCode}.`);
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
}

async function measure(kind: string, keyServer: string, turns: number): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), "tongdai-"));
  const bot = fork(process.argv[1] as string, [kind, keyServer, dataDir]);
  const cpuMs = async (): Promise<number> => {
    bot.send("cpu");
    const [{ user, system }] = await once(bot, "message");
    return (user + system) / 1000;
  };
  const [url] = await once(bot, "message");
  await load(url, turns / 2);
  const cpuBefore = await cpuMs();
  const startedAt = performance.now();
  await load(url, turns);
  const perSecond = Math.round((turns * 1000) / (performance.now() - startedAt));
  console.log(
    `${kind}: ${perSecond} turns a second, ${(((await cpuMs()) - cpuBefore) / turns).toFixed(2)} ms of CPU each`,
  );
  bot.disconnect();
  await once(bot, "exit");
  rmSync(dataDir, { recursive: true });
}

if (process.send) await serve(...(process.argv.slice(2) as [string, string, string]));
else {
  const keys = createServer(({ url }, response) => response.end(JSON.stringify(keyDocument(origin, url))));
  await once(keys.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(keys.address() as AddressInfo).port}`;
  for (const kind of ["stock", "tongdai"]) await measure(kind, origin, Number(process.argv[2] ?? 4000));
  keys.close();
}

// How soon the built bot acknowledges Zalo's and Messenger's webhooks while the model hangs. Each comes from a new,
// made-up customer, on a fixed schedule that does not wait for earlier ones. All of it is on loopback.
// Usage: npm run build && npx tsx bench/webhooks.ts [--rate 100] [--seconds 20]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { packagePath } from "../src/settings/paths.js";
import { MESSENGER, messengerMessage } from "../test/support/stand-ins/messenger.js";
import { postWebhook } from "../test/support/stand-ins/social.js";
import { ZALO, zaloMessage } from "../test/support/stand-ins/zalo.js";

const { values } = parseArgs({
  options: { rate: { type: "string", default: "100" }, seconds: { type: "string", default: "20" } },
});
const RATE = Number(values.rate);
const COUNT = Math.round(RATE * Number(values.seconds));
if (!(RATE > 0 && COUNT > 0)) throw new Error("--rate and --seconds must be numbers above 0.");
const WARM_UP = 100;
const TARGET_MS = 50;
const PATIENCE_MS = 20_000;
const TEXTS = ["vụ bữa hổm á", "phí ship ra Huế bao nhiêu", "đơn của mình tới đâu rồi"];

const answered = new Set<string>();
let modelCalls = 0;
/** The model, which never answers, and both platforms, which take everything. */
const world = createServer(async (request, response) => {
  if (request.url?.startsWith("/model")) return void modelCalls++;
  const body = Buffer.concat(await request.toArray()).toString();
  if (request.url?.includes("/message")) answered.add(JSON.stringify(JSON.parse(body).recipient));
  response.end(
    JSON.stringify({ error: 0, message_id: "1", access_token: "a", refresh_token: "r", expires_in: "90000" }),
  );
}).listen(0, "127.0.0.1");
await once(world, "listening");
const worldUrl = `http://127.0.0.1:${(world.address() as AddressInfo).port}`;

const dir = mkdtempSync(join(tmpdir(), "tongdai-webhooks-"));
const env = {
  ...ZALO,
  ...MESSENGER,
  ZALO_API_URL: worldUrl,
  ZALO_OAUTH_URL: worldUrl,
  MESSENGER_API_URL: worldUrl,
  OPENAI_BASE_URL: `${worldUrl}/model`,
  OPENAI_MODEL: "stand-in",
  SHOP_DIR: packagePath("examples/shop"),
  PORT: "0",
  LOG_LEVEL: "silent",
};
const bot = spawn(process.execPath, [packagePath("dist/cli/main.js"), "serve"], { cwd: dir, env });
bot.stderr.pipe(process.stderr);
const exited = once(bot, "exit");

/** Times run from when each webhook was due, so that a stall counts against all that it held up. */
async function send(url: string, count: number, prefix: string): Promise<number[]> {
  const start = performance.now();
  const waits: Promise<number>[] = [];
  for (let at = 0; at < count; at++) {
    const due = start + (at * 1000) / RATE;
    while (performance.now() < due) await sleep(due - performance.now());
    const webhook = (at % 2 ? zaloMessage : messengerMessage)(`${prefix}${at}`, TEXTS[at % TEXTS.length] ?? "");
    const status = postWebhook(url, webhook).catch(() => 0);
    waits.push(status.then((code) => (code === 200 ? performance.now() - due : Infinity)));
  }
  return (await Promise.all(waits)).sort((a, b) => a - b);
}

try {
  const [banner] = await Promise.race([once(bot.stdout, "data"), exited]);
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(banner)) ?? [];
  if (!url) throw new Error("The bot did not start.");
  await send(url, WARM_UP, "1");
  const waits = await send(url, COUNT, "2");
  for (const end = Date.now() + PATIENCE_MS; answered.size < WARM_UP + COUNT && Date.now() < end; ) await sleep(100);

  const at = (share: number): number => waits[Math.ceil(share * waits.length) - 1] ?? Infinity;
  const unanswered = WARM_UP + COUNT - answered.size;
  console.log(`${COUNT} webhooks at ${RATE} a second; ${modelCalls} model calls hung; ${unanswered} got no reply.`);
  console.log(
    `Acknowledged: p50 ${at(0.5).toFixed(1)} ms, p99 ${at(0.99).toFixed(1)} ms, most ${at(1).toFixed(1)} ms.`,
  );
  if (at(0.99) >= TARGET_MS || at(1) === Infinity || unanswered > 0) process.exitCode = 1;
} finally {
  bot.kill();
  await exited;
  world.close().closeAllConnections();
  rmSync(dir, { recursive: true });
}

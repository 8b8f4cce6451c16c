import { createRequire } from "node:module";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { serveBot } from "../support/bot.js";
import { PATIENCE } from "../support/browser.js";
import { cableTo } from "./shop-site.js";
import { call, MINE } from "./visitor.js";

const require = createRequire(import.meta.url);
// Microsoft's client is written for browsers.
Object.assign(globalThis, { XMLHttpRequest: require("xhr2"), WebSocket });
const { DirectLine } = require("botframework-directlinejs");

async function connect(webSocket: boolean) {
  const cable = await cableTo((await serveBot()).url);
  const { token } = await (await call(cable.url, "POST", "/tokens/generate")).json();
  // With `random` at 0 it reconnects after its shortest wait, which is 3 s.
  const options = { token, webSocket, pollingInterval: 200, random: () => 0 };
  const client = new DirectLine({ ...options, domain: `${cable.url}/v3/directline` });
  const replies: string[] = [];
  const subscription = client.activity$.subscribe(({ type, from, text }) => {
    if (type === "message" && from.role === "bot") replies.push(text);
  });
  onTestFinished(() => subscription.unsubscribe());
  const post = (text: string) => client.postActivity({ type: "message", from: { id: "me" }, text }).toPromise();
  const repliesAre = (...parts: string[]) =>
    vi.waitFor(() => expect(replies).toEqual(parts.map((part) => expect.stringContaining(part))), PATIENCE);
  await repliesAre("xin chào");
  return { cable, post, repliesAre };
}

describe("botframework-directlinejs", () => {
  it("looks up an order by polling", async () => {
    const { post, repliesAre } = await connect(false);

    await post(`đơn ${MINE.code} sđt ${MINE.phone} sao rồi`);

    await repliesAre("xin chào", "chờ xác nhận");
  });

  it("gets, once, the reply that came while its socket was down", async () => {
    const { cable, post, repliesAre } = await connect(true);
    await post(`đơn ${MINE.code} sao rồi`);
    await repliesAre("xin chào", "số điện thoại");

    cable.cut();
    cable.mend();
    await post(MINE.phone);

    await repliesAre("xin chào", "số điện thoại", "chờ xác nhận");
  });
});

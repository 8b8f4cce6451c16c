import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import { serveBot } from "../support/bot.js";
import { serveLoopback } from "../support/loopback.js";
import { DEMO_SHOP } from "../support/scratch.js";
import { SECRET } from "./visitor.js";

/** A network in front of a server, which a test can really cut. */
export async function cableTo(url: string) {
  const sockets = new Set<Socket>();
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => to.destroy()).pipe(to);
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  function mend() {
    isCut = false;
  }
  onTestFinished(() => {
    cut();
    server.close();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, cut, mend };
}

/** A listed site on an origin of its own, whose pages reach the bot through a cable. */
export async function shopSite(bodyOf: (botUrl: string, path: string) => string | Promise<string>) {
  const url = await serveLoopback(async (request, _, response) => {
    const head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    response.setHeader("content-type", "text/html").end(head + (await bodyOf(cable.url, request.url)));
  });
  const bot = await serveBot({ SHOP_DIR: DEMO_SHOP, WEB_CHAT_ORIGINS: url, WEB_CHAT_SECRET: SECRET });
  const cable = await cableTo(bot.url);
  return { url, cable, app: bot.app };
}

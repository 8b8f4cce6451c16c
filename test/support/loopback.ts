import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

/** An HTTP server on a free loopback port, which stops with the test. Gives its address. */
export async function serveLoopback(
  handle: (request: IncomingMessage, body: string, response: ServerResponse, bytes: Buffer) => unknown,
) {
  const server = createServer(async (request, response) => {
    const chunks = await request.toArray().catch(() => undefined);
    if (chunks) await handle(request, Buffer.concat(chunks).toString(), response, Buffer.concat(chunks));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}) {
  // restify patches `writeHead` in this process so that it returns nothing.
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(JSON.stringify(body));
}

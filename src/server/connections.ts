import type { Server as HttpServer, IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Server } from "restify";

/** For every request, whether or not a route reads it. The widget allows an upload as long. */
const TIME_LIMITS = { headersTimeout: 15_000, requestTimeout: 90_000, connectionsCheckingInterval: 1000 };
/** Once shutdown begins, a request has this long to finish arriving. */
const LAST_ARRIVALS_MS = 2000;

/**
 * Bounds how long a client can hold a connection. Call it before the server listens. Gives the function that stops
 * listening and ends every connection, after `answerMs` more for requests that have arrived.
 */
export function limitConnections(server: Server, answerMs: number): () => Promise<void> {
  const http = Object.assign(server.server as HttpServer, TIME_LIMITS);
  /** Each connection, and the request that it is being answered for. */
  const open = new Map<Socket, IncomingMessage | undefined>();
  http.on("connection", (socket: Socket) => {
    open.set(socket, undefined);
    socket.once("close", () => open.delete(socket));
  });
  server.on("request", (request: IncomingMessage, response: ServerResponse) => {
    const { socket } = request;
    open.set(socket, request);
    response.once("finish", () => {
      if (open.get(socket) !== request) return;
      open.set(socket, undefined);
      // A connection that was busy when shutdown began would otherwise be kept alive.
      if (!http.listening) socket.destroySoon();
    });
  });

  function cut(isSpared: (request?: IncomingMessage) => boolean | undefined): void {
    for (const [socket, request] of open) if (!isSpared(request)) socket.destroy();
  }

  return async () => {
    const cuts = [
      setTimeout(cut, LAST_ARRIVALS_MS, (request?: IncomingMessage) => request?.complete),
      setTimeout(cut, LAST_ARRIVALS_MS + answerMs, () => false),
    ];
    await new Promise((resolve) => http.close(resolve));
    cuts.forEach(clearTimeout);
  };
}

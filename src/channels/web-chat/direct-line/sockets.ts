import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { HOUR_MS } from "../../../domain/time.js";
import { bodyRoom } from "../../../server/body-room.js";
import { Refusal } from "../../../server/http.js";
import type { Log } from "../../../telemetry/log.js";
import { queryOf, watermarkOf } from "./bodies.js";
import type { DirectLineService } from "./routes.js";
import { Stream } from "./stream.js";

const STREAM_PATH = /^\/v3\/directline\/conversations\/([\w-]+)\/stream\?/;
/** Clients send only empty frames. */
const MOST_FRAME_BYTES = 1024;
/** Reconnecting renews a guest's token, so a page left open keeps its conversation. */
const GUEST_STREAM_LASTS_MS = 12 * HOUR_MS;

/** Serves the conversations' WebSocket streams. Gives the function that drops them all. */
export function serveStreams(server: Server, { gate, limits, channel }: DirectLineService, log: Log): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_FRAME_BYTES });

  async function open(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const [, conversationId] = STREAM_PATH.exec(request.url ?? "") ?? [];
    if (!conversationId) throw new Refusal(404, "There is no such stream.");
    gate.admit(request);
    const { signedIn } = await gate.holder(queryOf(request).get("t") ?? undefined, "stream", conversationId);
    const watermark = watermarkOf(request);
    await limits.spend("streams", conversationId);
    const until = signedIn?.until ?? Date.now() + GUEST_STREAM_LASTS_MS;
    const onUnread = (bytes: number): void => bodyRoom.countUnread(request, bytes);
    sockets.handleUpgrade(request, socket, head, (opened) =>
      new Stream(opened, channel.feed(conversationId), watermark, log, onUnread).start(until),
    );
  }

  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    open(request, socket, head).catch((error) => {
      if (!(error instanceof Refusal)) log.error({ err: error }, "a web chat stream could not be opened");
      const status = error instanceof Refusal ? error.status : 500;
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    });
  });
  return () => {
    sockets.close();
    for (const client of sockets.clients) client.terminate();
  };
}

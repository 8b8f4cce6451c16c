import type { Response } from "restify";
import type { StaffConsole } from "../console.js";
import type { ConsoleGate } from "./gate.js";

/** Shorter than the minute after which proxies drop a silent response. */
const HEARTBEAT_MS = 25_000;

/** Server-sent events, each the name of a topic that changed, or `*` for any. Gives what ends the streams. */
export function addLive(gate: ConsoleGate, { live, sessions }: StaffConsole): () => void {
  const streams = new Set<Response>();

  gate.add("get", "live", async ({ token }, _, response) => {
    const closed = new Promise((resolve) => response.once("close", resolve));
    const tell = (topic: string): void => {
      if (!response.writableEnded) response.write(`data: ${topic}\n\n`);
    };
    if (response.destroyed) return;
    response.writeHead(200, { "content-type": "text/event-stream", "x-accel-buffering": "no" });
    streams.add(response);
    const stopListening = await live.listen(tell);
    const heartbeat = setInterval(async () => {
      // A store that is down is no reason to hang up.
      const isSignedIn = await sessions.find(token).catch(() => true);
      tell("*");
      if (!isSignedIn) response.end();
    }, HEARTBEAT_MS);
    tell("*");
    await closed;
    clearInterval(heartbeat);
    stopListening();
    streams.delete(response);
  });

  return () => {
    for (const response of streams) response.destroy();
  };
}

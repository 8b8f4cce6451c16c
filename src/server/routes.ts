import type { Server } from "restify";
import type { Log } from "../telemetry/log.js";
import { bodyRoom } from "./body-room.js";
import { type Handler, Refusal, sendJson } from "./http.js";

export type Method = "get" | "post" | "put" | "del" | "opts";

/** What is left of a body that was given up is not worth reading to keep the connection. */
const CLOSING_STATUSES = [408, 413, 503];

/** Adds routes whose failures become clear responses, and never show what went wrong inside. */
export class Routes {
  constructor(
    readonly server: Server,
    private readonly log: Log,
  ) {}

  add(method: Method, path: string, handler: Handler): void {
    this.server[method](path, async (request, response) => {
      bodyRoom.enter(request);
      try {
        await handler(request, response);
      } catch (error) {
        if (!(error instanceof Refusal)) this.log.error({ err: error, route: path }, "a request failed");
        if (response.headersSent) return void response.end();
        const { status, code, message } = error instanceof Refusal ? error : new Refusal(500, "Something went wrong.");
        if (CLOSING_STATUSES.includes(status)) response.setHeader("connection", "close");
        sendJson(response, status, { error: { code, message } });
      } finally {
        bodyRoom.leave(request, response);
      }
    });
  }
}

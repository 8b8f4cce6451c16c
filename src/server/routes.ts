import type { Server } from "restify";
import type { Log } from "../telemetry/log.js";
import { type Handler, Refusal, sendJson } from "./http.js";

export type Method = "get" | "post" | "put" | "del" | "opts";

/** Adds routes whose failures become clear responses, and never show what went wrong inside. */
export class Routes {
  constructor(
    readonly server: Server,
    private readonly log: Log,
  ) {}

  add(method: Method, path: string, handler: Handler): void {
    this.server[method](path, async (request, response) => {
      try {
        await handler(request, response);
      } catch (error) {
        if (!(error instanceof Refusal)) this.log.error({ err: error, route: path }, "a request failed");
        if (response.headersSent) return void response.end();
        const { status, code, message } = error instanceof Refusal ? error : new Refusal(500, "Something went wrong.");
        // What is left of an oversized body is not worth reading to keep the connection.
        if (status === 413) response.setHeader("connection", "close");
        sendJson(response, status, { error: { code, message } });
      } finally {
        // A connection that was busy when shutdown began would otherwise be kept alive, and hold it up.
        if (!this.server.server.listening) request.socket.end();
      }
    });
  }
}

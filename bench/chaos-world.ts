// What stands around the bot in chaos.ts: a model, a shop and a connector, each of which can be made to fail.
import { EventEmitter, once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

const THROTTLED_SHARE = 0.2;
const MODEL_ANSWER = {
  choices: [{ index: 0, message: { role: "assistant", content: "{}" }, finish_reason: "stop" }],
  data: [],
};

function answer(response: ServerResponse, status: number, body: unknown = {}, headers = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export class World {
  readonly faults = { modelHangs: false, shopErrors: false, connectorThrottles: false };
  readonly met = { hangs: 0, errors: 0, throttles: 0 };
  /** The texts delivered for each message, by its id. */
  readonly replies = new Map<string, string[]>();
  /** Emits a message's id when a reply to it arrives. */
  readonly arrivals = new EventEmitter().setMaxListeners(0);
  /** The order's code, for each cancellation that reached the shop. */
  readonly actions: string[] = [];
  readonly #server = createServer(async (request, response) => {
    const body = await request.toArray().catch(() => undefined);
    const [, service, code = ""] = request.url?.split("/") ?? [];
    if (!body) return;
    if (service === "model") this.#model(response);
    else if (service === "shop") this.#shop(request.method, code, response);
    else this.#connector(JSON.parse(Buffer.concat(body).toString()), response);
  });

  async listen(): Promise<string> {
    await once(this.#server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  #model(response: ServerResponse): void {
    if (this.faults.modelHangs) this.met.hangs += 1;
    else answer(response, 200, MODEL_ANSWER);
  }

  #shop(method: string | undefined, code: string, response: ServerResponse): void {
    // A write counts even when it is answered with an error, as when only the response is lost.
    if (method === "POST") this.actions.push(code);
    if (this.faults.shopErrors) this.met.errors += 1;
    answer(response, this.faults.shopErrors ? 503 : 200);
  }

  #connector(
    { type, replyToId, text }: { type: string; replyToId: string; text: string },
    response: ServerResponse,
  ): void {
    if (this.faults.connectorThrottles && Math.random() < THROTTLED_SHARE) {
      this.met.throttles += 1;
      answer(response, 429, {}, { "retry-after": "1" });
      return;
    }
    answer(response, 200, { id: replyToId });
    // A typing indicator is no reply.
    if (type !== "message") return;
    this.replies.set(replyToId, [...(this.replies.get(replyToId) ?? []), text]);
    this.arrivals.emit(replyToId);
  }
}

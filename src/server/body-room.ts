import type { IncomingMessage, ServerResponse } from "node:http";
import { IPV6_BITS, networkOf } from "./network.js";

interface Body {
  bytes: number;
  network?: string;
  /** Set while the body is on its way, in or out. */
  drop?: () => void;
}

/** Decoding and storing a body takes several times its size again. */
export const MOST_BYTES_HELD = 32_000_000;
/** What keeping a chunk costs beside its bytes, which matters when they are sent one at a time. */
const CHUNK_COST = 256;
/** Only staff get larger answers, and an export must not crowd itself out. */
const MOST_COUNTED_ANSWER = MOST_BYTES_HELD / 4;

/** The memory that bodies and unread answers share. When it is full, the network that holds the most makes way. */
class BodyRoom {
  readonly #bodies = new Map<IncomingMessage, Body>();
  #bytes = 0;

  enter(request: IncomingMessage): void {
    this.#bodies.set(request, { bytes: 0 });
  }

  /** Counts a chunk until its request leaves. It may call `drop`, now or later, or that of another request. */
  take(request: IncomingMessage, chunkBytes: number, drop: () => void): void {
    const body = this.#bodies.get(request);
    if (!body) return;
    body.drop = drop;
    body.bytes += chunkBytes + CHUNK_COST;
    this.#bytes += chunkBytes + CHUNK_COST;
    while (this.#bytes > MOST_BYTES_HELD && this.#bodies.has(request)) this.#dropHeaviest();
  }

  /** A body that has arrived whole still counts, but is no longer dropped. */
  settle(request: IncomingMessage): void {
    const body = this.#bodies.get(request);
    if (body) body.drop = undefined;
  }

  /** The request is done with. Its answer counts in its place until the client has taken it. */
  leave(request: IncomingMessage, response: ServerResponse): void {
    response.once("close", () => this.#forget(request));
    this.countUnread(request, response.writableLength);
  }

  /** Says how much now waits for the client to read it, in place of what was counted. */
  countUnread(request: IncomingMessage, bytes: number): void {
    this.#forget(request);
    if (bytes === 0 || request.socket.destroyed) return;
    this.enter(request);
    this.take(request, Math.min(bytes, MOST_COUNTED_ANSWER), () => request.socket.destroy());
  }

  #forget(request: IncomingMessage): void {
    this.#bytes -= this.#bodies.get(request)?.bytes ?? 0;
    this.#bodies.delete(request);
  }

  #dropHeaviest(): void {
    const held = new Map<string | undefined, number>();
    for (const [request, body] of this.#bodies) {
      body.network ??= networkOf(request, IPV6_BITS.site);
      held.set(body.network, (held.get(body.network) ?? 0) + body.bytes);
    }
    const weightOf = ({ network, bytes }: Body): number => (held.get(network) ?? 0) + bytes;
    const [request, { drop }] = [...this.#bodies]
      .filter(([, body]) => body.drop)
      .reduce((heaviest, next) => (weightOf(next[1]) > weightOf(heaviest[1]) ? next : heaviest));
    this.#forget(request);
    drop?.();
  }
}

/** One for the process, whose memory it guards. */
export const bodyRoom = new BodyRoom();

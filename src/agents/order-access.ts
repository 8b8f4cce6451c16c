import { unique } from "../domain/lists.js";
import type { Memory } from "../domain/memory.js";
import { sourcesOf } from "../domain/message.js";
import { codeKey } from "../domain/order.js";
import type { OrderRecord } from "../shop/rules.js";
import type { Shop } from "../shop/shop.js";
import type { CounterStore } from "../store/ports.js";
import { admitTry } from "./wrong-tries.js";

export type OrderLookup =
  | { kind: "found"; order: OrderRecord }
  | { kind: "needs-proof"; ask: "code" | "phone" | "both" }
  /** The code is unknown or the phone is wrong. Which of the two is never told. */
  | { kind: "no-match" }
  | { kind: "too-many-tries" }
  /** Others are reading, so nothing was looked up and no try was counted. */
  | { kind: "not-here" };

export interface Asker {
  customer: string;
  network?: string;
  memory: Memory;
  /** The phone number in this very message, if it has one. */
  phoneSaid?: string;
  /** Orders under this number open by their code alone. */
  verifiedPhone?: string;
  isShared?: boolean;
}

const MOST_VERIFIED = 20;

/** The only way from a conversation to an order: by its code and the phone number on it. One serves one turn. */
export class OrderAccess {
  readonly #tries = new Map<string, Promise<OrderLookup>>();

  constructor(
    private readonly shop: Shop,
    private readonly counters: CounterStore,
    private readonly asker: Asker,
  ) {}

  /** With no code or phone, those that the conversation remembers are used. */
  async lookUp(signal: AbortSignal, given: { code?: string; phone?: string } = {}): Promise<OrderLookup> {
    if (this.asker.isShared) return { kind: "not-here" };
    const { claim, verified } = this.asker.memory;
    const { code = claim.code, phone = claim.phone } = given;
    const { verifiedPhone } = this.asker;
    if (!code) {
      const latest = verifiedPhone && (await this.shop.latestOrderOf(verifiedPhone, signal));
      return latest
        ? this.#grant(latest.code, latest)
        : { kind: "needs-proof", ask: phone || verifiedPhone ? "code" : "both" };
    }
    if (verified.includes(codeKey(code))) {
      const order = await this.shop.findOrder(code, signal);
      return order ? { kind: "found", order } : { kind: "no-match" };
    }
    // Another's order and an unknown code both go on to the usual proof, so signing in tells nothing about them.
    const own = verifiedPhone ? await this.shop.findOrder(code, signal) : undefined;
    if (own && own.phone === verifiedPhone) return this.#grant(code, own);
    if (!phone) return { kind: "needs-proof", ask: "phone" };
    // Specialists that want the same order in one turn share one try.
    const pair = `${codeKey(code)} ${phone}`;
    const repeats = claim.refused && code === claim.code && phone === claim.phone;
    const lookup =
      this.#tries.get(pair) ?? (repeats ? Promise.resolve(this.#refusal()) : this.#try(code, phone, signal));
    this.#tries.set(pair, lookup);
    return lookup;
  }

  /** The order in view, if the customer has proved it theirs or has just given what may prove it. */
  async inView(signal: AbortSignal): Promise<OrderRecord | undefined> {
    const lookup = await this.lookUp(signal);
    return lookup.kind === "found" ? lookup.order : undefined;
  }

  /** Every order that the customer has proved theirs, the one in view first. */
  async proved(signal: AbortSignal): Promise<OrderRecord[]> {
    if (this.asker.isShared) return [];
    const inView = await this.inView(signal);
    const others = this.asker.memory.verified.filter((key) => key !== codeKey(inView?.code ?? "")).slice(-4);
    return [inView, ...(await Promise.all(others.map((code) => this.shop.findOrder(code, signal))))].filter(
      (order) => order !== undefined,
    );
  }

  /** An order that was placed in this conversation needs no proof. */
  adopt(code: string): void {
    const { memory } = this.asker;
    memory.verified = unique([...memory.verified, codeKey(code)]).slice(-MOST_VERIFIED);
  }

  async #try(code: string, phone: string, signal: AbortSignal): Promise<OrderLookup> {
    const { memory } = this.asker;
    const found = await this.shop.findOrder(code, signal);
    const order = found?.phone === phone ? found : undefined;
    const subjects = [`code ${codeKey(code)}`, `phone ${phone}`];
    if (!(await admitTry(this.counters, sourcesOf(this.asker), subjects, !order))) return { kind: "too-many-tries" };
    // In an outage an unknown code fails, so a wrong phone must too, or the difference would show that an order exists.
    if (!order && found?.asOf) throw new Error("The order cannot be read now.");
    if (!order) {
      if (code === memory.claim.code && phone === memory.claim.phone) memory.claim.refused = true;
      return this.#refusal();
    }
    return this.#grant(code, order);
  }

  #grant(code: string, order: OrderRecord): OrderLookup {
    this.adopt(code);
    return { kind: "found", order };
  }

  /** A number carried over from another order was only a guess of ours, so the customer is simply asked for this one's. */
  #refusal(): OrderLookup {
    const { phoneSaid, memory } = this.asker;
    return phoneSaid || memory.verified.length === 0 ? { kind: "no-match" } : { kind: "needs-proof", ask: "phone" };
  }
}

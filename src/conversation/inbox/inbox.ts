import { LRUCache } from "lru-cache";
import { holdOf, type Memory, readBackOf } from "../../domain/memory.js";
import type { Message } from "../../domain/message.js";
import { readPayload } from "../../domain/payload.js";
import { atMost } from "../../domain/remembered.js";
import { MINUTE_MS, now } from "../../domain/time.js";
import type { Outbox } from "../../jobs/outbox.js";
import { QueueWorker } from "../../jobs/queue-worker.js";
import type { Address, Incoming } from "../../store/mail.js";
import type { RefusedTurn } from "../admission/admission.js";
import { emergencyTurn, escalate, readAlone, slowDownTurn } from "../admission/emergency.js";
import { LONGEST_MESSAGE, receiptTurn } from "../turn/take-turn.js";
import type { TurnResult } from "../turn/turn-result.js";
import type { AdmittedMessage, HandledTurn, Respond, Turns, TurnsParts } from "../turns.js";
import { mergeFragments } from "./fragments.js";
import { withOneReplyToPhotos } from "./more-photos.js";

export type AddressedMessage = Message & { address: Address };
/** `refused`: it gets no turn, and the customer is told so. */
export type Acceptance = "stored" | "repeated" | "refused";

const MOST_WAITING = 50;

/** Messages from push channels: stored first and answered afterwards, by whichever instance is alive. */
export class Inbox {
  readonly #worker: QueueWorker;
  /** Each conversation's latest message that this instance stored and has not seen answered. */
  readonly #unanswered = new Map<string, Incoming>();
  /** Refusals that were sent, so that a flood or a repeated delivery is not met with one of ours. */
  readonly #told = new LRUCache<string, true>({ ...atMost(50_000), ttl: MINUTE_MS });

  constructor(
    private readonly parts: TurnsParts,
    private readonly turns: Turns,
    private readonly outbox: Outbox,
  ) {
    this.#worker = new QueueWorker({
      store: parts.store,
      queue: parts.store.inbox,
      log: parts.log,
      lockOf: (conversation) => conversation,
      step: (conversation) => this.#answerNext(conversation),
      onFailure: async (conversation) => this.#apologise(conversation),
      onEnd: (conversation) => this.#unanswered.delete(conversation),
    });
  }

  /** How many conversations are being answered. */
  get size(): number {
    return this.#worker.size;
  }

  startSweeping(): void {
    this.#worker.startSweeping();
  }

  drain(ms: number): Promise<void> {
    return this.#worker.drain(ms);
  }

  async accept(message: AddressedMessage): Promise<Acceptance> {
    const { store, log } = this.parts;
    // Card numbers and one-time codes must never reach the disk.
    const masked = readAlone(message, this.parts).text;
    // Of a message that is too long only the start is kept, padded so that its turn knows.
    const text = message.text.length > LONGEST_MESSAGE ? masked.padEnd(LONGEST_MESSAGE + 1) : masked;
    const incoming = { ...message, text, receivedAt: now() };
    try {
      const receipt = await store.conversations.receive(message.conversation, incoming, MOST_WAITING);
      if (receipt === "full") return this.#refuseAsFull(message);
      if (receipt === "repeated") return receipt;
      this.#unanswered.set(message.conversation, incoming);
      this.#worker.wake(message.conversation);
      return receipt;
    } catch (error) {
      log.error({ err: error }, "a message could not be stored");
      return this.refuse(message, { why: "unavailable", taken: emergencyTurn(message, this.parts) });
    }
  }

  refuse(message: AddressedMessage, { why, taken }: RefusedTurn): "refused" {
    const occasion = why === "too-many" ? message.customer : `${message.conversation} ${message.id}`;
    if (this.#told.has(occasion)) return "refused";
    this.#told.set(occasion, true);
    const level = why === "too-many" ? this.parts.level.current : "emergency";
    this.turns.unstored(message, taken, { address: message.address }, level);
    return "refused";
  }

  #refuseAsFull(message: AddressedMessage): "refused" {
    const taken = emergencyTurn(message, this.parts);
    if (escalate(message, taken, this.parts)) return this.refuse(message, { why: "unavailable", taken });
    return this.refuse(message, { why: "too-many", taken: slowDownTurn(message, this.parts) });
  }

  async #answerNext(conversation: string): Promise<boolean> {
    const { store, log } = this.parts;
    const [first, ...later] = await store.inbox.peek(conversation, MOST_WAITING);
    if (!first) return false;
    const { message, answers } = mergeFragments(first, later);
    const envelope = { receivedAt: message.receivedAt, address: message.address, answers };
    const commit = (respond: Respond): Promise<HandledTurn | undefined> =>
      this.turns.timed(message, envelope, (arrival) => this.turns.commit(arrival, respond));

    const handled = await commit((memory, arrival) => this.#answer(memory, arrival)).catch((error) => {
      if (!store.isUp) throw error;
      // A message that breaks its turn would break it on every try, and hold up those behind it.
      log.error({ err: error }, "the turn could not be finished");
      return commit((memory, arrival) => this.#fallBack(memory, arrival));
    });
    if (handled) this.turns.report(handled);
    if (handled?.repeated) await store.inbox.remove(conversation, first.id);
    if (answers.includes(this.#unanswered.get(conversation)?.id ?? "")) this.#unanswered.delete(conversation);
    return true;
  }

  async #answer(memory: Memory, arrival: AdmittedMessage): Promise<TurnResult> {
    const { conversation, payload } = arrival.message;
    const readBack = readBackOf(memory);
    // Nobody can have agreed to a read-back that has not reached them. A tap on its button shows that it has.
    const isTapped = readPayload(payload).kind === "yes";
    if (readBack && !isTapped && (await this.outbox.hasMissed(conversation, readBack.at))) readBack.at = now();
    return withOneReplyToPhotos(await this.turns.answer(memory, arrival), arrival, this.parts.store.conversations);
  }

  async #fallBack(memory: Memory, arrival: AdmittedMessage): Promise<TurnResult> {
    if (holdOf(memory)) return this.turns.answer(memory, arrival);
    // A receipt that cannot be made must not hold up the queue either.
    const receipt = await receiptTurn(arrival, memory, this.parts).catch(() => undefined);
    const taken = receipt ?? emergencyTurn(arrival.message, this.parts);
    escalate(arrival.message, taken, this.parts);
    return taken;
  }

  /** The store failed with a message in it. The customer gets the emergency line now, and an answer when it is back. */
  #apologise(conversation: string): void {
    const message = this.#unanswered.get(conversation);
    if (message) this.refuse(message, { why: "unavailable", taken: emergencyTurn(message, this.parts) });
  }
}

import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { emptyMemory, holdOf, type Memory, readBackOf } from "../domain/memory.js";
import type { Message } from "../domain/message.js";
import { extended } from "../domain/objects.js";
import { atMost } from "../domain/remembered.js";
import { now } from "../domain/time.js";
import { hasReply, type Level, type Trace, type TurnRecord } from "../domain/turn.js";
import type { Outbox } from "../jobs/outbox.js";
import { Deadline } from "../resilience/deadline.js";
import type { ServiceLevel } from "../resilience/service-level.js";
import type { Address, Outgoing } from "../store/mail.js";
import type { Log } from "../telemetry/log.js";
import { enterTurn } from "./counts.js";
import { callForReview, leaveSupervision, takeDraftedTurn } from "./handover/drafts.js";
import { heldTurn, stepBack } from "./handover/held-turn.js";
import { phonesIn, phonesOf } from "./phones-of.js";
import { type Arrival, type TurnParts, takeTurn } from "./turn/take-turn.js";
import type { TurnResult } from "./turn/turn-result.js";
import { isCustomers, type TurnNews } from "./visit.js";

export interface TurnsParts extends TurnParts {
  level: ServiceLevel;
  log: Log;
  deadlineMs: number;
  /** Hears once of each answer to a customer's message. */
  onTurn(trace: Trace): void;
}

export interface HandledTurn {
  turn: TurnRecord;
  /** The message had been answered before, and this is that same turn. Do not send its reply again. */
  repeated: boolean;
}

export interface AdmittedMessage extends Arrival {
  turnId: string;
  /** The messages in the inbox that the turn answers. */
  answers?: string[];
}

export type Envelope = Partial<Pick<AdmittedMessage, "receivedAt" | "address" | "answers">>;
/** Gives nothing when there is no turn to take. */
export type Respond = (
  memory: Memory,
  arrival: AdmittedMessage,
) => Promise<TurnResult | undefined> | TurnResult | undefined;

/** The stored value that turns supervised mode on, for every instance. */
export const SUPERVISED_KEY = "supervised";

/** A commit can lose only to staff, or to a turn whose lock ran out. */
const COMMIT_TRIES = 3;
const newTurnId = (): string => randomUUID().slice(0, 8);

/** Takes turns against the clock, and makes each one write. */
export class Turns {
  readonly watchers: ((news: TurnNews) => void)[] = [];
  /** When a conversation last got a canned line that its memory knows nothing of. */
  readonly #interrupted = new LRUCache<string, number>(atMost(50_000));

  constructor(
    private readonly parts: TurnsParts,
    private readonly outbox: Outbox,
  ) {}

  /** Starts a turn's deadline, and rejects when it passes. */
  async timed<Result>(
    message: Message,
    envelope: Envelope,
    work: (arrival: AdmittedMessage) => Promise<Result>,
  ): Promise<Result> {
    const turnId = newTurnId();
    const deadline = new Deadline(this.parts.deadlineMs);
    const log = this.parts.log.child({ turnId });
    try {
      return await deadline.race(work({ message, turnId, receivedAt: now(), deadline, log, ...envelope }));
    } finally {
      deadline.clear();
    }
  }

  /** The same, once the conversation's earlier turns are done. */
  exclusively<Result>(
    message: Message,
    envelope: Envelope,
    work: (arrival: AdmittedMessage) => Promise<Result>,
  ): Promise<Result> {
    const { locks } = this.parts.store;
    return this.timed(message, envelope, (arrival) =>
      locks.hold(message.conversation, arrival.deadline.signal, () => work(arrival)),
    );
  }

  /** The bot's answer, or in supervised mode its draft. While staff have the conversation, the message is only noted. */
  async answer(memory: Memory, arrival: AdmittedMessage): Promise<TurnResult> {
    const { store, desk, intents } = this.parts;
    const { message, address, turnId } = arrival;
    const readBack = readBackOf(memory);
    // An "ok" to "please write again later" is no yes to the read-back before it.
    if (readBack && readBack.at < (this.#interrupted.get(message.conversation) ?? 0)) readBack.at = now();
    if (holdOf(memory)) return heldTurn(message, memory, this.parts);
    if (memory.setAside) await stepBack(memory, desk);
    const take = (): Promise<TurnResult> => takeTurn(arrival, memory, this.parts);
    // A reply that can only go back in the response cannot wait for staff.
    if (address && (await store.values.get(SUPERVISED_KEY))) {
      const taken = await takeDraftedTurn(turnId, memory, intents, take);
      if (taken.draft) await callForReview(desk, message);
      return taken;
    }
    if (memory.drafts) await leaveSupervision(memory, desk, message.conversation);
    return take();
  }

  /** Stores memory, turn and reply together, and starts the reply on its way. */
  async commit(arrival: AdmittedMessage, respond: Respond): Promise<HandledTurn | undefined> {
    const { conversations } = this.parts.store;
    const { message, address, answers, deadline } = arrival;
    for (let tries = 0; tries < COMMIT_TRIES; tries++) {
      const { memory = emptyMemory(), answered } = await conversations.load(message.conversation, message.id);
      if (answered) return { turn: answered, repeated: true };
      const taken = await respond(memory, arrival);
      if (!taken) return undefined;
      // Past the deadline the customer has had a canned line, so a read-back that they never saw must not be stored.
      deadline.signal.throwIfAborted();
      const turn = recordOf(arrival, taken, this.parts.level.current);
      const counted = enterTurn(turn, memory);
      noteWhoSpoke(turn, memory);
      const readBack = readBackOf(memory);
      if (readBack?.turn === memory.turns) readBack.at = turn.at;
      const outgoing = address && hasReply(turn) ? outgoingOf(turn, address) : undefined;
      const said = phonesIn(turn.said, this.parts.shop.reader, message.conversation);
      const phones = phonesOf([message.verifiedPhone, ...said], memory);
      const posting = extended(counted, { answers, address, outgoing, phones });
      if (!(await conversations.commit(message.conversation, memory, turn, posting))) continue;
      if (outgoing) this.outbox.deliver(message.conversation, outgoing);
      this.#tell({ conversation: message.conversation, turn, memory });
      return { turn, repeated: false };
    }
    throw new Error("Another turn kept changing the conversation.");
  }

  /** A turn that is stored nowhere. Its reply is pushed if there is an address. */
  unstored(message: Message, taken: TurnResult, { address, receivedAt = now() }: Envelope, level: Level): TurnRecord {
    const turn = recordOf({ message, turnId: newTurnId(), receivedAt }, taken, level);
    if (address) this.outbox.sendUnstored(message.conversation, outgoingOf(turn, address));
    this.#interrupted.set(message.conversation, turn.at);
    this.#tell({ conversation: message.conversation, turn });
    this.report({ turn, repeated: false });
    return turn;
  }

  /** Logs and counts the answer to a customer's message. */
  report({ turn, repeated }: HandledTurn): void {
    if (repeated) return;
    const { tasks: _, ...summary } = turn.trace;
    this.parts.log.info(summary, "turn");
    this.parts.onTurn(turn.trace);
  }

  #tell(news: TurnNews): void {
    for (const watcher of this.watchers) watcher(news);
  }
}

/** Keeps the counts by which the inbox marks a conversation as unread. */
function noteWhoSpoke(turn: TurnRecord, memory: Memory): void {
  if (isCustomers(turn)) {
    memory.heard = (memory.heard ?? 0) + 1;
    memory.unanswered = (memory.unanswered ?? 0) + 1;
  }
  // An apology for the wait, or any other notice that was sent unasked, answers nothing.
  const isNotice = turn.trace.outcome === "canned" && !isCustomers(turn);
  if (hasReply(turn) && !isNotice) memory.unanswered = undefined;
}

function recordOf(
  { message, turnId, receivedAt }: Pick<AdmittedMessage, "message" | "turnId" | "receivedAt">,
  { trace, ...taken }: TurnResult,
  level: Level,
): TurnRecord {
  const at = now();
  return {
    messageId: message.id,
    at,
    photos: message.photos,
    ...taken,
    trace: { turnId, ...trace, level, ms: Math.round(at - receivedAt) },
  };
}

function outgoingOf({ at, reply, progress, trace }: TurnRecord, address: Address): Outgoing {
  return { id: randomUUID(), at, address, reply, progress, trace };
}

import PQueue from "p-queue";
import { countOfMessage, enterTurn } from "../../conversation/counts.js";
import { phonesIn } from "../../conversation/phones-of.js";
import type { TurnNews } from "../../conversation/visit.js";
import { append } from "../../domain/lists.js";
import { emptyMemory } from "../../domain/memory.js";
import { HOUR_MS } from "../../domain/time.js";
import type { Level, TurnRecord } from "../../domain/turn.js";
import type { Shop } from "../../shop/shop.js";
import { entriesOf } from "../../store/periods.js";
import type { Store } from "../../store/ports.js";
import { addTo, type Tally, type TimedTally } from "../../store/statistics.js";

/** Past these, a message of an emergency is only counted. */
const MOST_KEPT = { conversations: 5000, turnsOfEach: 5 };
/** Writes that are under way together share a flush to disk. */
const AT_ONCE = 100;
const LOCK_WAIT_MS = 20_000;

/**
 * Counts what no turn's own write does: the time at each level, and messages that were turned away. Those of an
 * emergency join their conversations once the store takes them, so that reports count them and staff can read them.
 */
export class Statistics {
  #hours = new Map<number, Tally>();
  readonly #turnedAway = new Map<string, TurnRecord[]>();
  readonly #flushes = new PQueue({ concurrency: 1 });

  constructor(
    private readonly store: Store,
    private readonly shop: Shop,
  ) {}

  note({ conversation, turn, memory }: TurnNews): void {
    if (memory) return;
    const kept = this.#turnedAway.get(conversation);
    const hasRoom = kept ? kept.length < MOST_KEPT.turnsOfEach : this.#turnedAway.size < MOST_KEPT.conversations;
    if (turn.trace.level === "emergency" && hasRoom) append(this.#turnedAway, conversation, turn);
    else this.#add(countOfMessage(turn));
  }

  /** Notes that this instance has just spent `ms` at a level. */
  countLevel(level: Level, ms: number, at = Date.now()): void {
    this.#add({ at, tally: { [`level:${level}`]: ms } });
  }

  /** The turns that have yet to join these conversations. */
  turnedAwayIn(conversations: string[]): TurnRecord[] {
    return conversations.flatMap((conversation) => this.#turnedAway.get(conversation) ?? []);
  }

  forget(conversations: string[]): void {
    for (const conversation of conversations) this.#turnedAway.delete(conversation);
  }

  /** What the store does not take is kept for the next time. */
  flush(): Promise<void> {
    return this.#flushes.add(async () => {
      await this.#storeCounts();
      const waiting = [...this.#turnedAway];
      while (waiting.length > 0)
        await Promise.all(
          waiting.splice(0, AT_ONCE).map(([conversation, turns]) => this.#storeTurns(conversation, turns)),
        );
    });
  }

  async #storeCounts(): Promise<void> {
    const counts = [...this.#hours].map(([hour, tally]) => ({ at: hour * HOUR_MS, tally }));
    this.#hours = new Map();
    try {
      if (counts.length > 0) await this.store.statistics.add(entriesOf(counts));
    } catch (error) {
      for (const count of counts) this.#add(count);
      throw error;
    }
  }

  #storeTurns(conversation: string, turns: TurnRecord[]): Promise<void> {
    return this.store.locks.hold(conversation, AbortSignal.timeout(LOCK_WAIT_MS), async () => {
      while (turns[0] && this.#turnedAway.has(conversation))
        if (await this.#storeTurn(conversation, turns[0])) turns.shift();
      this.#turnedAway.delete(conversation);
    });
  }

  /** Gives false when staff wrote first, which needs no lock. */
  async #storeTurn(conversation: string, turn: TurnRecord): Promise<boolean> {
    const { conversations, inbox } = this.store;
    // Under an id of its own, so that the message still gets a real answer if it is delivered again.
    const late = { ...turn, messageId: `turned-away:${turn.messageId}` };
    const [own, { memory = emptyMemory(), answered }, waiting] = await Promise.all([
      conversations.load(conversation, turn.messageId),
      conversations.load(conversation, late.messageId),
      inbox.peek(conversation, 1),
    ]);
    // A message that did reach the store is counted by its own turn.
    if (own.answered || answered || waiting.length > 0) return true;
    const posting = { ...enterTurn(late, memory), phones: phonesIn(turn.said, this.shop.reader) };
    return conversations.commit(conversation, memory, late, posting);
  }

  #add({ at, tally }: TimedTally): void {
    const hour = Math.floor(at / HOUR_MS);
    this.#hours.set(hour, addTo(this.#hours.get(hour) ?? {}, tally));
  }
}

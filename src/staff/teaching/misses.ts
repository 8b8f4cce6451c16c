import { isCustomers, type TurnNews } from "../../conversation/visit.js";
import type { Intents } from "../../dialogs/intents.js";
import { unique } from "../../domain/lists.js";
import type { TurnRecord } from "../../domain/turn.js";
import { foldAccents } from "../../language/accents.js";
import { termsOf } from "../../shop/pages/terms.js";
import type { Shop } from "../../shop/shop.js";
import type { Miss, MissStore } from "../../store/teaching.js";
import type { Interpreter } from "../../understanding/interpreter.js";
import { anonymise } from "./anonymise.js";
import { LONGEST } from "./wire.js";

/** Between two flushes. Past this the list is more than staff will read, and preparing it would hold up turns. */
const MOST_WAITING = 100;

function whyMissed(turn: TurnRecord, intents: Intents, sure: number): Miss["why"] | undefined {
  const { routedBy, confidence, outcome, intents: asked } = turn.trace;
  const wasJudged = routedBy !== "context" && routedBy !== "none";
  if (!isCustomers(turn) || !wasJudged || outcome === "canned" || turn.said.length > LONGEST.message) return undefined;
  // "Too late to cancel" is declined too, but by the shop's rules, which no lesson changes.
  const isOfOrder = asked.some((name) => intents.get(name).command === "start");
  if (outcome === "declined" && !isOfOrder) return "unanswered";
  return confidence < sure ? "unsure" : undefined;
}

/** Gathers the messages worth teaching, and stores them apart from their turns so that no turn waits. */
export class Misses {
  #waiting: (TurnNews & Pick<Miss, "why">)[] = [];

  constructor(
    private readonly store: MissStore,
    private readonly intents: Intents,
    private readonly shop: Shop,
    private readonly interpreter: Interpreter,
  ) {}

  note(news: TurnNews): void {
    const why = whyMissed(news.turn, this.intents, this.interpreter.models.thresholds.act);
    if (why && this.#waiting.length < MOST_WAITING) this.#waiting.push({ ...news, why });
  }

  /** Says whether there was anything to store. */
  async flush(): Promise<boolean> {
    const misses = this.#waiting.splice(0).map((news) => this.#missOf(news));
    if (misses.length > 0) await this.store.add(misses);
    return misses.length > 0;
  }

  /** Newest first. */
  async all(): Promise<Miss[]> {
    await this.flush();
    return this.store.all();
  }

  async removeWhere(test: (miss: Miss) => boolean): Promise<void> {
    await this.store.remove((await this.all()).filter(test).map(({ id }) => id));
  }

  #missOf({ conversation, turn: { at, said, trace }, memory, why }: TurnNews & Pick<Miss, "why">): Miss {
    const { reader } = this.shop;
    const text = anonymise(said, reader, memory);
    const terms = unique(termsOf(reader.read(text), reader.lexicon).map(({ id }) => foldAccents(id)));
    // A model that was asked in vain used no tokens, and the intent is then the local guess.
    const guess = { intent: trace.intents[0] ?? "", byModel: trace.routedBy === "llm" && trace.tokens > 0 };
    return { id: `${Math.floor(at)}-${trace.turnId}`, at, conversation, text, terms, why, guess };
  }
}

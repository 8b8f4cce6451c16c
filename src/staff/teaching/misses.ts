import { setImmediate as yieldToTurns } from "node:timers/promises";
import PQueue from "p-queue";
import { isCustomers, requestsOf, type TurnNews } from "../../conversation/visit.js";
import type { Intents } from "../../dialogs/intents.js";
import type { TurnRecord } from "../../domain/turn.js";
import { RATINGS } from "../../domain/visit.js";
import type { Shop } from "../../shop/shop.js";
import type { Store } from "../../store/ports.js";
import type { Miss } from "../../store/teaching.js";
import { type LessonOffer, missOf } from "./offer.js";
import { LONGEST } from "./wire.js";

/** Between two flushes. Past this the list is more than staff will read, and preparing it would hold up turns. */
const MOST_WAITING = 100;
/** A rating follows a goodbye, which may follow a thank-you. */
const TURNS_LOOKED_BACK = 6;

const rejects = ({ review, trace }: TurnRecord): boolean =>
  review?.isRejection === true || trace.intents.includes(RATINGS.bad);

/** What was asked and replied in a turn, for the teaching list. */
export function offerOf(conversation: string, turn: TurnRecord, why: Miss["why"]): LessonOffer {
  const { at, said, trace, grounds = [], progress } = turn;
  // A reply may tell an order's recipient, with nothing in the text to mark the name.
  const isPersonal =
    grounds.some(({ kind }) => kind === "order") || progress?.awaits === "yes" || trace.actions.length > 0;
  const reply = isPersonal ? "" : (turn.draft ?? turn.reply).text;
  // A model that was asked in vain used no tokens, and the intent is then the local guess.
  const guess = { intent: trace.intents[0] ?? "", byModel: trace.routedBy === "llm" && trace.tokens > 0 };
  return { id: `${Math.floor(at)}-${trace.turnId}`, at, conversation, question: said, reply, why, guess };
}

/** Gathers the messages worth teaching, and stores them apart from their turns so that no turn waits. */
export class Misses {
  readonly #waiting: TurnNews[] = [];
  readonly #flushes = new PQueue({ concurrency: 1 });

  constructor(
    private readonly store: Pick<Store, "misses" | "conversations">,
    private readonly intents: Intents,
    private readonly shop: Shop,
  ) {}

  note(news: TurnNews): void {
    const { turn } = news;
    const isWorthIt = rejects(turn) || turn.corrections !== undefined || this.#whyMissed(turn) !== undefined;
    if (isWorthIt && this.#waiting.length < MOST_WAITING) this.#waiting.push(news);
  }

  /** Says whether there was anything to store. */
  flush(): Promise<boolean> {
    // One at a time, so that an erasure never passes a message on its way in.
    return this.#flushes.add(async () => {
      const misses: Miss[] = [];
      for (const news of this.#waiting.splice(0)) {
        for (const offer of await this.#offersOf(news)) misses.push(missOf(offer, this.shop, news.memory));
        await yieldToTurns();
      }
      if (misses.length > 0) await this.store.misses.add(misses);
      return misses.length > 0;
    });
  }

  /** Newest first. */
  async all(): Promise<Miss[]> {
    await this.flush();
    return this.store.misses.all();
  }

  async removeWhere(test: (miss: Miss) => boolean): Promise<void> {
    await this.store.misses.remove((await this.all()).filter(test).map(({ id }) => id));
  }

  #whyMissed(turn: TurnRecord): Miss["why"] | undefined {
    const { routedBy } = turn.trace;
    if (!turn.said || routedBy === "context" || routedBy === "none" || turn.said.length > LONGEST.message)
      return undefined;
    // No lesson changes what the shop's system says of an order.
    const results = requestsOf(turn).flatMap(({ intent, result }) =>
      this.intents.get(intent).command === "start" ? [] : result,
    );
    // "We do not sell that" is also what a question on some service gets, when it is taken for goods.
    const isNotSold = turn.trace.outcome === "declined" && turn.review?.lacks !== undefined;
    if (isNotSold || results.includes("unanswered") || results.includes("off-topic")) return "unanswered";
    return results.some((result) => result === "unsure" || result === "unclear" || result === "remark")
      ? "unsure"
      : undefined;
  }

  async #offersOf({ conversation, turn }: TurnNews): Promise<LessonOffer[]> {
    const why = this.#whyMissed(turn);
    const rejected = rejects(turn) ? await this.#rejectedBy(turn, conversation) : undefined;
    const own = offerOf(conversation, turn, why ?? "overruled");
    const corrections = (turn.corrections ?? [])
      .filter(({ text }) => text.length <= LONGEST.message)
      .map(({ text, read, meant }, at): LessonOffer => {
        const guess = { intent: meant, byModel: true, read };
        return { ...own, id: `${own.id}-${at}`, question: text, why: "overruled", guess };
      });
    return [
      ...(why && !rejected ? [own] : []),
      ...(rejected ? [{ ...offerOf(conversation, rejected, "rejected"), at: turn.at }] : []),
      ...corrections,
    ];
  }

  /** The last question that the bot replied to before a rejection. */
  async #rejectedBy({ at }: TurnRecord, conversation: string): Promise<TurnRecord | undefined> {
    const turns = await this.store.conversations.transcript(conversation, 2 * TURNS_LOOKED_BACK);
    const before = turns.filter((turn) => turn.at < at && isCustomers(turn)).slice(-TURNS_LOOKED_BACK);
    const asked = before.findLast((turn) => requestsOf(turn).length > 0);
    return asked?.said && asked.review ? asked : undefined;
  }
}

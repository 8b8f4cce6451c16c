import { setTimeout as sleep, setImmediate as yieldToTurns } from "node:timers/promises";
import { unique } from "../../domain/lists.js";
import { MINUTE_MS } from "../../domain/time.js";
import { tidyPhone } from "../../language/entities/phones.js";
import type { Shop } from "../../shop/shop.js";
import { readMemory } from "../../store/parse.js";
import type { Store } from "../../store/ports.js";
import type { LastWritten } from "../../store/search.js";
import type { Log } from "../../telemetry/log.js";
import { previewOf, readStored, summaryOf } from "../inbox/summary.js";
import type { ConversationSummary } from "../inbox/wire.js";
import { keepDoingRounds } from "../rounds.js";
import { isIn, lineOf, readingsOf, textWith } from "./words.js";

const ROUND_MS = 5000;
/** By this age a turn is committed, whichever instance's clock dated it. */
const SETTLED_MS = 10_000;
/** A line is made from the whole conversation, so that waits until it has gone quiet, or many others wait too. */
const QUIET_MS = 10 * MINUTE_MS;
const MOST_LEFT_WAITING = 100;
const BATCH = 25;
const MOST_TURNS = 200;
const MOST_FRESH = 300;
/** Lines are made for at most a third of the time, so that catching up on a large store leaves turns their speed. */
const REST_PER_WORK = 2;

/** A conversation's key has its channel and a colon before it, and may have any digits in it. */
export const phoneIn = (find: string): string | undefined => (find.includes(":") ? undefined : tidyPhone(find));

/**
 * Finds conversations by their words and details. Lines are made behind the turns, in the order of time, so no turn
 * waits for one, and a store that was upgraded or moved is caught up on in the same way. A conversation that has no
 * line yet is read at each search.
 */
export class Search {
  #isStopped = false;

  constructor(private readonly parts: { store: Store; shop: Shop; log: Log }) {}

  /** Gives what stops it. */
  start(): () => Promise<void> {
    const { store, log } = this.parts;
    const stop = keepDoingRounds(store, ROUND_MS, (at) =>
      this.round(at).catch((err) => log.warn({ err }, "conversations could not be made searchable")),
    );
    return () => {
      this.#isStopped = true;
      return stop();
    };
  }

  /** Makes the lines that are due at this moment. */
  async round(at: number): Promise<void> {
    await this.catchUp(at - ((await this.#areWaiting(MOST_LEFT_WAITING)) ? SETTLED_MS : QUIET_MS));
  }

  /** Makes the lines of the conversations that were last written in before `until`. */
  async catchUp(until: number): Promise<void> {
    const { search } = this.parts.store;
    for (let reached = await search.reached(); !this.#isStopped; ) {
      const began = performance.now();
      const due = (await search.writtenSince(reached, BATCH)).filter(({ at }) => at < until);
      const latest = due.at(-1)?.at ?? 0;
      if (latest <= reached) return;
      await search.put(await this.#linesOf(due));
      // Another instance may be further on.
      reached = Math.max(latest, await search.reached());
      if (due.length === BATCH) await sleep(Math.min((performance.now() - began) * REST_PER_WORK, ROUND_MS));
    }
  }

  /** Whether some conversations are too far behind to be found by their words yet. */
  isBehind(): Promise<boolean> {
    return this.#areWaiting(MOST_FRESH);
  }

  /** The conversations that have this whole phone number or this key, and no others. */
  async exactly(query: string, count: number): Promise<string[]> {
    const { conversations, directory, search } = this.parts.store;
    const phone = phoneIn(query);
    if (!phone) return (await readMemory(conversations, query)) ? [query] : [];
    // Earlier versions did not list a conversation under every spelling of a number.
    const found = [await directory.withPhone(phone, count), await search.find([` ${phone} `], count)];
    return unique(found.flat()).slice(0, count);
  }

  /** Latest first, each with the words that were found in it. */
  async find(query: string, count: number): Promise<ConversationSummary[]> {
    const exact = await this.exactly(query, count);
    if (exact.length > 0) return this.#summarise(exact, []);
    const fresh = await this.#freshLines();
    for (const pieces of readingsOf(query)) {
      const latest = fresh.filter(({ words }) => isIn(words, pieces)).map(({ conversation }) => conversation);
      const found = unique([...latest, ...(await this.parts.store.search.find(pieces, count))]).slice(0, count);
      if (found.length > 0) return this.#summarise(found, pieces);
    }
    return [];
  }

  async #areWaiting(moreThan: number): Promise<boolean> {
    const { search } = this.parts.store;
    return (await search.writtenSince(await search.reached(), moreThan + 1)).length > moreThan;
  }

  /** The lines of the latest conversations that have none yet, or an old one. */
  async #freshLines(): Promise<{ conversation: string; words: string }[]> {
    const { search, directory } = this.parts.store;
    const behind = await search.writtenSince(await search.reached(), MOST_FRESH);
    const latest = behind.length > 0 ? await directory.recent(behind.length) : [];
    return this.#linesOf(latest.map((conversation) => ({ conversation, at: 0 })));
  }

  async #linesOf(written: LastWritten[]): Promise<(LastWritten & { words: string })[]> {
    const { store, shop, log } = this.parts;
    const lineFor = async ({ conversation }: LastWritten): Promise<string> => {
      try {
        return lineOf(conversation, await readStored(store, conversation, MOST_TURNS), shop.reader);
      } catch (error) {
        if (!store.isUp) throw error;
        // One conversation that cannot be read must not keep every later one from being found.
        log.warn({ err: error }, "a conversation could not be made searchable");
        return "";
      }
    };
    const lines: (LastWritten & { words: string })[] = [];
    for (const each of written) {
      lines.push({ ...each, words: await lineFor(each) });
      await yieldToTurns();
    }
    return lines;
  }

  async #summarise(conversations: string[], pieces: string[]): Promise<ConversationSummary[]> {
    const summaries: ConversationSummary[] = [];
    for (const conversation of conversations) {
      const stored = await readStored(this.parts.store, conversation, MOST_TURNS);
      const found = pieces.length > 0 && textWith(pieces, stored.turns);
      summaries.push({ ...summaryOf(conversation, stored), ...(found && { said: previewOf(found) }) });
      await yieldToTurns();
    }
    return summaries.sort((a, b) => b.at - a.at);
  }
}

import { unique } from "../../domain/lists.js";
import type { Memory } from "../../domain/memory.js";
import { now } from "../../domain/time.js";
import { foldAccents } from "../../language/accents.js";
import { shorten } from "../../language/format.js";
import { termsOf } from "../../shop/pages/terms.js";
import type { Shop } from "../../shop/shop.js";
import { readMemory } from "../../store/parse.js";
import type { Store } from "../../store/ports.js";
import type { Miss } from "../../store/teaching.js";
import type { LiveUpdates } from "../live-updates.js";
import { anonymise } from "./anonymise.js";
import { LONGEST, TEACHING_TOPIC } from "./wire.js";

/** A question as a customer put it. Personal details are taken out of all its texts before it is stored. */
export interface LessonOffer {
  /** An offer with the same id replaces it. */
  id: string;
  conversation: string;
  question: string;
  /** What the bot replied, or drafted. */
  reply: string;
  /** The answer that staff gave in its place. */
  proposed?: string;
  why?: Miss["why"];
  guess?: Miss["guess"];
  at?: number;
}

export function missOf(offer: LessonOffer, { reader, profile }: Shop, memory?: Memory): Miss {
  const { id, conversation, why = "edited", guess = { intent: "", byModel: false }, at = now() } = offer;
  // An answer may be taught as it stands, so it keeps its lines and gets no made-up number.
  const tidy = (answer: string): string => {
    const lines = answer.replaceAll(profile.hotline, "{hotline}").split("\n");
    return shorten(lines.map((line) => anonymise(line, reader, memory, "…")).join("\n"), LONGEST.answer);
  };
  const text = shorten(anonymise(offer.question, reader, memory), LONGEST.message);
  const terms = unique(termsOf(reader.read(text), reader.lexicon).map((term) => foldAccents(term.id)));
  const proposed = offer.proposed && tidy(offer.proposed);
  return { id, at, conversation, text, terms, why, guess, reply: tidy(offer.reply), proposed };
}

/** Puts a question, the bot's reply and a proposed answer on the teaching list. */
export async function offerLesson(
  parts: { store: Store; shop: Shop; live: LiveUpdates },
  offer: LessonOffer,
): Promise<Miss> {
  const { store, shop, live } = parts;
  const memory = await readMemory(store.conversations, offer.conversation);
  const miss = missOf(offer, shop, memory);
  if (miss.text) await store.misses.add([miss]);
  live.announce(TEACHING_TOPIC);
  return miss;
}

import type { Turn } from "../../agents/skill.js";
import type { Command } from "../../domain/command.js";
import type { Reading } from "../../domain/reading.js";
import { RATINGS } from "../../domain/visit.js";
import { hasMark, wordsBeyond } from "../../language/spans.js";

const [THUMB_UP, THUMB_DOWN] = ["👍", "👎"];

const saysOnly = (reading: Reading, kind: string): boolean =>
  wordsBeyond(reading, kind, "polite", "aroundRating").length === 0;

/** The rating that a message gives in so many words, and with nothing else. In mid-business such words are a reason. */
export function ratingIn({ message, reading, memory: { visit, frames, last } }: Turn): string | undefined {
  if (message.payload || !visit || visit.standing === "idle" || frames.length > 0) return undefined;
  const says = (kind: string, isThumbed: boolean): boolean =>
    (isThumbed || hasMark(reading, kind)) && saysOnly(reading, kind);
  if (says("displeased", reading.text.includes(THUMB_DOWN))) return RATINGS.bad;
  // Unasked, a thumb up is how people say "ok".
  const wasAsked = last.offer?.intents.includes(RATINGS.good) === true;
  return says("pleased", wasAsked && reading.text.includes(THUMB_UP)) ? RATINGS.good : undefined;
}

/** Whether a command says that the last reply was wrong, whatever else the dialogue makes of it. */
export function disputesLastReply({ kind, reading }: Command): boolean {
  const isBare = kind === "refuse" || kind === "unclear" || kind === "chat" || kind === "agree";
  return kind === "reject" || reading.text.includes(THUMB_DOWN) || (isBare && hasMark(reading, "disputing"));
}

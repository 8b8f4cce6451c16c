import { randomUUID } from "node:crypto";
import { z } from "zod";
import { unknownPlaceholderIn } from "../../dialogs/replies.js";
import { textKey } from "./groups.js";
import { LONGEST, MOST_MESSAGES } from "./wire.js";

const words = (longest: number): z.ZodString => z.string().trim().normalize().min(1).max(longest);
const sentence = (longest: number): z.ZodString =>
  words(longest).refine(
    (text) => !unknownPlaceholderIn(text),
    "only {you}, {You}, {shop} and {hotline} can be filled in",
  );

/**
 * What staff ask to teach. With `intent` alone the messages mean that intent; with `answer` alone they get a new written
 * answer; with both, the written answer of that name is reworded.
 */
export const draftSchema = z
  .strictObject({
    messages: z.array(words(LONGEST.message)).max(MOST_MESSAGES),
    intent: words(200).optional(),
    /** Teach it whatever the trial shows. */
    insist: z.boolean().default(false),
    answer: z
      .strictObject({
        title: sentence(LONGEST.title),
        vi: sentence(LONGEST.answer),
        en: sentence(LONGEST.answer).optional(),
      })
      .optional(),
  })
  .refine(
    ({ messages, intent, answer }) => answer || (intent && messages.length > 0),
    "give an answer, or messages and their intent",
  );
export type Draft = z.infer<typeof draftSchema>;

/** A name that `intents.yaml` takes, and that tells a language model what the intent is. */
export function nameFor(title: string): string {
  const telling = textKey(title).match(/[a-z\d]+/g) ?? [];
  return ["taught", ...telling.slice(0, 8), randomUUID().slice(0, 4)].join("_");
}

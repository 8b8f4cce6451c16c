import { hash } from "node:crypto";
import { z } from "zod";
import { unknownPlaceholderIn } from "../../dialogs/replies.js";
import { textKey } from "./groups.js";
import { LONGEST, MOST_MESSAGES, MOST_WORDINGS } from "./wire.js";

const words = (longest: number): z.ZodString => z.string().trim().normalize().min(1).max(longest);
const sentence = (longest: number): z.ZodString =>
  words(longest).refine(
    (text) => !unknownPlaceholderIn(text),
    "only {you}, {You}, {shop} and {hotline} can be filled in",
  );

export const messageSchema = words(LONGEST.message);
export const intentSchema = words(200);

/**
 * What staff ask to teach. With `intent` alone the messages mean that intent; with `answer` alone they get a new written
 * answer; with both, the written answer of that name is reworded.
 */
export const lessonDraftSchema = z
  .strictObject({
    /** A save with the id of an earlier one takes its place, so it can be retried. */
    id: z
      .string()
      .regex(/^[\w-]{5,64}$/)
      .optional(),
    messages: z.array(messageSchema).max(MOST_WORDINGS),
    /** Questions that must not get the answer. */
    except: z.array(messageSchema).max(MOST_WORDINGS).default([]),
    /** These are all the intent's messages, and not more of them. */
    isWhole: z.boolean().default(false),
    intent: intentSchema.optional(),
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
    ({ messages, isWhole }) => isWhole || messages.length <= MOST_MESSAGES,
    `give at most ${MOST_MESSAGES} messages`,
  )
  .refine(
    ({ messages, except, intent, answer }) => answer || (intent && messages.length + except.length > 0),
    "give an answer, or messages and their intent",
  );
export type LessonDraft = z.infer<typeof lessonDraftSchema>;

/** A name that `intents.yaml` takes, and that tells a language model what the intent is. */
export function nameFor(title: string, id: string): string {
  const telling = textKey(title).match(/[a-z\d]+/g) ?? [];
  return ["taught", ...telling.slice(0, 8), hash("sha1", id, "hex").slice(0, 6)].join("_");
}

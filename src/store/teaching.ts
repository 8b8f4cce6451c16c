import { z } from "zod";

/** A message that the bot could not answer, or may have got wrong. */
export const missSchema = z.object({
  id: z.string(),
  at: z.number(),
  conversation: z.string(),
  /** Without personal details. */
  text: z.string(),
  /** What it is grouped by. */
  terms: z.array(z.string()),
  /** `rejected` by the customer, marked `wrong` or `edited` by staff, or its reading `overruled` by the model: the gravest first. */
  why: z.enum(["wrong", "edited", "rejected", "unanswered", "unsure", "overruled"]),
  /** What the bot replied, and what staff sent in its place. Both are without personal details. */
  reply: z.string().optional(),
  proposed: z.string().optional(),
  /** What it was taken for, by the language model or else by the local router. `read`: what the model overruled. */
  guess: z.object({ intent: z.string(), byModel: z.boolean(), read: z.string().optional() }),
});
export type Miss = z.infer<typeof missSchema>;

/** `conversations` are those in which a customer wrote it. */
const examplesSchema = z.array(z.object({ text: z.string(), conversations: z.array(z.string()) }));

/** One thing that staff taught: that these messages mean an intent and, with `answer`, what is said to it. */
export const lessonSchema = z.object({
  id: z.string(),
  at: z.number(),
  by: z.string(),
  intent: z.string(),
  examples: examplesSchema,
  /** Questions that must not get the answer. */
  except: examplesSchema.optional(),
  /** Its messages replace those of earlier lessons on the intent, and do not add to them. */
  isWhole: z.boolean().optional(),
  /** The written answers that took its messages before, and no longer may. */
  overrides: z.array(z.string()).optional(),
  answer: z.object({ title: z.string(), vi: z.string(), en: z.string().optional() }).optional(),
});
export type Lesson = z.infer<typeof lessonSchema>;

/** Older misses make way for new ones past this many. */
export const MOST_MISSES = 2000;

/** A miss is forgotten a retention period after it happened. */
export interface MissStore {
  add(misses: Miss[]): Promise<void>;
  /** Newest first. */
  all(): Promise<Miss[]>;
  remove(ids: string[]): Promise<void>;
}

/** Lessons stay until they are removed. */
export interface LessonStore {
  /** Adds or replaces a lesson. */
  save(lesson: Lesson): Promise<void>;
  /** Oldest first. */
  all(): Promise<Lesson[]>;
  remove(ids: string[]): Promise<void>;
}

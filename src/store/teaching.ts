import { z } from "zod";

/** A message that the bot could not answer, or was unsure of. */
export const missSchema = z.object({
  id: z.string(),
  at: z.number(),
  conversation: z.string(),
  /** Without personal details. */
  text: z.string(),
  /** What it is grouped by. */
  terms: z.array(z.string()),
  /** `rejected` by the customer, marked `wrong` or `edited` by staff, or its reading `overruled` by the model. */
  why: z.enum(["wrong", "edited", "rejected", "unanswered", "unsure", "overruled"]),
  /** What the bot replied, and what staff sent in its place. Both are without personal details. */
  reply: z.string().optional(),
  proposed: z.string().optional(),
  /** What it was taken for, by the language model or else by the local router. */
  guess: z.object({ intent: z.string(), byModel: z.boolean() }),
});
export type Miss = z.infer<typeof missSchema>;

/** One thing that staff taught: that these messages mean an intent and, with `answer`, what is said to it. */
export const lessonSchema = z.object({
  id: z.string(),
  at: z.number(),
  by: z.string(),
  intent: z.string(),
  /** `conversations` are those in which a customer wrote it. */
  examples: z.array(z.object({ text: z.string(), conversations: z.array(z.string()) })),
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

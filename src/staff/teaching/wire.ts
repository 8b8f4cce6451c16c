// What the teaching page and its API both know. The page imports this, so it may import nothing of Node's.
import type { Lesson, Miss } from "../../store/teaching.js";

/** A longer message is a story, and no use as an example. An answer fits a reply whole, with the bot's introduction. */
export const LONGEST = { message: 300, title: 120, answer: 1000 };
export const MOST_MESSAGES = 50;
export const TEACHING_TOPIC = "teaching";

export type WrittenAnswer = NonNullable<Lesson["answer"]>;

/** Messages that seem to ask the same. */
export interface Group {
  /** Most often written first. */
  messages: { text: string; count: number }[];
  count: number;
  lastAt: number;
  why: Miss["why"];
  /** The model's commonest label, or with none the local router's commonest guess. */
  suggestion: Miss["guess"];
}

export interface Teachable {
  name: string;
  agent?: string;
  about: string;
  /** Its wording, if staff wrote it. */
  answer?: WrittenAnswer;
}

export interface Overview {
  /** The largest groups, and how many there are in all. */
  groups: Group[];
  groupCount: number;
  /** Newest first. */
  lessons: (Omit<Lesson, "examples"> & { messages: string[] })[];
  intents: Teachable[];
}

/** A scripted conversation that does not go as written. */
export interface BrokenScript {
  name: string;
  said: string;
  reply: string;
  faults: string[];
}

export interface Preview {
  /** `isAsTaught` is false where something outweighs the lesson, such as an order code or a negation. */
  replies: { said: string; reply: string; isAsTaught: boolean }[];
  played: number;
  /** Those that go as written now, and would not. */
  broken: BrokenScript[];
}

export interface Taught {
  /** Its id. With none, nothing has changed, and the preview shows why. */
  lesson?: string;
  preview: Preview;
}

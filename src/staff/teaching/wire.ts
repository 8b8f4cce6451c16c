// What the teaching page and its API both know. The page imports this, so it may import nothing of Node's.
import type { Lesson, Miss } from "../../store/teaching.js";

/** A longer message is a story, and no use as an example. An answer fits a reply whole, with the bot's introduction. */
export const LONGEST = { message: 300, title: 120, answer: 1000 };
/** The most that one request names, and the most that one lesson has when it is edited whole. */
export const MOST_MESSAGES = 50;
export const MOST_WORDINGS = 1000;
export const TEACHING_TOPIC = "teaching";

export type WrittenAnswer = NonNullable<Lesson["answer"]>;

/** Messages that seem to ask the same. */
export interface MissGroup {
  /** Most often written first. */
  messages: { text: string; count: number }[];
  count: number;
  lastAt: number;
  /** The gravest reason that any of them has. The rest is of the latest message with that reason. */
  why: Miss["why"];
  conversation: string;
  reply?: string;
  proposed?: string;
  /** The model's commonest label, or with none the local router's commonest guess. */
  suggestion: Miss["guess"];
}

/** Words that the bot read as one intent, and the model as another. */
export interface ModelCorrection {
  text: string;
  read: string;
  meant: string;
  count: number;
}

export interface TeachableIntent {
  name: string;
  agent?: string;
  about: string;
  /** Its wording, if staff wrote it. */
  answer?: WrittenAnswer;
}

/** All that was taught of one intent. `id`, `at` and `by` are of its last change. */
export interface TaughtIntent extends Pick<Lesson, "id" | "at" | "by" | "intent" | "answer"> {
  messages: string[];
  /** Questions that must not get its answer. */
  except: string[];
  changes: number;
}

export interface TeachingOverview {
  /** The largest groups, and how many there are in all. */
  groups: MissGroup[];
  groupCount: number;
  corrections: ModelCorrection[];
  /** The last changed first. */
  lessons: TaughtIntent[];
  intents: TeachableIntent[];
}

/** What the bot says to a message from a customer who has just been greeted. */
export interface TrialReply {
  reply: string;
  intents: string[];
  /** The intents of its buttons. */
  offers: string[];
  isAnswered: boolean;
}

/** A scripted conversation that does not go as written. */
export interface BrokenScript {
  name: string;
  said: string;
  reply: string;
  faults: string[];
}

export interface LessonPreview {
  /** `isAsTaught` is false where something outweighs the lesson, such as an order code or a negation. */
  replies: { said: string; reply: string; isAsTaught: boolean }[];
  /** Everyday questions that the lesson would take over, each with the reply that it gets now. */
  taken: { said: string; reply: string }[];
  played: number;
  /** Those that go as written now, and would not. */
  broken: BrokenScript[];
}

export interface TeachResult {
  /** Its id. With none, nothing has changed, and the preview shows why. */
  lesson?: string;
  preview: LessonPreview;
}

export interface AcceptResult {
  /** How many messages were taught. With none, nothing has changed, and `broken` shows why. */
  count: number;
  broken: BrokenScript[];
}

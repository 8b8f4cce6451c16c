import { z } from "zod";
import { answerSourceSchema } from "./answer-source.js";
import { actionNameSchema } from "./change.js";
import { detailSchema } from "./frames.js";
import { photoSchema, replySchema } from "./message.js";
import { turnReviewSchema } from "./review.js";

/** From the most to the least telling: a turn's outcome is the first that any of its answers has. */
export const outcomeSchema = z.enum(["handoff", "asked", "answered", "declined", "canned"]);
export type Outcome = z.infer<typeof outcomeSchema>;

export const levelSchema = z.enum(["full", "degraded", "fallback", "emergency"]);
export type Level = z.infer<typeof levelSchema>;

const routedBySchema = z.enum(["keyword", "classifier", "context", "llm", "none"]);
export type RoutedBy = z.infer<typeof routedBySchema>;

/** How a turn was handled. It holds nothing personal, so it can be logged. */
export const traceSchema = z.object({
  turnId: z.string(),
  agents: z.array(z.string()),
  intents: z.array(z.string()),
  routedBy: routedBySchema,
  confidence: z.number(),
  level: levelSchema,
  outcome: outcomeSchema,
  actions: z.array(actionNameSchema),
  llmCalls: z.number(),
  tokens: z.number(),
  /** In US dollars. */
  cost: z.number(),
  tasks: z.array(
    z.object({
      intent: z.string(),
      agent: z.string().optional(),
      /** `completed`, or why it failed. */
      result: z.string(),
      ms: z.number(),
    }),
  ),
  /** `result` is the kind of the call's result. */
  tools: z.array(z.object({ name: z.string(), result: z.string(), ms: z.number() })).optional(),
  ms: z.number(),
});
export type Trace = z.infer<typeof traceSchema>;

/** Where a reply leaves the customer. It is personal, so it is kept apart from the trace and never logged. */
export const turnProgressSchema = z.object({
  awaits: detailSchema.nullable(),
  cart: z.array(z.object({ product: z.string(), options: z.array(z.string()), quantity: z.number() })),
  recipient: z.object({ name: z.string(), phone: z.string(), address: z.string(), province: z.string() }).partial(),
});
export type TurnProgress = z.infer<typeof turnProgressSchema>;

/** Words that the local reader took for one intent, and the model for another. */
const correctionSchema = z.object({ text: z.string(), read: z.string(), meant: z.string() });
export type Correction = z.infer<typeof correctionSchema>;

/** A finished turn, as the transcript keeps it. */
export const turnRecordSchema = z.object({
  messageId: z.string(),
  at: z.number(),
  /** The customer's text, card numbers and one-time codes masked. */
  said: z.string(),
  photos: z.array(photoSchema).optional(),
  reply: replySchema,
  /** The holder whose turn this is, when it is not the bot's. */
  staff: z.string().optional(),
  /** What staff wrote for each other. The customer never gets it. */
  note: z.string().optional(),
  /** The holder whom `staff` passed the conversation to. */
  passedTo: z.string().optional(),
  /** In supervised mode, what the bot would reply. The turn's own `reply` is then empty. */
  draft: replySchema.optional(),
  /** What staff made of the draft of the turn that has this id in its trace. */
  ofDraft: z.object({ id: z.string(), verdict: z.enum(["sent", "edited", "discarded"]) }).optional(),
  progress: turnProgressSchema.optional(),
  review: turnReviewSchema.optional(),
  corrections: z.array(correctionSchema).optional(),
  /** What the reply rests on. Absent where no specialist worked, and in turns from before it was kept. */
  grounds: z.array(answerSourceSchema).optional(),
  trace: traceSchema,
});
export type TurnRecord = z.infer<typeof turnRecordSchema>;

/** Whether the turn said anything to the customer. Staff can send a picture with no words. */
export const hasReply = ({ reply }: Pick<TurnRecord, "reply">): boolean => reply.text !== "" || reply.cards.length > 0;

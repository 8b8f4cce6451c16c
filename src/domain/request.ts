import { z } from "zod";
import { actionNameSchema } from "./change.js";
import { type GoodsQuestion, viewSchema } from "./goods.js";
import { type Detail, detailSchema } from "./memory.js";
import { cardSchema, choiceSchema } from "./message.js";
import type { Reading } from "./reading.js";
import { outcomeSchema, type RoutedBy } from "./turn.js";

/** One thing that a customer asked for. */
export interface Request {
  intent: string;
  /** The part of the message that asks it. */
  reading: Reading;
  /** What it says of goods, when it asks about them. */
  goods?: GoodsQuestion;
  /** The detail that this message supplies, when it answers the bot's question. */
  answers?: Detail;
  /** It leans on the turn before ("thế còn Huế?") and says little by itself. */
  followsOn?: boolean;
  /** The token of the read-back that the customer clearly agreed to. */
  confirms?: string;
  /** The position of another request of this message that must be answered first. */
  after?: number;
}

/** A specialist's part of a reply. */
export const answerSchema = z
  .object({
    outcome: outcomeSchema,
    text: z.string().optional(),
    /** A reply asks at most one question, and asks it last. */
    question: z.object({ text: z.string(), awaits: detailSchema.optional() }).optional(),
    /** Intents that the customer can take up with a tap or, if one is offered as a question, with a yes. */
    offers: z.array(z.string()).optional(),
    choices: z.array(choiceSchema).optional(),
    cards: z.array(cardSchema).optional(),
    /** The goods that it puts in view, in place of those before. */
    shown: viewSchema.optional(),
    /** It is the best that code can do, and does not really answer. A model may do better. */
    isPartial: z.boolean().optional(),
    /** What was carried out or filed. */
    action: actionNameSchema.optional(),
  })
  .refine(({ text, question }) => text || question, "An answer must say something.");
export type Answer = z.infer<typeof answerSchema>;

/** What routing made of a message. */
export interface Routing {
  requests: Request[];
  routedBy: RoutedBy;
  /** The chance, from 0 to 1, that the right specialist has it. */
  confidence: number;
  /** Set when the first request is only a guess: the likely intents, for the customer to choose from. */
  choices?: string[];
  /** The customer has dropped whatever was open. */
  abandons?: boolean;
  urgent?: boolean;
}

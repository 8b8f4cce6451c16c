import { z } from "zod";
import { citedPassageSchema } from "./answer-source.js";
import { actionNameSchema } from "./change.js";
import type { Item, Place } from "./command.js";
import { cartLineSchema, detailSchema, type Frame, frameSchema, readBackSchema } from "./frames.js";
import { type GoodsQuestion, goodsInViewSchema } from "./goods.js";
import { cardSchema, choiceSchema } from "./message.js";
import type { Reading } from "./reading.js";
import { missingGoodsSchema } from "./review.js";
import { outcomeSchema } from "./turn.js";

/** Something in a message that did not go into the cart as asked, which the customer must be told. */
export type CartNotice =
  | { kind: "not-sold"; wanted: string; isSure?: boolean; near: string[] }
  | { kind: "no-such-option"; product: string; option: string }
  | { kind: "not-in-cart"; item: Item }
  /** It could be said of several lines. */
  | { kind: "which-line" }
  /** Several designs were asked for, and only one is in view. */
  | { kind: "other-designs" }
  /** The first choice is sold out, so the second was taken. */
  | { kind: "second-choice" }
  | { kind: "too-many-lines" };

/** A piece of work for a specialist. */
export interface Request {
  intent: string;
  /** The part of the message that asks it. */
  reading: Reading;
  goods: GoodsQuestion;
  places: Place[];
  /** Words of the clause that its reading does not explain. */
  unexplained?: string;
  /** The business that it moves on. A specialist reads it, and only the reducer writes it. */
  frame?: Frame;
  /** What the customer wants of that business this turn, where it is not simply the next step. */
  purpose?: "review" | "amend" | "doubt" | "give-up";
  notices?: CartNotice[];
  /** This message changed the cart's lines. */
  isEdited?: boolean;
  /** Words that were not made out look like a question on the shop's rules. */
  mayBeInPages?: boolean;
  /** Its intent may as well be another of its kin. */
  isHazy?: boolean;
  /** The reader only thought it likely, and no keyword or order code bears that out. */
  isGuess?: boolean;
  /** It leans on the turn before ("thế còn Huế?") and says little by itself. */
  followsOn?: boolean;
  /** The token of the read-back that the customer clearly agreed to. */
  confirms?: string;
  /** Business that must wait for another, of which the customer is told. */
  waiting?: Frame;
  /** What an unclear message might be asking for. */
  guesses?: string[];
  /** The position of another request of this message that must be answered first. */
  after?: number;
  /** A model has answered it already, and its words have been checked. */
  written?: Answer;
  /** A model has read the message this way, so code need not doubt that it was asked. */
  isUpheld?: boolean;
}

/** What a specialist's work means for the conversation's state. */
const effectsSchema = z.object({
  /** The goods that it puts in view. */
  shown: goodsInViewSchema.optional(),
  /** The change that it reads back. */
  readBack: readBackSchema.optional(),
  /** The cart, less what is sold out and with what is short marked. */
  lines: z.array(cartLineSchema).optional(),
  /** Business that it begins by itself. */
  opens: frameSchema.optional(),
  /** The order that it has told of or placed. */
  order: z.object({ code: z.string(), phone: z.string().optional() }).optional(),
  /** Its frame goes on, though it asks nothing. */
  staysOpen: z.boolean().optional(),
});

/** A specialist's part of a reply. */
export const answerSchema = effectsSchema
  .extend({
    outcome: outcomeSchema,
    text: z.string().optional(),
    /** A reply asks at most one question, and asks it last. */
    question: z.object({ text: z.string(), awaits: detailSchema.optional() }).optional(),
    /** Intents that the customer can take up with a tap or, if they are offered as a question, the first with a yes. */
    offers: z.array(z.string()).optional(),
    /** The words that an offer is to answer when it is taken up. */
    offersAbout: z.string().optional(),
    /** The goods that its question is about. With the offer `take_offer`, a yes puts exactly these in the cart. */
    offeredGoods: cartLineSchema.optional(),
    choices: z.array(choiceSchema).optional(),
    cards: z.array(cardSchema).optional(),
    /** The passages that it was worded from. Those that it quotes through `agents/pages.ts` are known without this. */
    passages: z.array(citedPassageSchema).optional(),
    /** Goods that were asked for, and that the shop cannot supply. */
    lacks: z.array(missingGoodsSchema).optional(),
    /** It is the best that code can do, and does not really answer. A model may do better. */
    isPartial: z.boolean().optional(),
    /** A model worded it. */
    isByModel: z.boolean().optional(),
    /** What was carried out or filed. */
    action: actionNameSchema.optional(),
  })
  .refine(({ text, question }) => text || question, "An answer must say something.");
export type Answer = z.infer<typeof answerSchema>;

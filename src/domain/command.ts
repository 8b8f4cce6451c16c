import { z } from "zod";
import { goodsWordsSchema } from "./goods.js";
import type { Reading } from "./reading.js";

/** The commands that an intent can stand for. A yes is not among them: nothing that is learnt or asked of a model gives one. */
export const INTENT_COMMANDS = [
  "refer",
  "ask",
  "add",
  "change",
  "remove",
  "keep",
  "undo",
  "review",
  "give",
  "note",
  "start",
  "withhold",
  "resume",
  "hold",
  "restart",
  "drop",
  "agree",
  "refuse",
  "reject",
  "staff",
  "chat",
] as const;
export type IntentCommand = (typeof INTENT_COMMANDS)[number];

export const addressSchema = z.object({ text: z.string(), province: z.string().optional() });
export type StreetAddress = z.infer<typeof addressSchema>;

export const placeSchema = z.object({ province: z.string(), name: z.string(), within: z.array(z.string()).optional() });
export type Place = z.infer<typeof placeSchema>;

/** How many: an `amount`, so many `more` or `fewer`, so many of `each` colour, the `rest` of a line, `all` there are, or so many `designs`. */
const itemCountSchema = z.object({
  way: z.enum(["amount", "more", "fewer", "each", "rest", "all", "designs"]),
  amount: z.number(),
  /** The word that it counts in: "đôi". */
  unit: z.string().optional(),
});
export type ItemCount = z.infer<typeof itemCountSchema>;

/** Goods, and how many of them. */
export const itemSchema = goodsWordsSchema.extend({
  count: itemCountSchema.optional(),
  /** Any one of the wanted values will do: "nâu hoặc đen". */
  isEither: z.boolean().optional(),
  /** It is wanted only if what was ordered before it cannot be had: "không thì lấy bộ trắng". */
  isSecondChoice: z.boolean().optional(),
  /** Its count is all that is wanted of the product: "1 cái đen thôi". */
  isOnly: z.boolean().optional(),
  /** The customer points at it, and so has one very product in mind: "cái váy vàng này". */
  isPointedAt: z.boolean().optional(),
});
export type Item = z.infer<typeof itemSchema>;

/** The values that a clause holds. Each stands in its words. */
export interface Details {
  /** One for each thing that it names, and one with no name if it names none. */
  items: [Item, ...Item[]];
  attributes: string[];
  measures?: string;
  places: Place[];
  /** Words that stand for a place, where none is known by them. */
  unknownPlace?: string;
  name?: string;
  phone?: string;
  /** Every number in order, where there are several: one for each code, or an old one and a new. */
  phones?: string[];
  /** A whole address, a piece of one, or a new house number. */
  address?: StreetAddress;
  codes: string[];
  paymentMethod?: string;
  /** The whole cart as it should now be, in place of `items`. Only a model says this. */
  cart?: Item[];
  /** Words that nothing here explains. */
  unexplained?: string;
}

export const hasContact = ({ phone, address, name }: Details): boolean => Boolean(phone ?? address ?? name);

export interface Command {
  /** `unclear`: words that could not be made out. */
  kind: IntentCommand | "yes" | "no" | "unclear";
  intent: string;
  /** The words that it came from. */
  reading: Reading;
  details: Details;
  /** Whether the reader is sure enough of it to take a step that destroys something. */
  isSure: boolean;
  /** The reader knows its kin and not surely its very intent, so a reply should not name that. */
  isHazy?: boolean;
  /** The reader only thought it likely, and no keyword or order code bears that out. */
  isGuess?: boolean;
  /** The position of another command of this message that must be answered first. */
  after?: number;
  /** Of a yes or a no: the token of the tapped button, and whether the words name the action. */
  token?: string;
  namesAction?: boolean;
  /** What unclear words might ask for. */
  guesses?: string[];
}

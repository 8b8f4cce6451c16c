import { z } from "zod";
import { actionNameSchema, deedSchema } from "./change.js";
import { languageSchema } from "./message.js";
import { HOUR_MS } from "./time.js";
import { visitSchema } from "./visit.js";

/** A detail that the bot can wait for. */
export const detailSchema = z.enum([
  "proof",
  "place",
  "product",
  "variant",
  "items",
  "reason",
  "contact",
  "address",
  "yes",
]);
export type Detail = z.infer<typeof detailSchema>;

/** A product, and as much of a variant as the customer has chosen. */
export const pickSchema = z.object({
  product: z.string(),
  color: z.string().optional(),
  size: z.string().optional(),
});
export type ProductPick = z.infer<typeof pickSchema>;

export const cartItemSchema = pickSchema.extend({ quantity: z.number().optional() });
export type CartItem = z.infer<typeof cartItemSchema>;

/** What has been gathered so far for an action. */
export const draftSchema = z.object({
  address: z.object({ text: z.string(), province: z.string().optional() }).optional(),
  cart: z.array(cartItemSchema).optional(),
  /** What the customer added that code cannot act on. An action with remarks is left to staff. */
  remarks: z.array(z.string()).optional(),
  /** The message that says what an exchange is for. */
  wanted: z.string().optional(),
  paymentMethod: z.string().optional(),
  /** The order that is being changed, or the code that a new one will have. */
  code: z.string().optional(),
  tool: z.object({ name: z.string(), input: z.string() }).optional(),
  reason: z.string().optional(),
  exchange: z.boolean().optional(),
  /** Words that name goods, kept until it is clear which: the order is not yet known, or several products fit. */
  said: z.string().optional(),
});
export type Draft = z.infer<typeof draftSchema>;

/** A yes that comes later than this is about something else. */
export const OFFER_LASTS_MS = HOUR_MS;

export const flowSchema = z.object({
  action: actionNameSchema,
  intent: z.string(),
  draft: draftSchema,
  /** What it last asked for. Other questions may have come since. */
  awaits: detailSchema.optional(),
  /** The change that was last read back. `token` names its buttons and, after a yes, its ticket. */
  readBack: z.object({ token: z.string(), change: deedSchema, at: z.number(), turn: z.number() }).optional(),
});
export type Flow = z.infer<typeof flowSchema>;

export const addressFormSchema = z.enum(["neutral", "anh", "chi"]);
export type AddressForm = z.infer<typeof addressFormSchema>;

/** Who has taken a conversation from the bot. With no `until`, in epoch milliseconds, it is theirs until released. */
export const holdSchema = z.object({ holder: z.string(), until: z.number().optional() });
export type Hold = z.infer<typeof holdSchema>;

/** What a conversation remembers. All specialists share it. */
export const memorySchema = z.object({
  /** How many turns have been committed. */
  turns: z.number(),
  lastTurnAt: z.number().optional(),
  greeted: z.boolean(),
  language: languageSchema,
  addressForm: addressFormSchema,
  /** The order in view and the phone offered for it. `refused` marks a pair that was tried in vain. */
  claim: z.object({ code: z.string().optional(), phone: z.string().optional(), refused: z.boolean().optional() }),
  /** Keys of the orders whose code and phone the customer has both given. */
  verified: z.array(z.string()),
  contact: z.object({ name: z.string().optional(), address: draftSchema.shape.address }),
  /** Names of the products last listed, in the order shown. */
  listed: z.array(z.string()),
  inView: pickSchema.optional(),
  /** The customer's own measures, as typed: "1m60 52kg". */
  measures: z.string().optional(),
  place: z.object({ province: z.string(), name: z.string() }).optional(),
  /** The last intent that a specialist worked on, which a fragment may follow on from. */
  subject: z.string().optional(),
  /** The open question: the intents that wait on it, the turn that asked it and the message that led to it. */
  question: z
    .object({ intents: z.array(z.string()), awaits: detailSchema, turn: z.number(), about: z.string() })
    .optional(),
  /** The last reply's buttons. `asked`: it ended on them as a question. `about`: the message that was unclear. */
  offer: z.object({ intents: z.array(z.string()), asked: z.boolean(), about: z.string().optional() }).optional(),
  flow: flowSchema.optional(),
  unclearTurns: z.number(),
  visit: visitSchema.optional(),
  /** The ticket with which staff were last called. */
  ticket: z.string().optional(),
  /** It may have lapsed: read it with `holdOf`. */
  hold: holdSchema.optional(),
});
export type Memory = z.infer<typeof memorySchema>;

export function holdOf({ hold }: Memory): Hold | undefined {
  return hold && Date.now() < (hold.until ?? Infinity) ? hold : undefined;
}

export function emptyMemory(): Memory {
  return {
    turns: 0,
    greeted: false,
    language: "vi",
    addressForm: "neutral",
    claim: {},
    verified: [],
    contact: {},
    listed: [],
    unclearTurns: 0,
  };
}

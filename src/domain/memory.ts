import { z } from "zod";
import { itemSchema, placeSchema } from "./command.js";
import { cartLineSchema, detailSchema, frameSchema, type ReadBack, readBackSchema, recipientSchema } from "./frames.js";
import { budgetSchema, goodsInViewSchema } from "./goods.js";
import { upgradeMemory } from "./memory-upgrade.js";
import { languageSchema, replySchema } from "./message.js";
import { extended } from "./objects.js";
import { pickSchema } from "./product.js";
import { visitSchema } from "./visit.js";

/** What holds while a customer looks around. */
const shoppingSchema = z.object({
  view: goodsInViewSchema,
  /** The last few products that were in view, the latest last. */
  recent: z.array(z.string()).optional(),
  /** The page or post that their last message was about. */
  page: z.string().optional(),
  budget: budgetSchema.optional(),
  unwanted: z.array(z.string()),
  /** Their own measures, as typed: "1m60 52kg". */
  measures: z.string().optional(),
  place: placeSchema.optional(),
  /** Discount codes that they have typed and turned down, the latest last, and whether they have asked what there is. */
  promotions: z.object({ given: z.array(z.string()), refused: z.array(z.string()), hasAsked: z.boolean() }).optional(),
  /** Their last questions, which a fragment asks again of something else. */
  asked: z.array(z.object({ intent: z.string(), text: z.string(), item: itemSchema, attributes: z.array(z.string()) })),
});

/** What the last reply left open. */
const lastReplySchema = z.object({
  awaits: detailSchema.optional(),
  /** The top frame asked that, and not a question of the customer's that lacked something. */
  isOfFrame: z.boolean().optional(),
  /** The intents of its buttons. `asked`: it ended on them as a question. `about`: the words that they are to answer. */
  offer: z.object({ intents: z.array(z.string()), asked: z.boolean(), about: z.string().optional() }).optional(),
  /** The goods that its question was about. */
  offeredGoods: cartLineSchema.optional(),
  /** It ended on a question in a model's own words, and only the model knows what an answer to that means. */
  isModelsQuestion: z.boolean().optional(),
  /** What was last worked on. */
  subject: z.enum(["goods", "order", "staff", "other"]).optional(),
  /** Digests of where it left things and of its words, which tell whether a reply is this one again. */
  digests: z.array(z.string()).optional(),
  /** How many turns in a row have got the customer nowhere. */
  stalls: z.number(),
  /** How often they have said that a reply was wrong. */
  rejections: z.number().optional(),
});

/** The part of a conversation's memory that only the reducer writes. */
const stateSchema = z.object({
  /** The order in view and the phone offered for it. `refused` marks a pair that was tried in vain. */
  claim: z.object({
    code: z.string().optional(),
    phone: z.string().optional(),
    refused: z.boolean().optional(),
    /** They were asked for a code and gave none, and are not asked again. */
    lacksCode: z.boolean().optional(),
  }),
  /** The latest recipient, for the next purchase and for staff. */
  contact: recipientSchema,
  shopping: shoppingSchema,
  /** Business that is under way, the latest last. */
  frames: z.array(frameSchema),
  last: lastReplySchema,
});
export type State = z.infer<typeof stateSchema>;

const addressFormSchema = z.enum(["neutral", "anh", "chi"]);
export type AddressForm = z.infer<typeof addressFormSchema>;

/** Who has taken a conversation from the bot. With no `until`, in epoch milliseconds, it is theirs until released. */
const holdSchema = z.object({ holder: z.string(), until: z.number().optional() });
export type Hold = z.infer<typeof holdSchema>;

/** The business that was under way when staff took the conversation. */
const setAsideSchema = z.object({
  frames: z.array(frameSchema),
  /** The customer has since tapped yes to its read-back, which did nothing. */
  isAgreed: z.boolean().optional(),
  /** Staff have written since, and may have settled it. */
  isTakenUp: z.boolean().optional(),
});

/** A reply that waits for staff to send it. What it would leave open waits with it. */
const heldReplySchema = z.object({
  /** The id in the trace of the turn that made it. */
  id: z.string(),
  reply: replySchema,
  last: lastReplySchema,
  /** Its read-back, and the place of that one's frame. */
  confirms: z.object({ frame: z.number(), readBack: readBackSchema }).optional(),
  /** It is the reply that says that the bot is a bot. */
  introduces: z.boolean(),
});
export type HeldReply = z.infer<typeof heldReplySchema>;

/** What a conversation remembers. */
export const memorySchema = z.preprocess(
  upgradeMemory,
  stateSchema.extend({
    /** How many turns have been committed. */
    turns: z.number(),
    lastTurnAt: z.number().optional(),
    greeted: z.boolean(),
    language: languageSchema,
    addressForm: addressFormSchema,
    /** Keys of the orders whose code and phone the customer has both given. */
    verified: z.array(z.string()),
    /** The last few names and addresses, which are kept from a model even when nothing else here holds them. */
    recognised: z.array(z.object({ kind: z.enum(["name", "address"]), value: z.string() })).optional(),
    /** The last step forward that the bot proposed, so that it is not pressed. */
    invited: z.object({ step: z.string(), product: z.string(), turn: z.number(), at: z.number() }).optional(),
    /** Sold-out goods that they are to be told of when they are back. */
    awaited: z.array(pickSchema.extend({ at: z.number() })).optional(),
    visit: visitSchema.optional(),
    /** The ticket with which staff were last called. */
    ticket: z.string().optional(),
    /** It may have lapsed: read it with `holdOf`. */
    hold: holdSchema.optional(),
    setAside: setAsideSchema.optional(),
    /** In the order in which they are to be settled. */
    drafts: z.array(heldReplySchema).optional(),
    /** How many messages the customer has sent, and how many of them since they were last written to. */
    heard: z.number().optional(),
    unanswered: z.number().optional(),
  }),
);
export type Memory = z.infer<typeof memorySchema>;

export function holdOf({ hold }: Memory): Hold | undefined {
  return hold && Date.now() < (hold.until ?? Infinity) ? hold : undefined;
}

/** The one read-back that a yes can agree to. */
export function readBackOf({ frames }: State): ReadBack | undefined {
  return frames.find(({ readBack }) => readBack)?.readBack;
}

export function emptyState(): State {
  return {
    claim: {},
    contact: {},
    shopping: { view: { listed: [] }, unwanted: [], asked: [] },
    frames: [],
    last: { stalls: 0 },
  };
}

export function emptyMemory(): Memory {
  return extended(emptyState(), { turns: 0, greeted: false, language: "vi", addressForm: "neutral", verified: [] });
}

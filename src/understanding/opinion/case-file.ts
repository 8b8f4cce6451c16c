import { learnRecipients, placeholdersFor, recentTalk } from "../../agents/personal.js";
import { type Evidence, gatherEvidence } from "../../agents/reasoning/evidence.js";
import { Facts } from "../../agents/reasoning/facts.js";
import type { Turn } from "../../agents/skill.js";
import type { AnsweredRequest } from "../../dialogue/settle.js";
import type { CitedPassage } from "../../domain/answer-source.js";
import { type CartLine, type Frame, purchaseIn } from "../../domain/frames.js";
import type { State } from "../../domain/memory.js";
import type { Tag } from "../../domain/situation.js";
import { shorten } from "../../language/format.js";
import { typedText } from "../../language/spans.js";
import type { Placeholders } from "../../llm/placeholders.js";
import type { Clause } from "../intent-picker.js";
import { factsOfShop, isEdit, termsOfShop } from "./instructions.js";
import type { OpinionLine } from "./opinion.js";

/** A message that code is not sure it has answered. */
export interface DoubtfulMessage {
  turn: Turn;
  /** What the local reader made of it. */
  clauses: Clause[];
  /** What code would reply, the frames that this would leave and the passages that it quotes. Absent where working it out would call staff or touch an order. */
  draft?: { done: AnsweredRequest[]; frames: Frame[]; quoted: CitedPassage[] };
  /** The nearest of the answers that staff have written. */
  written: CitedPassage[];
}

/** All that the model is shown of one message, and what is needed to check its answer. */
export interface CaseFile extends DoubtfulMessage {
  shown: object;
  evidence: Evidence;
  facts: Facts;
  placeholders: Placeholders;
  /** The message and the recent turns, as they were written. Every value that the model gives must come from these or the evidence. */
  talk: string;
  /** Nothing in it is particular to this customer. */
  isGeneral: boolean;
}

const PERSONAL_TAGS: Partial<Record<Tag, string>> = { name: "name", addr: "address" };
const LONGEST_DRAFT = 700;

const asWritten = ({ product, options, quantity }: CartLine): OpinionLine => ({
  product,
  options: Object.values(options),
  quantity,
});
export const cartIn = (frames: Frame[]): OpinionLine[] | undefined => purchaseIn(frames)?.lines.map(asWritten);
const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

function stateOf({ shopping, frames, last }: State): object {
  const { inView, listed } = shopping.view;
  return {
    inView: inView && [inView.product, ...Object.values(inView.options)].join(", "),
    listed: unlessEmpty(listed),
    cart: cartIn(frames),
    underWay: unlessEmpty(frames.map(({ intent }) => intent)),
    botAwaits: last.awaits,
    measures: shopping.measures,
    budget: shopping.budget,
  };
}

function placeholdersOf({ turn, clauses, draft }: DoubtfulMessage, { products }: Evidence): Placeholders {
  const placeholders = placeholdersFor(turn, products.map(({ sheet }) => sheet).join("\n"));
  const { name, phone, address } = purchaseIn(draft?.frames ?? [])?.recipient ?? {};
  for (const [kind, value] of Object.entries({ name, phone, address: address?.text })) {
    if (value) placeholders.for(kind, value);
  }
  for (const { reading } of clauses) {
    for (const span of reading.tags) {
      const kind = PERSONAL_TAGS[span.tag];
      if (kind) placeholders.for(kind, typedText(reading, span));
    }
  }
  return placeholders;
}

/** `voice` says how the reply is to be worded. */
export async function openCase(doubt: DoubtfulMessage, voice: string, signal: AbortSignal): Promise<CaseFile> {
  const { turn, clauses, draft, written } = doubt;
  const { reading, memory, shop } = turn;
  const answers = draft?.done.map(({ answer }) => answer) ?? [];
  const leads = { intents: clauses.map(({ intent }) => intent), shown: answers.flatMap(({ shown }) => shown ?? []) };
  const found = await gatherEvidence(turn, leads, signal);
  const evidence = { ...found, passages: [...written, ...found.passages] };
  const placeholders = placeholdersOf(doubt, evidence);
  const facts = new Facts(placeholders);
  const mayShowReplies = await learnRecipients(turn, placeholders, signal);
  const recent = mayShowReplies ? await recentTalk(turn, placeholders) : [];
  const said = placeholders.hide(reading.text);
  const drafted = answers.flatMap(({ text, question }) => [text, question?.text].filter(Boolean)).join("\n");
  facts.addText(factsOfShop(shop));
  for (const text of [termsOfShop(shop), ...(draft?.quoted ?? []).map((passage) => passage.text)])
    facts.addPassage(text);
  const shown = {
    voice,
    products: unlessEmpty(evidence.products.map(({ sheet }) => facts.addPassage(sheet))),
    passages: unlessEmpty(
      evidence.passages.map(({ heading, text, isWritten }) =>
        facts.addPassage(`${heading}${isWritten ? " (by staff; outranks the pages)" : ""}: ${text}`),
      ),
    ),
    recent: unlessEmpty(recent),
    state: stateOf(memory),
    message: said,
    draft: {
      intents: clauses.map(({ intent }) => (isEdit(intent) ? "buy" : intent.name)),
      reply: drafted && mayShowReplies ? shorten(facts.addText(placeholders.hide(drafted)), LONGEST_DRAFT) : undefined,
      cart: draft && cartIn(draft.frames),
    },
  };
  const talk = placeholders.restore([said, ...recent.flatMap(({ customer, bot }) => [customer, bot])].join("\n"));
  const isGeneral = memory.turns === 0 && said === reading.text;
  return { ...doubt, shown, evidence, facts, placeholders, talk, isGeneral };
}

import type { Product } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import { hasMark } from "../../language/spans.js";
import { PLACEHOLDER, type Placeholders } from "../../llm/placeholders.js";
import type { Shop } from "../../shop/shop.js";
import type { Log } from "../../telemetry/log.js";
import { claimsADeed } from "./action-claims.js";
import type { Facts } from "./facts.js";
import { inventsFigure } from "./figures.js";
import { claimFault } from "./product-claims.js";

/** What a model wrote, and the passage that it says it relied on. */
export interface ModelReply {
  reply: string;
  quote: string | null;
}

export interface ReplySources {
  facts: Facts;
  /** The customer's message. */
  asked: Reading;
  /** The products that the text is about. */
  about: Product[];
  /** It describes goods, and not the shop's rules. */
  isOfGoods: boolean;
  /** The request is about a policy or an attribute, so any answer needs a passage. */
  needsPassage: boolean;
}

const LINK = /(?:https?:\/\/|www\.)\S+|[\w.+-]+@[\w.-]+|\b(?:[a-z\d-]+\.)+[a-z]{2,}\b(?:\/\S*)?/gi;
const DATE = /\b\d{1,2}\/\d{1,2}(?:\/\d{2,4})?\b/g;
const CODE = /(?<![\p{L}\d])[A-Z]{5,}(?![\p{L}\d])/gu;
const LIST_NUMBER = /^\s*\d[.)]\s/gm;
const LONGEST_TEXT = 900;

const plain = (text: string): string =>
  foldAccents(text)
    .replace(/[^a-z\d%]+/g, " ")
    .trim();
const withoutEnding = (link: string): string => link.toLowerCase().replace(/[.,;:!?)”"]+$/, "");
const linksIn = (text: string): string[] => (text.match(LINK) ?? []).map(withoutEnding);

/** Tools give days as `2027-01-05`; with no year, the rest of that. */
function isoDay(date: string): string {
  return date
    .split("/")
    .reverse()
    .map((part) => part.padStart(2, "0"))
    .join("-");
}

/** Whether each piece of a quote stands in a source, word for word. Pieces are parted by a bar or an ellipsis. */
export function isQuoted(quote: string, source: string): boolean {
  const pieces = quote
    .split(/\||…|\.{3}|\n/)
    .map(plain)
    .filter(Boolean);
  return pieces.length > 0 && pieces.every((piece) => ` ${plain(source)} `.includes(` ${piece} `));
}

/** The quote, if it is the shop's own words and has a telling word of the reply or of the question. */
function backingOf(
  { reply, quote }: ModelReply,
  { facts, asked, about }: ReplySources,
  { profile, catalog: { lexicon } }: Shop,
): string {
  const keysOf = (text: string): string[] =>
    lexicon.words(text).flatMap((word) => (lexicon.isCommon(word) ? [] : word.key));
  const names = keysOf([profile, ...about].map(({ name }) => name).join(" "));
  const said = keysOf(`${reply} ${asked.text}`);
  const own = keysOf(quote ?? "").filter((key) => !names.includes(key));
  return quote && isQuoted(quote, facts.passages) && own.some((key) => said.includes(key)) ? quote : "";
}

/** To ask about a policy, or to say that the bot knows nothing of it, is not to state one. */
function statesPolicy(reply: string, { reader }: Shop): boolean {
  return reply.split(/(?<=[.;!?\n]) ?/).some((sentence) => {
    const reading = reader.read(sentence);
    return hasMark(reading, "policyTalk") && !hasMark(reading, "notKnown") && !sentence.endsWith("?");
  });
}

/** Why a model's text cannot go to the customer, if it cannot. */
function groundingFault(written: ModelReply, grounds: ReplySources, shop: Shop): string | undefined {
  const { reply } = written;
  const { asked, about, isOfGoods, needsPassage } = grounds;
  const facts = grounds.facts.all;
  // A number or a link that the customer sent is no fact: said back, it would pass for the shop's.
  if (reply.match(PLACEHOLDER)?.some((each) => !each.startsWith("[NAME") && !facts.includes(each))) return "detail";
  if (linksIn(reply).some((link) => !linksIn(facts).includes(link))) return "link";
  if (reply.match(DATE)?.some((date) => !facts.includes(date) && !facts.includes(isoDay(date)))) return "date";

  const prose = reply.replace(LINK, " ").replace(DATE, " ").replace(PLACEHOLDER, " ").replace(LIST_NUMBER, " ");
  const reading = shop.reader.read(prose);
  if (prose.match(CODE)?.some((code) => !plain(`${facts} ${asked.text}`).includes(plain(code)))) return "code";
  if (inventsFigure(reading, facts, asked, shop.reader)) return "figure";
  const quote = backingOf(written, grounds, shop);
  if (claimsADeed(reading, { facts, quote })) return "action";
  if (!quote && (needsPassage || statesPolicy(reply, shop))) return "policy";
  return claimFault(reply, { about, isOfGoods, asked: asked.text, quote }, shop);
}

/** A model's text with its placeholders undone, if it may go to the customer. */
export function checkedText(
  written: ModelReply,
  grounds: ReplySources,
  { shop, placeholders, log }: { shop: Shop; placeholders: Placeholders; log: Log },
): string | undefined {
  const text = placeholders.restore(written.reply.trim());
  const isUnfit = !text || text.length > LONGEST_TEXT || text.match(PLACEHOLDER);
  const fault = isUnfit ? "form" : groundingFault(written, grounds, shop);
  if (fault) log.warn({ fault }, "the model's answer was not grounded");
  return fault ? undefined : text;
}

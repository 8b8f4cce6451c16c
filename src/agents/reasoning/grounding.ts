import type { Product } from "../../domain/product.js";
import type { Reading, Span } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import {
  entitiesOf,
  hasMark,
  holds,
  isMarked,
  markAt,
  markBefore,
  marksOf,
  overlap,
  typedText,
} from "../../language/spans.js";
import type { Placeholders } from "../../llm/placeholders.js";
import type { Shop } from "../../shop/shop.js";
import type { Log } from "../../telemetry/log.js";
import type { Facts } from "./facts.js";
import { claimFault } from "./product-claims.js";

/** What a model wrote, and the passage that it says it relied on. */
export interface Written {
  reply: string;
  quote: string | null;
}

export interface Grounds {
  facts: Facts;
  /** The customer's message. */
  asked: Reading;
  /** The products that the text is about. */
  about: Product[];
  /** The request is about policy, so any answer needs a passage. */
  needsPassage: boolean;
}

const LINK = /(?:https?:\/\/|www\.)\S+|[\w.+-]+@[\w.-]+|\b(?:[a-z\d-]+\.)+[a-z]{2,}\b(?:\/\S*)?/gi;
const DATE = /\b\d{1,2}\/\d{1,2}(?:\/\d{2,4})?\b/g;
const PLACEHOLDER = /\[[A-Z]+_\d+\]/g;
const LIST_NUMBER = /^\s*\d[.)]\s/gm;
const LONGEST_TEXT = 900;
const SHORTEST_QUOTE = 8;

const plain = (text: string): string =>
  foldAccents(text)
    .replace(/[^a-z\d%]+/g, " ")
    .trim();
const withoutEnding = (link: string): string => link.toLowerCase().replace(/[.,;:!?)”"]+$/, "");
const linksIn = (text: string): string[] => (text.match(LINK) ?? []).map(withoutEnding);

/** Each figure in a text: its value and, where one follows, with its unit too, so "3 tháng" does not back "3 năm". */
function figuresIn(reading: Reading): string[] {
  const money = entitiesOf(reading, "money");
  const amounts = money.flatMap(({ min, max }) => [min, max].filter((end) => end > 0 && end < Infinity)).map(String);
  const others = reading.words.flatMap(({ key, end }, at) => {
    const number = /\d/.test(key) ? key : markAt(reading, at + 1, "timeUnit") && markAt(reading, at, "count")?.value;
    if (!number || money.some((amount) => holds(amount, at))) return [];
    const unit = reading.text[end] === "%" ? "%" : markAt(reading, at + 1, "timeUnit")?.value;
    const figure = /^\d{1,3}([.,]\d{3})+d?$/.test(number) ? number.replace(/\D/g, "") : number;
    return unit ? [figure, `${figure} ${unit}`] : [figure];
  });
  return [...amounts, ...others];
}

/**
 * "đã hủy", "hoàn tiền xong", "em sẽ đổi": only code acts, so only code may say so. With nobody to do it, "sẽ giữ ấm" is
 * advice, and what the shop's own words say has happened or will may be repeated.
 */
function claimsAnAction(reading: Reading, facts: string): boolean {
  return marksOf(reading, "deed").some((deed) => {
    const before = markBefore(reading, deed.from, ["doneBefore"], 1);
    const after = reading.marks.find(
      ({ kind, from }) => kind === "doneAfter" && from >= deed.to && from <= deed.to + 2,
    );
    if (!before && !after) return false;
    if (before && markBefore(reading, before.from, ["doer"])) return true;
    const sentence = sentenceAround(reading, deed);
    const isOfBusiness = marksOf(reading, "business").some((mark) => overlap(mark, sentence));
    const words = typedText(reading, { from: before?.from ?? deed.from, to: before ? deed.to : (after?.to ?? 0) });
    return (isOfBusiness || !isMarked(reading, deed.from, "everydayDeed")) && !plain(facts).includes(plain(words));
  });
}

function sentenceAround({ words }: Reading, { from, to }: Span): Span {
  const end = words.findIndex(({ afterBreak }, at) => afterBreak && at >= to);
  return {
    from: words.findLastIndex(({ afterBreak }, at) => at === 0 || (afterBreak && at <= from)),
    to: end < 0 ? words.length : end,
  };
}

/** What the customer said may be said back: a model's name, their measures, their budget. A price that they suggest may not. */
function ownFigures(asked: Reading): string[] {
  const bounds = entitiesOf(asked, "money").flatMap(({ min, max }) => (min === max ? [] : [min, max]));
  const prices = entitiesOf(asked, "money").map(({ min }) => String(min));
  return [
    ...bounds.map(String),
    ...figuresIn(asked).filter((figure) => !prices.includes(figure) && !figure.includes(" ")),
  ];
}

/** Why a model's text cannot go to the customer, if it cannot. */
function groundingFault(
  { reply, quote }: Written,
  { facts, asked, about, needsPassage }: Grounds,
  shop: Shop,
): string | undefined {
  const { reader } = shop;
  const known = facts.all;
  const knownLinks = linksIn(known);
  if (linksIn(reply).some((link) => !knownLinks.includes(link))) return "link";
  if ((reply.match(DATE) ?? []).some((date) => !known.includes(date) && !known.includes(isoDay(date)))) return "date";

  const reading = reader.read(
    reply.replace(LINK, " ").replace(DATE, " ").replace(PLACEHOLDER, " ").replace(LIST_NUMBER, " "),
  );
  const knownFigures = new Set([
    ...known
      .split("\n")
      .filter((line) => /\d/.test(line))
      .flatMap((line) => figuresIn(reader.read(line))),
    ...ownFigures(asked),
  ]);
  if (figuresIn(reading).some((figure) => !knownFigures.has(figure))) return "figure";
  if (claimsAnAction(reading, known)) return "action";

  const isBacked = quote !== null && isQuoted(quote, facts.passages);
  if ((needsPassage || statesPolicy(reply, shop)) && !isBacked) return "policy";
  return claimFault(reply, { about, beside: `${asked.text}\n${isBacked ? quote : ""}` }, shop);
}

/** A model's text with its placeholders undone, if it may go to the customer. */
export function checkedText(
  written: Written,
  grounds: Grounds,
  { shop, placeholders, log }: { shop: Shop; placeholders: Placeholders; log: Log },
): string | undefined {
  const text = placeholders.restore(written.reply.trim());
  const isUnfit = !text || text.length > LONGEST_TEXT || text.match(PLACEHOLDER);
  const fault = isUnfit ? "form" : groundingFault(written, grounds, shop);
  if (fault) log.warn({ fault }, "the model's answer was not grounded");
  return fault ? undefined : text;
}

/** Whether each piece of a quote stands in a source, word for word. Pieces are parted by a bar or an ellipsis. */
export function isQuoted(quote: string, source: string): boolean {
  const pieces = quote
    .split(/\||…|\.{3}|\n/)
    .map(plain)
    .filter(Boolean);
  return pieces.join(" ").length >= SHORTEST_QUOTE && pieces.every((piece) => plain(source).includes(piece));
}

/** To ask about a policy, or to say that the bot knows nothing of it, is not to state one. */
function statesPolicy(reply: string, { reader }: Shop): boolean {
  return reply.split(/(?<=[.;!?\n]) ?/).some((sentence) => {
    const reading = reader.read(sentence);
    return hasMark(reading, "policyTalk") && !hasMark(reading, "notKnown") && !sentence.endsWith("?");
  });
}

/** Tools give days as `2027-01-05`; with no year, the rest of that. */
function isoDay(date: string): string {
  return date
    .split("/")
    .reverse()
    .map((part) => part.padStart(2, "0"))
    .join("-");
}

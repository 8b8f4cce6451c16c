import type { Reading } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import { entitiesOf, hasMark, holds, markAt, markBefore, marksOf, typedText } from "../../language/spans.js";
import { productsNamed } from "../../shop/search/meant.js";
import type { Shop } from "../../shop/shop.js";
import type { Facts } from "./facts.js";

/** What a model wrote, and the passage that it says it relied on. */
export interface Written {
  reply: string;
  quote: string | null;
}

export interface Grounds {
  facts: Facts;
  /** The customer's message. Their own measurements may be repeated; a price that they suggest may not. */
  asked: Reading;
  /** The request is about policy, so any answer needs a passage. */
  needsPassage: boolean;
}

const LINK = /(?:https?:\/\/|www\.)\S+|[\w.+-]+@[\w.-]+|\b(?:[a-z\d-]+\.)+[a-z]{2,}\b(?:\/\S*)?/gi;
const DATE = /\b\d{1,2}\/\d{1,2}(?:\/\d{2,4})?\b/g;
const PLACEHOLDER = /\[[A-Z]+_\d+\]/g;
const LIST_NUMBER = /^\s*\d[.)]\s/gm;
const SHORTEST_QUOTE = 15;

const plain = (text: string): string =>
  foldAccents(text)
    .replace(/[^a-z\d%]+/g, " ")
    .trim();
const withoutEnding = (link: string): string => link.toLowerCase().replace(/[.,;:!?)”"]+$/, "");
const linksIn = (text: string): string[] => (text.match(LINK) ?? []).map(withoutEnding);

/** Each figure in a text: its value and, where one follows, with its unit too, so "3 tháng" does not back "3 năm". */
function figuresIn(reading: Reading): string[] {
  const money = entitiesOf(reading, "money").filter(({ min, max }) => min === max);
  const amounts = money.map(({ min }) => String(min));
  const others = reading.words.flatMap(({ key, end }, at) => {
    const number = /\d/.test(key) ? key : markAt(reading, at + 1, "timeUnit") && markAt(reading, at, "count")?.value;
    if (!number || money.some((amount) => holds(amount, at))) return [];
    const unit = reading.text[end] === "%" ? "%" : markAt(reading, at + 1, "timeUnit")?.value;
    const figure = /^\d{1,3}([.,]\d{3})+d?$/.test(number) ? number.replace(/\D/g, "") : number;
    return unit ? [figure, `${figure} ${unit}`] : [figure];
  });
  return [...amounts, ...others];
}

/** "đã hủy", "hoàn tiền xong", "em sẽ đổi": only code acts, so only code may say so. */
function claimsAnAction(reading: Reading, facts: string): boolean {
  return marksOf(reading, "deed").some((deed) => {
    const before = markBefore(reading, deed.from, ["doneBefore"], 1);
    const after = reading.marks.find(
      ({ kind, from }) => kind === "doneAfter" && from >= deed.to && from <= deed.to + 2,
    );
    if (!before && !after) return false;
    const isOwnDoing = before && markBefore(reading, before.from, ["doer"]);
    return (
      Boolean(isOwnDoing) ||
      !plain(facts).includes(
        plain(typedText(reading, { from: before?.from ?? deed.from, to: before ? deed.to : (after?.to ?? 0) })),
      )
    );
  });
}

/** Whether a clause puts beside a product an amount that is not its price, as when two products' prices are swapped. */
function mispricesGoods(text: string, { reader, catalog }: Pick<Shop, "reader" | "catalog">): boolean {
  return text.split(/[;\n]|[.,] /).some((clause) => {
    const reading = reader.read(clause);
    const amounts = entitiesOf(reading, "money").filter(({ min, max }) => min === max);
    const [goods, other] = entitiesOf(reading, "goods");
    const match = amounts.length > 0 && goods && !other ? productsNamed(typedText(reading, goods), catalog) : undefined;
    const prices =
      match?.kind === "found"
        ? match.products.flatMap(({ variants }) => variants.map(({ price }) => price))
        : undefined;
    return prices !== undefined && !amounts.some(({ min }) => prices.includes(min));
  });
}

/** Why a model's text cannot go to the customer, if it cannot. */
export function groundingFault(
  { reply, quote }: Written,
  { facts, asked, needsPassage }: Grounds,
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
  const ownMeasures = entitiesOf(asked, "measure").flatMap(({ from, to }) =>
    figuresIn(reader.read(typedText(asked, { from, to }))),
  );
  const knownFigures = new Set([
    ...known
      .split("\n")
      .filter((line) => /\d/.test(line))
      .flatMap((line) => figuresIn(reader.read(line))),
    ...ownMeasures,
  ]);
  if (figuresIn(reading).some((figure) => !knownFigures.has(figure))) return "figure";
  if (mispricesGoods(reply, shop)) return "price";
  if (claimsAnAction(reading, known)) return "action";

  const isBacked = quote !== null && quote.length >= SHORTEST_QUOTE && plain(facts.passages).includes(plain(quote));
  return (needsPassage || hasMark(reading, "policyTalk")) && !isBacked ? "policy" : undefined;
}

/** Tools give days as `2027-01-05`; with no year, the rest of that. */
function isoDay(date: string): string {
  return date
    .split("/")
    .reverse()
    .map((part) => part.padStart(2, "0"))
    .join("-");
}

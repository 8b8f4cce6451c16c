// The model only points at what was said or shown. Whatever else it writes is dropped.
import type { Item } from "../../domain/command.js";
import { sum } from "../../domain/lists.js";
import { optionsOf, type Product } from "../../domain/product.js";
import type { Span } from "../../domain/reading.js";
import type { Tag } from "../../domain/situation.js";
import { foldAccents } from "../../language/accents.js";
import { marksOf, overlap, spanOfText } from "../../language/spans.js";
import { valuesAsked } from "../../shop/search/options.js";
import type { Clause } from "../intent-picker.js";
import type { TaggedReading, TagSpan } from "../tagger/tagger.js";
import { type CaseFile, cartIn } from "./case-file.js";
import type { OpinionDetail, OpinionLine, OpinionRequest } from "./opinion.js";

/** Tags a text as one clause, as the local reader does. */
export type ClauseReader = (text: string) => Clause;

const TAG_OF: Record<OpinionDetail["tag"], Tag> = {
  goods: "g",
  wanted: "o",
  unwanted: "x",
  attribute: "a",
  measures: "body",
  place: "place",
  name: "name",
  address: "addr",
};
/** On these the model has the last word, even when that is none. */
const OF_GOODS: Tag[] = ["g", "o", "x", "a", "nth"];

/** Where words stand in a text, whole, with or without their diacritics. */
function placeOf(words: string, text: string): number {
  const literal = foldAccents(words.trim()).replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return literal ? foldAccents(text).search(new RegExp(`(?<![a-z\\d])${literal}(?![a-z\\d])`)) : -1;
}

const isIn = (words: string, text: string): boolean => placeOf(words, text) >= 0;

/** A product by its whole name, which only a model that was shown it can know. */
export function productShown(name: string, { evidence, turn }: CaseFile): Product | undefined {
  const products = evidence.products.map(({ product }) => product);
  return (
    products.find((each) => each.name === name.normalize()) ??
    products.find((each) => foldAccents(each.name) === foldAccents(name)) ??
    (turn.shop.catalog.isRead ? turn.shop.catalog.named(name.normalize()) : undefined)
  );
}

/** The part of the message that a request is, if the model copied it truly. */
export function wordsOf({ words }: OpinionRequest, { turn, placeholders }: CaseFile): string | undefined {
  const restored = placeholders.restore(words).normalize().trim();
  const at = foldAccents(turn.reading.text).indexOf(foldAccents(restored));
  return restored && at >= 0 ? turn.reading.text.slice(at, at + restored.length) : undefined;
}

function isPointedTo({ tag, value }: OpinionDetail, file: CaseFile): boolean {
  if (tag === "name" || tag === "address") return isIn(value, file.turn.reading.text);
  return (
    isIn(value, file.talk) ||
    (tag === "goods" && productShown(value, file) !== undefined) ||
    (tag === "wanted" && isChosen(value, file))
  );
}

/** Whether a value is what some word of the conversation asks for, as "rêu" does for "Xanh rêu", or is already in view. */
function isChosen(value: string, { talk, turn: { memory, shop } }: CaseFile): boolean {
  const inView = Object.values(memory.shopping.view.inView?.options ?? {});
  const inCart = cartIn(memory.frames)?.flatMap(({ options }) => options) ?? [];
  return [...inView, ...inCart].includes(value) || valuesAsked([value], talk, shop.catalog.language).length > 0;
}

/** A request's words, tagged as the model says. A value from an earlier turn or from the catalog is put after them. */
export function taggedAs(request: OpinionRequest, words: string, file: CaseFile, read: ClauseReader): TaggedReading {
  const details = request.details
    .map(({ tag, value }) => ({ tag, value: file.placeholders.restore(value).normalize().trim() }))
    .filter((detail) => isPointedTo(detail, file));
  const text = details.reduce((all, { value }) => (isIn(value, all) ? all : `${all}, ${value}`), words);
  const { reading } = read(text);
  const given = details.flatMap(({ tag, value }): TagSpan | [] => {
    const start = placeOf(value, reading.text);
    return start < 0 ? [] : { tag: TAG_OF[tag], ...spanOfText(reading, start, start + value.length) };
  });
  const apart = given.filter((span, at) => !given.slice(0, at).some((other) => overlap(span, other)));
  const isOverruled = (span: Span & { tag: Tag }): boolean =>
    OF_GOODS.includes(span.tag) || apart.some((other) => other.tag === span.tag || overlap(span, other));
  const tags = [...apart, ...reading.tags.filter((span) => !isOverruled(span))].sort((a, b) => a.from - b.from);
  return { ...reading, tags };
}

/** The counts in the message and the cart, and what adding or taking away one of them comes to. */
function quantitiesPointedTo({ turn: { reading, memory } }: CaseFile): number[] {
  const typed = reading.words.flatMap(({ key }) => /^(?:x|sl)?(\d{1,4})\p{L}{0,4}$/u.exec(key)?.[1] ?? []);
  const said = [1, ...[...typed, ...marksOf(reading, "count").map(({ value }) => value)].map(Number)];
  const held = [...(cartIn(memory.frames) ?? []), memory.last.offeredGoods].flatMap((line) => line?.quantity ?? []);
  const changed = held.flatMap((had) => said.flatMap((count) => [had + count, had - count]));
  return [...said, ...held, sum(held), ...changed].filter((count) => count > 0);
}

/** One line of a cart, or nothing if its goods are pointed to nowhere. An option or a quantity that nobody gave is left to be asked for. */
export function itemOf({ product: name, options, quantity }: OpinionLine, file: CaseFile): Item | undefined {
  const product = productShown(name, file);
  const had = cartIn(file.turn.memory.frames)?.findLast((line) => line.product === product?.name)?.quantity;
  if (!product && !isIn(name, file.talk)) return undefined;
  const isOnlyOne = (value: string): boolean =>
    product?.variants.every((variant) => Object.values(optionsOf(variant)).includes(value)) ?? false;
  return {
    name: product?.name ?? name,
    wanted: options.filter((value) => isOnlyOne(value) || isPointedTo({ tag: "wanted", value }, file)),
    unwanted: [],
    count: { way: "amount", amount: quantitiesPointedTo(file).includes(quantity) ? quantity : (had ?? 1) },
  };
}

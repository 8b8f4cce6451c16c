import type { Budget } from "../../domain/goods.js";
import { optionsOf, type Product, type Variant } from "../../domain/product.js";
import type { Catalog } from "./catalog.js";
import { headersFor, type Subject, subjectsIn } from "./facts.js";
import { comparable, type Figure, figuresIn } from "./figures.js";
import { findPhrase, type GoodsLanguage } from "./goods-language.js";
import { having, isHead, partsOf, says } from "./name-parts.js";
import { valuesAsked } from "./options.js";
import type { Entry } from "./word-index.js";

/** A product, and those of its variants that fit what was asked. */
export interface Offer {
  product: Product;
  variants: Variant[];
}

/** Gives those of an offer's variants that meet a wish. */
export type Filter = (offer: Offer) => Variant[];

/** How far "tầm 5000" reaches either way, and how far "15 inch" does past 15. */
const ABOUT = 0.15;

export const asOffer = (product: Product): Offer => ({ product, variants: product.variants });

export function filtered(offers: Offer[], filter: Filter): Offer[] {
  const kept: Offer[] = [];
  for (const offer of offers) {
    const variants = filter(offer);
    if (variants.length > 0) kept.push(variants.length === offer.variants.length ? offer : { product: offer.product, variants });
  }
  return kept;
}

export const withinBudget =
  ({ min = 0, max = Infinity }: Budget): Filter =>
  ({ variants }) =>
    variants.filter(({ price }) => price >= min && price <= max);

export const not =
  (filter: Filter): Filter =>
  (offer) => {
    const refused = filter(offer);
    return refused.length === 0 ? offer.variants : offer.variants.filter((variant) => !refused.includes(variant));
  };

/** A catalog repeats a few values many times, so each is judged once. */
function once<Result>(judge: (value: string) => Result): (value: string) => Result {
  const judged = new Map<string, Result>();
  return (value) => {
    if (!judged.has(value)) judged.set(value, judge(value));
    return judged.get(value) as Result;
  };
}

/** By the values under these headers, or with no headers, by any option or attribute. */
function byValue(headers: string[] | undefined, test: (value: string) => boolean): Filter {
  const passes = once(test);
  const holds = (named?: Record<string, string>): boolean =>
    named !== undefined && (headers ? headers.some((header) => named[header] !== undefined && passes(named[header])) : Object.values(named).some(passes));
  return ({ product, variants }) =>
    holds(product.attributes) ? variants : variants.filter((variant) => holds(variant.options) || holds(variant.attributes) || (!headers && passes(variant.size)));
}

/** "trên 4000", "từ 8 đến 16gb", "17 inch". */
function figureTest(text: string, language: GoodsLanguage): ((own: Figure) => boolean) | undefined {
  const words = language.words(text);
  const [first, second] = figuresIn(words, language);
  if (!first) return undefined;
  const against = (figure: Figure, test: (own: number, asked: number) => boolean) => (own: Figure) => {
    const pair = comparable(figure, own);
    return pair !== undefined && test(pair[1], pair[0]);
  };
  if (second && second.number > first.number) {
    const low = first.amounts.length > 0 ? first : { ...first, amounts: second.amounts.map(([unit, amount]): [string, number] => [unit, (amount / second.number) * first.number]) };
    return (own) => against(low, (a, b) => a >= b)(own) && against(second, (a, b) => a <= b)(own);
  }
  const has = (cue: string): boolean => language.cues(words, cue).length > 0;
  if (has("atMost")) return against(first, (own, asked) => own <= asked);
  if (has("atLeast")) return against(first, (own, asked) => own >= asked);
  if (has("about")) return against(first, (own, asked) => Math.abs(own - asked) <= asked * ABOUT);
  // "15 inch" takes in 15.6.
  return against(first, (own, asked) => own === asked || Math.floor(own) === asked);
}

function byFigure(text: string, subjects: Subject[], { index, language }: Catalog): Filter | undefined {
  const test = figureTest(text, language);
  if (!test) return undefined;
  const all = [...index.headers];
  const units = figuresIn(language.words(text), language).flatMap(({ amounts }) => amounts.map(([unit]) => unit));
  const [subject] = [...subjectsIn(text, [], all, language), ...subjects];
  const byUnit = all.filter((header) => language.lists.topics[language.topicOf(header).topic ?? ""]?.units.some((unit) => units.includes(unit)));
  const ofSubject = subject ? headersFor(subject, [...all, ...index.options.keys()], language) : [];
  const headers = ofSubject.length > 0 ? ofSubject : undefined;
  if (!headers && units.length === 0) return undefined;
  const passes = (value: string): boolean => {
    const figures = figuresIn(language.words(value), language);
    // The first figure is the attribute's own: "48 MP + 2 MP", "4000mAh, sạc 5W".
    return (headers ? [figures.find(({ amounts }) => amounts.length > 0) ?? figures[0]] : figures).some((own) => own && test(own));
  };
  // A unit that customers ask by with no attribute in mind, as they do "gb", belongs to several.
  const isShared = units.some((unit) => language.asks(language.words(unit)).some(({ value }) => language.lists.topics[value]?.headers.length === 0));
  const inValues = byValue(headers ?? (byUnit.length > 0 && !isShared ? byUnit : undefined), passes);
  if (headers) return inValues;
  const terms = index.measures.filter(passes);
  const written = new Set([index.inTitle, ...(byUnit.length > 0 ? [] : [index.inDetails])].flatMap((table) => terms.flatMap((term) => table.get(term) ?? [])).map(({ product }) => product));
  return (offer) => (written.has(offer.product) ? offer.variants : inValues(offer));
}

/** Has the attribute, and not as a no: "có NFC". */
export function hasSubject(subject: Subject, { index, language }: Catalog): Filter | undefined {
  const headers = headersFor(subject, [...index.headers], language);
  return headers.length > 0 ? byValue(headers, (value) => language.cues(language.words(value), "no").every(({ from }) => from > 0)) : undefined;
}

function byOption(text: string, { index, language }: Catalog): Filter | undefined {
  const asked = new Set(valuesAsked([...index.options.values()].flatMap((values) => [...values]), text, language));
  if (asked.size === 0) return undefined;
  const parts = partsOf(text, index);
  // "đen L" asks for both, and "đen, trắng" for either.
  const options = [...index.options].flatMap(([name, values]) => ([...asked].some((value) => values.has(value)) ? name : []));
  const valueOf = (variant: Variant, name: string): string => (name === "color" || name === "size" ? variant[name] : optionsOf(variant)[name]) ?? "";
  const fits = (variant: Variant): boolean => options[parts.length > 1 ? "every" : "some"]((name) => asked.has(valueOf(variant, name)));
  return ({ variants }) => variants.filter(fits);
}

/** Has the words in its title, or in its details and not after a no. A kind or a brand counts only in a title. */
function byWords(text: string, { index, language }: Catalog): Filter | undefined {
  const parts = partsOf(text, index).filter(({ role }) => role !== "idle" && role !== "any");
  if (parts.length === 0) return undefined;
  const inTitles = parts.every((part) => having(index.inTitle, part).size > 0);
  const described = parts.map((part) => (inTitles && (language.is(part.words, "titleOnly") || (part.role === "goods" && isHead(part, index))) ? new Set<Entry>() : having(index.inDetails, part)));
  // Reading every description would be slow, and few hold a no at all.
  const denial = new RegExp(`(${language.lists.cues.no?.join("|")}) ${parts[0]?.words[0]?.key[0]}`, "i");
  const isDenied = (product: Product): boolean =>
    [product.description, ...Object.values(product.attributes ?? {})].some((detail) => {
      const words = denial.test(detail) ? language.words(detail) : [];
      const at = findPhrase(words, parts[0]?.words ?? []);
      return at > 0 && language.is(words.slice(at - 1, at), "no");
    });
  return ({ product, variants }) => {
    const entry = index.entryOf(product.name);
    if (!entry) return [];
    if (parts.every((part) => says(entry.title, part))) return variants;
    return parts.every((part, at) => described[at]?.has(entry) || says(entry.title, part)) && !isDenied(product) ? variants : [];
  };
}

/** What a wanted or unwanted text asks of goods. A figure in it is of the first of `subjects`, unless it says of what. */
export function filterFor(text: string, subjects: Subject[], catalog: Catalog): Filter | undefined {
  const { language, index } = catalog;
  const figure = byFigure(text, subjects, catalog);
  if (figure) return figure;
  const [subject] = subjectsIn(text, [], index.headers, language).filter((each) => each.text.length === text.length);
  const isHeader = subject && (!subject.topic || language.topicOf(text).topic);
  const option = byOption(text, catalog);
  const others = [isHeader ? hasSubject(subject, catalog) : undefined, option ? undefined : byWords(text, catalog)];
  const filters = [option, ...others].filter((filter) => filter !== undefined);
  return filters.length > 0 ? (offer) => filters.map((filter) => filter(offer)).find(({ length }) => length > 0) ?? [] : undefined;
}

/** A product's figure for a subject, in a unit that others can be ranked by. */
export function measureOf(subject: Subject, catalog: Catalog): (offer: Offer) => { header: string; unit: string; amount: number } | undefined {
  const { index, language } = catalog;
  const [header = ""] = headersFor(subject, [...index.headers, ...index.options.keys()], language);
  const measure = once((value) => {
    const [unit, amount] = figuresIn(language.words(value), language).find(({ amounts }) => amounts.length > 0)?.amounts[0] ?? ["", Number(value)];
    return value && !Number.isNaN(amount) ? { header, unit, amount } : undefined;
  });
  return ({ product, variants: [variant] }) => measure(product.attributes?.[header] ?? variant?.attributes?.[header] ?? variant?.options?.[header] ?? "");
}

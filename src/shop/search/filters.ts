import { optionsOf, type Product, type Variant } from "../../domain/product.js";
import { unitsIn } from "./amounts.js";
import type { Catalog } from "./catalog.js";
import { factsOn, headersFor } from "./facts.js";
import { figuresIn, figureTest } from "./figures.js";
import { findPhrase } from "./goods-language.js";
import { isDeniedAt } from "./mentions.js";
import { hasPartTest, isHead, isTalk, partsOf } from "./name-parts.js";
import { type Filter, NONE, type Offer, withVariants } from "./offers.js";
import { asksIn } from "./option-words.js";
import { shadesAsked } from "./options.js";
import { type AskedAttribute, subjectsIn } from "./subjects.js";

/** In a larger catalog, descriptions are not read through for a figure that has no column. */
const MOST_READ = 500;

/** A catalog repeats a few values many times, so each is judged once. */
function once<Result>(judge: (value: string) => Result): (value: string) => Result {
  const judged = new Map<string, Result>();
  return (value) => {
    return judged.get(value) ?? (judged.set(value, judge(value)).get(value) as Result);
  };
}

/** By the values under these headers, or with no headers, by any option or attribute. */
function byValue(headers: string[] | undefined, test: (value: string) => boolean): Filter {
  const passes = once(test);
  const holds = (named?: Record<string, string>): boolean =>
    named !== undefined &&
    (headers
      ? headers.some((header) => named[header] !== undefined && passes(named[header]))
      : Object.values(named).some(passes));
  const isVariantOwn = (variant: Variant): boolean =>
    holds(variant.options) || holds(variant.attributes) || (!headers && passes(variant.size));
  return ({ product: { attributes }, variants }) => {
    if (holds(attributes)) return variants;
    return headers?.every((header) => attributes?.[header] !== undefined) ? NONE : withVariants(variants, isVariantOwn);
  };
}

function byFigure(text: string, subjects: AskedAttribute[], { index, language }: Catalog): Filter | undefined {
  const test = figureTest(text, language);
  if (!test) return undefined;
  const all = [...index.headers];
  const units = figuresIn(language.words(text), language).flatMap(({ amounts }) => amounts.map(([unit]) => unit));
  const [subject] = [...subjectsIn(text, [], all, language), ...subjects];
  const byUnit = all.filter((header) =>
    language.lists.topics[language.topicOf(header).topic ?? ""]?.units.some((unit) => units.includes(unit)),
  );
  const ofSubject = subject ? headersFor(subject, [...all, ...index.options.keys()], language) : [];
  const headers = ofSubject.length > 0 ? ofSubject : undefined;
  if (!headers && units.length === 0) return undefined;
  const passes = (value: string): boolean => {
    const figures = figuresIn(language.words(value), language);
    // A model's number has no unit: the 4060 of "RTX 4060 8GB".
    if (units.length === 0 && figures.some((own) => own.amounts.length === 0 && text === String(own.number)))
      return true;
    // The first figure is the attribute's own: "48 MP + 2 MP", "4000mAh, sạc 5W".
    return (headers ? [figures.find(({ amounts }) => amounts.length > 0) ?? figures[0]] : figures).some(
      (own) => own && test(own),
    );
  };
  // A unit that customers ask by with no attribute in mind, as they do "gb", belongs to several.
  const isShared = units.some((unit) =>
    language.asks(language.words(unit)).some(({ value }) => language.lists.topics[value]?.headers.length === 0),
  );
  const inValues = byValue(headers ?? (byUnit.length > 0 && !isShared ? byUnit : undefined), passes);
  if (headers) return inValues;
  const ways = [[[...index.measures].filter(([, own]) => test(own)).map(([term]) => term)]];
  const [isNamed, isDescribed] = [hasPartTest({ ways }, "inTitle", index), hasPartTest({ ways }, "inDetails", index)];
  return (offer) => {
    const entry = index.entryOf(offer.product.name);
    // Where an attribute goes by this unit, a figure elsewhere in the details is of something else.
    return entry && (isNamed(entry) || (byUnit.length === 0 && isDescribed(entry))) ? offer.variants : inValues(offer);
  };
}

/** Has the attribute, and not as a no: "có NFC". */
export function hasSubject(subject: AskedAttribute, { index, language }: Catalog): Filter | undefined {
  const headers = headersFor(subject, [...index.headers], language);
  return headers.length > 0
    ? byValue(headers, (value) => language.cues(language.words(value), "no").every(({ from }) => from > 0))
    : undefined;
}

function byOption(text: string, { index, language }: Catalog): Filter | undefined {
  const asks = asksIn(
    language.words(text),
    [...index.options.values()].flatMap((values) => [...values]),
    language,
  );
  // "cam ung" begins like a colour, and is none.
  if (asks.length === 0 || asks.some(({ values }) => values.length === 0)) return undefined;
  const asked = new Set([
    ...asks.flatMap(({ values }) => values),
    ...shadesAsked(index.options.get("color") ?? [], text, language),
  ]);
  // "đen L" asks for both, and "đen, trắng" for either.
  const options = [...index.options].flatMap(([name, values]) =>
    [...asked].some((value) => values.has(value)) ? name : [],
  );
  const valueIn = (variant: Variant, name: string): string =>
    (name === "color" || name === "size" ? variant[name] : optionsOf(variant)[name]) ?? "";
  const fits = (variant: Variant): boolean =>
    options[asks.length > 1 ? "every" : "some"]((name) => asked.has(valueIn(variant, name)));
  return ({ variants }) => withVariants(variants, fits);
}

/** Has the words in its title, or in its details and not after a no. A kind or a brand counts only in a title. */
function byWords(text: string, { index, language }: Catalog): Filter | undefined {
  const parts = partsOf(text, index).filter((part) => !isTalk(part));
  if (parts.length === 0) return undefined;
  const tests = parts.map((part) => {
    const isNamed = hasPartTest(part, "inTitle", index);
    const isTitleOnly = language.is(part.words, "titleOnly", "used") || (part.role === "goods" && isHead(part, index));
    return { isNamed, isDescribed: isTitleOnly ? isNamed : hasPartTest(part, "inDetails", index) };
  });
  // Reading every description would be slow, and few hold a no at all.
  const denial = new RegExp(`(${language.lists.cues.no?.join("|")})( \\S+){0,2} ${parts[0]?.words[0]?.key[0]}`, "i");
  const headers = [...index.headers].filter((header) => findPhrase(language.words(header), parts[0]?.words ?? []) >= 0);
  const isDenied = (product: Product): boolean =>
    headers.some((header) => language.is(language.words(product.attributes?.[header] ?? ""), "no")) ||
    [product.description, ...Object.values(product.attributes ?? {})].some((detail) => {
      const words = denial.test(detail) ? language.words(detail) : [];
      const at = findPhrase(words, parts[0]?.words ?? []);
      return at > 0 && isDeniedAt(at, words, language);
    });
  return ({ product, variants }) => {
    const entry = index.entryOf(product.name);
    if (!entry) return [];
    if (tests.every(({ isNamed }) => isNamed(entry))) return variants;
    return tests.every(({ isNamed, isDescribed }) => isNamed(entry) || isDescribed(entry)) && !isDenied(product)
      ? variants
      : [];
  };
}

/** What a wanted or unwanted text asks of goods. A figure in it is of the first of `subjects`, unless it says of what. */
export function filterFor(text: string, subjects: AskedAttribute[], catalog: Catalog): Filter | undefined {
  const { language, index } = catalog;
  const figure = byFigure(text, subjects, catalog);
  if (figure) return figure;
  const [subject] = subjectsIn(text, [], index.headers, language).filter((each) => each.text.length === text.length);
  const isHeader = subject && (!subject.topic || language.topicOf(text).topic);
  const option = byOption(text, catalog);
  const others = [isHeader ? hasSubject(subject, catalog) : undefined, option ? undefined : byWords(text, catalog)];
  const filters = [option, ...others].filter((filter) => filter !== undefined);
  return filters.length > 0
    ? (offer) => filters.map((filter) => filter(offer)).find(({ length }) => length > 0) ?? []
    : undefined;
}

/** A product's figure for a subject, in a unit that others can be ranked by. */
export function measureOf(
  subject: AskedAttribute,
  catalog: Catalog,
): (offer: Offer) => { header: string; unit: string; amount: number } | undefined {
  const { index, language } = catalog;
  const [header = ""] = headersFor(subject, [...index.headers, ...index.options.keys()], language);
  const [name = subject.text] = language.lists.topics[subject.topic ?? ""]?.headers ?? [];
  const measure = once((value) => {
    const words = language.words(value);
    // Hours, turns and the like have no scale, and are still ranked among figures in the same unit.
    const [other] = unitsIn(value, language);
    const [unit, amount] =
      figuresIn(words, language).find(({ amounts }) => amounts.length > 0)?.amounts[0] ??
      (other?.unit
        ? [other.unit, Number.parseFloat(words[other.from]?.key.replace(",", ".") ?? "")]
        : ["", Number(value)]);
    return value && !Number.isNaN(amount) ? { header: header || name, unit, amount } : undefined;
  });
  if (!header && index.entries.length <= MOST_READ)
    return ({ product }) => measure(factsOn(product, subject, language)[0]?.value ?? "");
  return ({ product, variants: [variant] }) =>
    measure(product.attributes?.[header] ?? variant?.attributes?.[header] ?? variant?.options?.[header] ?? "");
}

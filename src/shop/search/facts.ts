import { append, highest, preferring, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import { figuresIn } from "./figures.js";
import { findPhrase, type GoodsLanguage, typed } from "./goods-language.js";

/** An attribute that a customer asks about. With no topic, only the shop's own words can answer it. */
export interface Subject {
  /** As typed. */
  text: string;
  topic?: string;
}

/** What a product's data says. A sentence of its description has no header. */
export interface Fact {
  header?: string;
  value: string;
}

const MOST_FACTS_OF_TOPIC = 2;

/** A product's attributes, with those of its variants and its further options. */
export function attributesOf({ attributes = {}, variants }: Product): Required<Fact>[] {
  const values = new Map(Object.entries(attributes).map(([header, value]) => [header, [value]]));
  for (const variant of variants) {
    for (const [header, value] of Object.entries({ ...variant.attributes, ...variant.options })) append(values, header, value);
  }
  return [...values].map(([header, all]) => ({ header, value: unique(all).join(" / ") }));
}

/** The subjects that the tagged words ask about. The clause may say more exactly: "sạc" in "sạc đầy bao lâu". */
export function subjectsOf(tagged: string[], clause: string, language: GoodsLanguage): Subject[] {
  const all = language.read(clause);
  const inClause = language.asks(all);
  return tagged.flatMap((text): Subject[] => {
    const words = language.words(text);
    const from = findPhrase(all, words);
    const around = from < 0 ? [] : inClause.filter((ask) => ask.from < from + words.length && from < ask.to);
    const asks = around.length > 0 ? around : language.asks(words);
    // "ram mấy gb" asks one thing.
    const topics = unique(preferring(asks, ({ value }) => language.lists.topics[value]?.headers.length !== 0).map(({ value }) => value));
    return topics.length > 0 ? topics.map((topic) => ({ text, topic })) : [{ text }];
  });
}

/** The subjects in a clause that nobody tagged, outside the words that name the goods. */
export function subjectsIn(clause: string, naming: string[], headers: Iterable<string>, language: GoodsLanguage): Subject[] {
  const words = language.read(clause);
  const named = new Set(naming.flatMap((text) => language.words(text)).map(({ key }) => key));
  const isFree = (some: Word[]): boolean => !some.every(({ key }) => named.has(key));
  const isCompared = (at: number): boolean => language.is(words.slice(at, at + 1), "comparative", "superlative");
  // One short word without its diacritics is too easily another.
  const asks = language.asks(words).filter(({ from, to, exact }) => (exact || to - from > 1 || isCompared(to)) && isFree(words.slice(from, to)));
  const topical = preferring(asks, ({ value }) => language.lists.topics[value]?.headers.length !== 0);
  const own = [...headers].filter((header) => {
    const phrase = language.words(header);
    return !language.topicOf(header).topic && findPhrase(words, phrase) >= 0 && isFree(phrase) && !phrase.every((word) => language.isIdle(word));
  });
  return [...topical.map(({ from, to, value }) => ({ text: typed(clause, words.slice(from, to)), topic: value })), ...own.map((text) => ({ text }))];
}

/** Those of the headers that are about a subject, best first. */
export function headersFor({ text, topic }: Subject, headers: string[], language: GoodsLanguage): string[] {
  const said = language.words(text);
  const same = headers.filter((header) => language.words(header).length === said.length && findPhrase(language.words(header), said) === 0);
  if (!topic) return same.length > 0 ? same : headers.filter((header) => findPhrase(language.words(header), said) >= 0).slice(0, MOST_FACTS_OF_TOPIC);
  const rank = (header: string): number => Math.min(language.topicOf(header).rank, Number.MAX_SAFE_INTEGER);
  const ofTopic = (name: string): string[] =>
    preferring(headers.filter((header) => language.topicOf(header).topic === name), (header) => language.topicOf(header).rank < Infinity).sort((a, b) => rank(a) - rank(b));
  const parts = language.lists.topics[topic]?.parts.flatMap((part) => ofTopic(part).slice(0, 1)) ?? [];
  const own = unique([...ofTopic(topic).slice(0, MOST_FACTS_OF_TOPIC), ...parts]);
  // The shop's own header, said in full, beats what the lists make of its words.
  return same.some((header) => !own.includes(header)) ? same : own;
}

const sentencesIn = (text: string): string[] => text.split(/(?<=[.!?;])\s+|\n+/).map((each) => each.trim()).filter(Boolean);

/** What speaks of a subject outside the headers that are about it: another attribute, a sentence, or a figure in the name. */
function mentions(product: Product, subject: Subject, language: GoodsLanguage): Fact[] {
  const topic = language.lists.topics[subject.topic ?? ""];
  const said = language.words(subject.text);
  if (!topic && said.every((word) => language.isIdle(word))) return [];
  const synonyms = language.marks(said, "productSynonyms").filter(({ from, to }) => to - from === said.length).flatMap(({ value }) => language.synonyms.get(value) ?? []);
  const phrases = topic ? topic.headers.map((phrase) => language.words(phrase)) : [said, ...synonyms];
  const signs = topic?.signs.map((phrase) => language.words(phrase)) ?? [];
  // The lists have their diacritics, so a shop's word without them is another word: "vai" is not "vải".
  const has = (text: string, some: Word[][]): boolean => {
    const words = language.words(text);
    return some.some((phrase) => {
      const from = findPhrase(words, phrase);
      return from >= 0 && (!topic || phrase.length > 1 || words[from]?.text === phrase[0]?.text);
    });
  };
  const measures = (text: string): string[] => {
    const words = language.words(text);
    const figures = figuresIn(words, language).filter(({ amounts }) => topic?.units.includes(amounts[0]?.[0] ?? ""));
    return figures.map(({ from, to }) => typed(text, words.slice(from, to)));
  };
  // A topic's name in another attribute's value is seldom about it: "pin" among a promotion's gifts.
  const isFeature = !topic || (topic.units.length === 0 && topic.parts.length === 0);
  const other = attributesOf(product).find(({ header, value }) => isFeature && (!topic || language.topicOf(header).topic !== "promotion") && has(value, topic ? phrases.filter(({ length }) => length > 1) : phrases));
  if (other) return [other];
  const [figure, second] = measures(product.name);
  if (figure && !second) return [{ value: figure }];
  const strength = (text: string): number => (has(text, phrases) ? 2 : Number(has(text, signs) || measures(text).length > 0));
  const [sentence] = highest(sentencesIn(product.description).filter((each) => strength(each) > 0), strength);
  return sentence ? [{ value: sentence }] : [];
}

/** What a product's data says on a subject. Nothing, rather than something near it. */
export function factsOn(product: Product, subject: Subject, language: GoodsLanguage): Fact[] {
  const attributes = attributesOf(product);
  const headers = headersFor(subject, attributes.map(({ header }) => header), language);
  const own = headers.flatMap((header) => attributes.find((fact) => fact.header === header) ?? []);
  return own.length > 0 ? own : mentions(product, subject, language);
}

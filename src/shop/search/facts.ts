import { append, highest, preferring, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import { figuresIn } from "./figures.js";
import { findPhrase, type GoodsLanguage, typed } from "./goods-language.js";
import type { Subject } from "./subjects.js";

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
    for (const [header, value] of Object.entries({ ...variant.attributes, ...variant.options }))
      append(values, header, value);
  }
  return [...values].map(([header, all]) => ({ header, value: unique(all).join(" / ") }));
}

/** Those of the headers that are about a subject, best first. */
export function headersFor({ text, topic }: Subject, headers: string[], language: GoodsLanguage): string[] {
  const said = language.words(text);
  const same = headers.filter(
    (header) => language.words(header).length === said.length && findPhrase(language.words(header), said) === 0,
  );
  if (!topic)
    return same.length > 0
      ? same
      : headers.filter((header) => findPhrase(language.words(header), said) >= 0).slice(0, MOST_FACTS_OF_TOPIC);
  const rank = (header: string): number => Math.min(language.topicOf(header).rank, Number.MAX_SAFE_INTEGER);
  const ofTopic = (name: string): string[] =>
    preferring(
      headers.filter((header) => language.topicOf(header).topic === name),
      (header) => language.topicOf(header).rank < Infinity,
    ).sort((a, b) => rank(a) - rank(b));
  const parts = language.lists.topics[topic]?.parts.flatMap((part) => ofTopic(part).slice(0, 1)) ?? [];
  const own = unique([...ofTopic(topic).slice(0, MOST_FACTS_OF_TOPIC), ...parts]);
  // The shop's own header, said in full, beats what the lists make of its words.
  return same.some((header) => !own.includes(header)) ? same : own;
}

const sentencesIn = (text: string): string[] =>
  text
    .split(/(?<=[.!?;])\s+|\n+/)
    .map((each) => each.trim())
    .filter(Boolean);

/** What speaks of a subject outside the headers that are about it: another attribute, a sentence, or a figure in the name. */
function mentions(product: Product, subject: Subject, language: GoodsLanguage): Fact[] {
  const topic = language.lists.topics[subject.topic ?? ""];
  const said = language.words(subject.text);
  if (!topic && said.every((word) => language.isIdle(word))) return [];
  const synonyms = language
    .marks(said, "productSynonyms")
    .filter(({ from, to }) => to - from === said.length)
    .flatMap(({ value }) => language.synonyms.get(value) ?? []);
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
  const speaksOfIt = ({ header, value }: Required<Fact>): boolean => {
    if (!topic) return has(value, phrases);
    const own = language.topicOf(header).topic ?? "";
    if (own === "promotion") return false;
    // A screen's "120Hz" is its refresh rate, but a memory's "8GB" is not the storage.
    if (topic.units.length > 0) return language.lists.topics[own]?.units.length !== 0 && measures(value).length > 0;
    return (
      topic.parts.length === 0 &&
      has(
        value,
        phrases.filter(({ length }) => length > 1),
      )
    );
  };
  const other = attributesOf(product).find(speaksOfIt);
  if (other) return [other];
  const name = language.words(product.name);
  const place = topic ? -1 : findPhrase(name, said);
  // A word late in a name is a feature ("Inverter"), unless a no comes before it.
  if (place > 1 && !language.is(name.slice(place - 1, place), "no"))
    return [{ header: subject.text, value: language.lists.cues.yes?.[0] ?? "" }];
  const [figure, second] = measures(product.name);
  if (figure && !second) return [{ value: figure }];
  const strength = (text: string): number =>
    has(text, phrases) ? 2 : Number(has(text, signs) || measures(text).length > 0);
  const [sentence] = highest(
    sentencesIn(product.description).filter((each) => strength(each) > 0),
    strength,
  );
  return sentence ? [{ value: sentence }] : [];
}

/** What a product's data says on a subject. Nothing, rather than something near it. */
export function factsOn(product: Product, subject: Subject, language: GoodsLanguage): Fact[] {
  const attributes = attributesOf(product);
  const headers = headersFor(
    subject,
    attributes.map(({ header }) => header),
    language,
  );
  const own = headers.flatMap((header) => attributes.find((fact) => fact.header === header) ?? []);
  return own.length > 0 ? own : mentions(product, subject, language);
}

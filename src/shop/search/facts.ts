import { highest, preferring, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import { holds } from "../../language/spans.js";
import { amountOf, unitsIn } from "./amounts.js";
import { figuresIn } from "./figures.js";
import { asTyped, findPhrase, type GoodsLanguage } from "./goods-language.js";
import { attributesOf, type Fact, type Statement, sentencesOf, statementsIn } from "./statements.js";
import type { AskedAttribute } from "./subjects.js";

type Topic = GoodsLanguage["lists"]["topics"][string];

const MOST_FACTS_OF_TOPIC = 2;

/** Those of the headers that are about a subject, best first. */
export function headersFor({ text, topic }: AskedAttribute, headers: string[], language: GoodsLanguage): string[] {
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

/** The option that "mùi" or "vị" asks for, where the shop has called it something else: "Phân loại". */
function optionMeant({ variants }: Product, { text }: AskedAttribute, language: GoodsLanguage): string[] {
  if (!language.is(language.words(text), "choice")) return [];
  return Object.keys(variants[0]?.options ?? {}).filter(
    (name) =>
      language.is(language.words(name), "choice", "anyOption") &&
      variants.every(({ options }) => !/\d/.test(options?.[name] ?? "")),
  );
}

/** Where each of the listed phrases ends in a text. A shop's word without their diacritics is another: "vai" is not "vải". */
function endsOf(phrases: string[], text: string, language: GoodsLanguage): number[] {
  const words = language.words(text);
  return phrases.flatMap((each) => {
    const phrase = language.words(each);
    const from = findPhrase(words, phrase);
    return from >= 0 && (phrase.length > 1 || words[from]?.text === phrase[0]?.text) ? from + phrase.length : [];
  });
}

/** The figures in a text that are in a unit of the topic's own. */
function figuresOf({ units }: Topic, text: string, language: GoodsLanguage): string[] {
  const words = language.words(text);
  return figuresIn(words, language)
    .filter(({ amounts }) => units.includes(amounts[0]?.[0] ?? ""))
    .map(({ from, to }) => asTyped(text, words.slice(from, to)));
}

/** Whether a text names the topic and goes straight on to a figure for it: "tải tối đa 6kg", but not "dài ngón". */
function measuresIt({ headers, signs, measures, alone }: Topic, text: string, language: GoodsLanguage): boolean {
  const words = language.words(text);
  if (words.length === 1 && alone.includes(unitsIn(text, language)[0]?.unit ?? "")) return true;
  const { units } = amountOf("", measures, language);
  const bridges = language.cues(words, "beforeFigure");
  const figures = unitsIn(text, language).filter(({ unit }) => units.includes(unit));
  const isBridged = (word: Word, at: number): boolean =>
    /^\d/.test(word.key) || bridges.some((span) => holds(span, at));
  return endsOf([...headers, ...signs], text, language).some((end) =>
    figures.some(({ from }) => from >= end && words.slice(end, from).every((word, at) => isBridged(word, end + at))),
  );
}

/** What speaks of a topic outside the headers that are about it: another attribute, a figure in the name, or a sentence. */
function mentionsOfTopic(product: Product, topic: Topic, language: GoodsLanguage): Fact[] {
  const has = (text: string, phrases: string[]): boolean => endsOf(phrases, text, language).length > 0;
  const longer = (phrases: string[]): string[] => phrases.filter((phrase) => phrase.includes(" "));
  const attributes = attributesOf(product).filter(({ header }) => language.topicOf(header).topic !== "promotion");
  if (topic.measures.length > 0) {
    const statements = statementsIn([...attributes, ...sentencesOf(product), { value: product.name }]);
    const told = ({ text, fact }: Statement): Fact =>
      fact.header || fact.value === product.name ? fact : { value: text };
    return statements
      .filter(({ text }) => measuresIt(topic, text, language))
      .slice(0, 1)
      .map(told);
  }
  const other = attributes.find(({ header, value }) => {
    const own = language.lists.topics[language.topicOf(header).topic ?? ""];
    // A screen's "120Hz" is its refresh rate, but a memory's "8GB" is not the storage.
    if (topic.units.length > 0) return own?.units.length !== 0 && figuresOf(topic, value, language).length > 0;
    return topic.parts.length === 0 && (has(value, longer(topic.headers)) || has(header, longer(topic.signs)));
  });
  if (other) return [other];
  const [figure, second] = figuresOf(topic, product.name, language);
  if (figure && !second) return [{ value: figure }];
  const strength = ({ value }: Fact): number =>
    has(value, topic.headers) ? 2 : Number(has(value, topic.signs) || figuresOf(topic, value, language).length > 0);
  return highest(sentencesOf(product).filter(strength), strength).slice(0, 1);
}

/** What has the customer's own words, or a synonym of them. */
function mentionsOfWords(product: Product, text: string, language: GoodsLanguage): Fact[] {
  const said = language.words(text);
  if (said.every((word) => language.isIdle(word))) return [];
  const synonyms = language
    .marks(said, "productSynonyms")
    .filter(({ from, to }) => to - from === said.length)
    .flatMap(({ value }) => language.synonyms.get(value) ?? []);
  const hasThem = ({ value }: Fact): boolean =>
    [said, ...synonyms].some((phrase) => findPhrase(language.words(value), phrase) >= 0);
  const other = attributesOf(product).find(hasThem);
  if (other) return [other];
  const name = language.words(product.name);
  const place = findPhrase(name, said);
  // A word late in a name is a feature ("Inverter"), unless a no comes before it.
  if (place > 1 && !language.is(name.slice(place - 1, place), "no"))
    return [{ header: text, value: language.lists.cues.yes?.[0] ?? "" }];
  return sentencesOf(product).filter(hasThem).slice(0, 1);
}

/** What a product's data says on a subject. Nothing, rather than something near it. */
export function factsOn(product: Product, subject: AskedAttribute, language: GoodsLanguage): Fact[] {
  const attributes = attributesOf(product);
  const own = headersFor(
    subject,
    attributes.map(({ header }) => header),
    language,
  );
  const headers = own.length > 0 ? own : optionMeant(product, subject, language);
  if (headers.length > 0) return headers.flatMap((header) => attributes.find((fact) => fact.header === header) ?? []);
  const topic = language.lists.topics[subject.topic ?? ""];
  return topic ? mentionsOfTopic(product, topic, language) : mentionsOfWords(product, subject.text, language);
}

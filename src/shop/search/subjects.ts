import { preferring, unique } from "../../domain/lists.js";
import type { Span, Word } from "../../domain/reading.js";
import { holds, outermost, overlap, within } from "../../language/spans.js";
import { amountsAsked } from "./amounts.js";
import { asTyped, findPhrase, type GoodsLanguage } from "./goods-language.js";

/** An attribute that a customer asks about. With no topic, only the shop's own words can answer it. */
export interface AskedAttribute {
  /** As typed. */
  text: string;
  topic?: string;
}

/** The subjects that the tagged words ask about. The clause may say more exactly: "sạc" in "sạc đầy bao lâu". */
export function subjectsOf(tagged: string[], clause: string, language: GoodsLanguage): AskedAttribute[] {
  const all = language.read(clause);
  const inClause = language.asks(all);
  return tagged.flatMap((text): AskedAttribute[] => {
    const words = language.words(text);
    const from = findPhrase(all, words);
    const around = from < 0 ? [] : inClause.filter((ask) => ask.from < from + words.length && from < ask.to);
    const asks = around.length > 0 ? around : language.asks(words);
    // "ram mấy gb" asks one thing.
    const topics = unique(
      preferring(asks, ({ value }) => language.lists.topics[value]?.headers.length !== 0).map(({ value }) => value),
    );
    if (topics.length === 0) return [{ text }];
    // The rest of "màn hình cảm ứng" is a question of its own, which the screen's size does not answer.
    const spans = [
      ...language.asks(words),
      ...around.map((ask) => ({ from: ask.from - from, to: ask.to - from })),
      ...language.cues(words, "more", "less", "idle", "details", "filler"),
    ];
    const rest = words.filter((word, at) => !/\d/.test(word.key) && !spans.some((span) => holds(span, at)));
    // One word before a topic's name only counts it: "khe sim".
    const isTelling = rest.some((word) => !language.isIdle(word)) && (rest.length > 1 || rest[0] !== words[0]);
    const others = isTelling ? [{ text: rest.map((word) => word.text).join(" ") }] : [];
    // A longer phrase around the tagged word names another attribute: "nâng [ram]".
    const wider = around.find((ask) => ask.from < from && ask.to >= from + words.length);
    const said = wider ? asTyped(clause, all.slice(wider.from, wider.to)) : text;
    return [...topics.map((topic) => ({ text: said, topic })), ...others];
  });
}

/** Without its diacritics "đôi nào" reads as "đời nào", which asks for the year. */
const picksOne = (words: Word[], language: GoodsLanguage): boolean =>
  language.is(words.slice(0, 1), "anyGoods") && language.is(words.slice(1), "which");

/** Where the words say one of the shop's headers that no topic covers. "mấy ngăn" says "Số ngăn", and "đế gì" "Loại đế". */
export function headersSaid(
  words: Word[],
  headers: Iterable<string>,
  language: GoodsLanguage,
): (Span & { header: string })[] {
  const said = [...headers].flatMap((header) => {
    if (language.topicOf(header).rank !== Infinity) return [];
    const whole = language.words(header.replace(/\(.*\)/, ""));
    const from = findPhrase(words, whole);
    if (from >= 0) return whole.every((word) => language.isIdle(word)) ? [] : { from, to: from + whole.length, header };
    const [first, rest] = [whole.slice(0, 1), whole.slice(1)];
    const at = language.is(first, "countOf", "sortOf") ? findPhrase(words, rest) : -1;
    if (at < 0) return [];
    const isAsked = language.is(first, "countOf")
      ? language.cues(words, "howMany").some(({ to }) => to === at)
      : language.cues(words, "what").some(({ from: start }) => start === at + rest.length);
    return isAsked ? { from: at, to: at + rest.length, header } : [];
  });
  return outermost(said);
}

/** The subjects in a clause that nobody tagged, outside the words that name the goods. */
export function subjectsIn(
  clause: string,
  naming: string[],
  headers: Iterable<string>,
  language: GoodsLanguage,
): AskedAttribute[] {
  const words = language.read(clause);
  const named = naming.map((text) => {
    const name = language.words(text);
    const from = findPhrase(words, name);
    return { from, to: from + name.length };
  });
  const isFree = (span: Span): boolean => !named.some((name) => name.from >= 0 && overlap(name, span));
  const isCompared = (at: number): boolean => language.is(words.slice(at, at + 1), "comparative", "superlative");
  const kinds = amountsAsked(clause, language).flatMap(({ measures }) => measures);
  const isMeasured = (topic: string): boolean =>
    Boolean(language.lists.topics[topic]?.measures.some((kind) => kinds.includes(kind)));
  // One short word without its diacritics is too easily another.
  const asks = language
    .asks(words)
    .filter(({ from, to, exact, value }) => exact || to - from > 1 || isCompared(to) || isMeasured(value))
    .filter(isFree)
    .filter(({ from, to, exact }) => exact || !picksOne(words.slice(from, to), language));
  const own = headersSaid(words, headers, language).filter(isFree);
  // The shop's own header, said in full, beats the topic that a part of it names: "hương cuối".
  const isInOwn = (ask: Span): boolean => own.some((header) => within(ask, header));
  const topical = preferring(asks, ({ value }) => language.lists.topics[value]?.headers.length !== 0).filter(
    (ask) => !isInOwn(ask),
  );
  return [
    ...topical.map(({ from, to, value }) => ({ text: asTyped(clause, words.slice(from, to)), topic: value })),
    ...own.map(({ header }) => ({ text: header })),
  ];
}

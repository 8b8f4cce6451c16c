import { highest, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import { type Amount, gives, measuresOf, SHARE, TIME, unitsIn } from "./amounts.js";
import { factsOn } from "./facts.js";
import { findPhrase, type GoodsLanguage } from "./goods-language.js";
import type { Inquiry } from "./inquiry.js";
import { attributesOf, distinct, type Fact, type Statement, sentencesOf, statementsIn } from "./statements.js";
import type { Subject } from "./subjects.js";

/** What a product's data has for a question. */
export interface Finding {
  /** The answer. */
  facts: Fact[];
  /** What was asked and is not stated, as typed. */
  unknown: string[];
  /** What lies near the question and does not answer it. */
  near: Fact[];
}

const MOST_FACTS = 3;
/** The topics that say how to do something. */
const INSTRUCTIONS = ["directions", "care"];

const sharedBy = (text: string, words: Word[], language: GoodsLanguage): Word[] =>
  words.filter((word) => findPhrase(language.words(text), [word]) >= 0);

const best = (statements: Statement[], score: (statement: Statement) => number): Fact[] =>
  distinct(highest(statements, score).map(({ fact }) => fact)).slice(0, MOST_FACTS);

function allStatements(product: Product, language: GoodsLanguage): Statement[] {
  const attributes = attributesOf(product).filter(({ header }) => language.topicOf(header).topic !== "promotion");
  return statementsIn([...attributes, ...sentencesOf(product)]);
}

/** "47Wh" is no answer to "pin mấy tiếng", while a figure with no known unit may be. */
function mayGive({ value }: Fact, amount: Amount, language: GoodsLanguage): boolean {
  const isOfOtherKind = unitsIn(value, language).some(({ unit }) => measuresOf(unit, language).length > 0);
  return gives(value, amount, language) || (/\d/.test(value) && !isOfOtherKind);
}

/** Whether the unit alone leaves open what is measured, as months, kilograms and percent do. */
function isAmbiguous({ text, measures }: Amount, { words, subjects }: Inquiry, { lists }: GoodsLanguage): boolean {
  const isShared = (kind: string): boolean =>
    kind === SHARE || Object.values(lists.topics).some((topic) => topic.measures.includes(kind));
  // A topic that found nothing, and is more than the unit's own name, is not answered by another figure in that unit.
  const isOfTopic = subjects.some((subject) => {
    const topic = lists.topics[subject.topic ?? ""];
    return topic?.headers.length && (topic.units.length > 0 || !text.includes(subject.text));
  });
  return measures.includes(TIME) || (measures.some(isShared) && words.length > 0) || (measures.length > 0 && isOfTopic);
}

/** What has a figure in the unit asked for, and is not plainly of something else. */
function byAmount(product: Product, amount: Amount, inquiry: Inquiry, language: GoodsLanguage): Fact[] {
  const { words } = inquiry;
  const needsWords = isAmbiguous(amount, inquiry, language);
  const score = ({ text }: Statement): number => sharedBy(text, words, language).length;
  const isFit = (statement: Statement): boolean =>
    gives(statement.text, amount, language) && (!needsWords || score(statement) > 0);
  const stated = allStatements(product, language).filter(isFit);
  return best(stated.length > 0 ? stated : statementsIn([{ value: product.name }]).filter(isFit), score);
}

/** What has most of the question's own words, and something of each subject that is otherwise unknown. */
function byWords(product: Product, { words, isHowTo }: Inquiry, unknown: string[], language: GoodsLanguage): Fact[] {
  const score = ({ text }: Statement): number => sharedBy(text, words, language).length;
  const least = Math.max(Math.floor(words.length / 2) + 1, isHowTo ? 2 : 1);
  const touchesAll = ({ text }: Statement): boolean =>
    unknown.every((subject) => sharedBy(text, language.words(subject), language).length > 0);
  return best(
    allStatements(product, language).filter((statement) => score(statement) >= least && touchesAll(statement)),
    score,
  );
}

const factsOnAll = (product: Product, subjects: Subject[], language: GoodsLanguage): Fact[] =>
  distinct(subjects.flatMap((subject) => factsOn(product, subject, language)));

const firstFound = (...ways: (() => Fact[])[]): Fact[] =>
  ways.reduce<Fact[]>((facts, way) => (facts.length > 0 ? facts : way()), []);

/** The facts that answer a single question, given those of its subjects that the data has nothing on. */
function answerTo(product: Product, inquiry: Inquiry, unknown: string[], language: GoodsLanguage): Fact[] {
  const { subjects, untagged, amounts } = inquiry;
  const isCovered = unknown.length === 0;
  const on = (some: Subject[]): Fact[] => factsOnAll(product, some, language);
  const fromWords = (): Fact[] => byWords(product, inquiry, unknown, language);
  if (inquiry.isHowTo)
    return firstFound(() => on(subjects.filter(({ topic = "" }) => INSTRUCTIONS.includes(topic))), fromWords);
  const [amount] = amounts;
  if (amount?.measures.length) {
    const fits = (fact: Fact): boolean =>
      isCovered ? mayGive(fact, amount, language) : gives(fact.value, amount, language);
    return firstFound(
      () => on(subjects.some(({ topic }) => topic) ? subjects : [...subjects, ...untagged]).filter(fits),
      () => byAmount(product, amount, inquiry, language),
    );
  }
  return firstFound(
    () => (isCovered ? on(subjects) : []),
    () => distinct(amounts.flatMap((each) => byAmount(product, each, inquiry, language))),
    fromWords,
    () =>
      on(untagged.filter(({ text }) => language.is(language.words(text), "contents"))).filter(({ header }) => header),
  );
}

/** A question is answered whole or not at all: the size of a screen says nothing of its brightness. */
export function findingFor(product: Product, inquiry: Inquiry, language: GoodsLanguage): Finding {
  const { subjects, isHowTo, isSeveral } = inquiry;
  const near = isHowTo ? [] : factsOnAll(product, subjects, language);
  const known = subjects.filter((subject) => factsOn(product, subject, language).length > 0).map(({ text }) => text);
  const unknown = unique(subjects.map(({ text }) => text).filter((text) => !known.includes(text)));
  if (isSeveral && near.length > 0) return { facts: near, unknown, near: [] };
  const facts = answerTo(product, inquiry, unknown, language);
  return facts.length > 0 ? { facts, unknown: [], near: [] } : { facts, unknown, near };
}

/** A yes or a no, where a fact says or denies the question's very words. "Ít bụi" does neither for "có bụi không". */
export function verdictOf(
  fact: Fact,
  { words, wantsYesOrNo }: Inquiry,
  language: GoodsLanguage,
): "yes" | "no" | undefined {
  if (!wantsYesOrNo || words.length === 0) return undefined;
  const verdicts = statementsIn([{ value: fact.value }]).flatMap(({ text }) => {
    const all = language.words(text);
    const from = findPhrase(all, words);
    if (from < 0) return [];
    const [before, after] = [all.slice(0, from), all.slice(from + words.length)];
    if (language.marks(after, "negator").length > 0) return "unclear";
    if (language.is(before, "no")) return "no";
    return before.length === 0 || language.is(before, "having") ? "yes" : "unclear";
  });
  const [verdict, other] = unique(verdicts);
  return other || verdict === "unclear" ? undefined : verdict;
}

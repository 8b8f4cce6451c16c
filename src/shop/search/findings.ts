import { highest, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import { type AskedAmount, givesAmount, measuresOf, SHARE, TIME, unitsIn } from "./amounts.js";
import { factsOn } from "./facts.js";
import { findPhrase, type GoodsLanguage } from "./goods-language.js";
import type { Inquiry } from "./inquiry.js";
import { type FactMention, mentionsIn, shareOf, touchesIn, weightOf } from "./mentions.js";
import { type Point, weightyPoints } from "./points.js";
import { attributesOf, distinct, type Fact, factsOf, statementsIn } from "./statements.js";
import type { AskedAttribute } from "./subjects.js";
import { counts, isElsewhere, isOnWorkAsked, supports } from "./support.js";

/** What a product's data has for a question. */
export interface FactsFound {
  /** The answer. */
  facts: Fact[];
  /** What was asked and is not stated, as typed. */
  unknown: string[];
  /** What lies near the question and does not answer it. */
  near: Fact[];
}

const MOST_FACTS = 3;
/** The topics that say how to do something, or what the goods will stand. */
const INSTRUCTIONS = ["directions", "care", "waterproof", "load", "heat"];
const LIFETIME: AskedAttribute = { text: "", topic: "lifetime" };

/** In words. What is said in so few is about its first word. */
const LONGEST_TERSE = 8;
/** Among more facts than this, one syllable turns up somewhere by chance. */
const FEW_FACTS = 25;
const NEARLY_ALL = 0.7;
const BARE_FIGURE = /(?<![\p{L}\d-])\d[\d.,x×]*(?![\p{L}\d])/u;
/** In words, on either side of the "hay". */
const LONGEST_CHOICE = 3;

const isTelling = ({ touches }: FactMention): boolean => touches.some((touch) => touch.isTelling);

const best = (mentions: FactMention[]): Fact[] =>
  distinct(highest(mentions, ({ weight }) => weight).map(({ fact }) => fact)).slice(0, MOST_FACTS);

/** "47Wh" is no answer to "pin mấy tiếng", nor is a model's number, while a figure with no known unit may be. */
function mayGive({ value }: Fact, amount: AskedAmount, language: GoodsLanguage): boolean {
  const isOfOtherKind = unitsIn(value, language).some(({ unit }) => measuresOf(unit, language).length > 0);
  return givesAmount(value, amount, language) || (BARE_FIGURE.test(value) && !isOfOtherKind);
}

/** Whether the unit alone leaves open what is measured, as months, kilograms and percent do. */
function isAmbiguous(
  { text, measures, isCount }: AskedAmount,
  { points, subjects }: Inquiry,
  { lists }: GoodsLanguage,
): boolean {
  const isShared = (kind: string): boolean =>
    kind === SHARE || Object.values(lists.topics).some((topic) => topic.measures.includes(kind));
  // A topic that found nothing, and is more than the unit's own name, is not answered by another figure in that unit.
  const isOfTopic = subjects.some((subject) => {
    const topic = lists.topics[subject.topic ?? ""];
    return topic?.headers.length && (topic.units.length > 0 || !text.includes(subject.text));
  });
  const isApart = ({ topic, text: said }: AskedAttribute): boolean =>
    topic !== undefined && !text.includes(said) && !said.includes(text.split(" ").at(-1) ?? "");
  return (
    Boolean(isCount && subjects.some(isApart)) ||
    measures.includes(TIME) ||
    (measures.some(isShared) && weightyPoints(points).length > 0) ||
    (measures.length > 0 && isOfTopic)
  );
}

/** What has a figure in the unit asked for, and is not plainly of something else. */
function byAmount(product: Product, amount: AskedAmount, inquiry: Inquiry, language: GoodsLanguage): Fact[] {
  const needsWords = isAmbiguous(amount, inquiry, language);
  const points = inquiry.points.filter(({ words }) => !amount.units.includes(words[0]?.key ?? ""));
  const among = (facts: Fact[]): FactMention[] =>
    statementsIn(facts).flatMap(({ text, fact }) => {
      if (!givesAmount(text, amount, language)) return [];
      const touches = touchesIn(text, points, language);
      return needsWords && touches.length === 0 ? [] : { fact, touches, weight: weightOf(touches) };
    });
  const stated = among(factsOf(product, language));
  return best(stated.length > 0 ? stated : among([{ value: product.name }]));
}

/** The attribute that is named for the count: "Số người chơi" for "mấy người". */
const byCount = (product: Product, amount: AskedAmount, language: GoodsLanguage): Fact[] =>
  attributesOf(product).filter(
    (fact) => language.is(language.words(fact.header).slice(0, 1), "countOf") && counts(fact, amount, language),
  );

/** "Dây da" answers "có dây kim loại không", and "không có nướng" answers "nướng gà được không". */
function isOnHead({ fact, touches }: FactMention, points: Point[], language: GoodsLanguage): boolean {
  const [head, ...rest] = weightyPoints(points);
  const isOnePhrase = rest.every(({ from }, at) => from === (rest[at - 1] ?? head)?.to) && rest.length <= 2;
  const stretch = statementsIn([fact]).find(({ text }) => head && touchesIn(text, [head], language).length > 0);
  const isTerse = !fact.header && stretch !== undefined && language.words(stretch.text).length <= LONGEST_TERSE;
  return isOnePhrase && isTerse && rest.every(({ words }) => words.length === 1) && touches.length > 0;
}

/** The mentions that are more than chance: in a long description, one syllable turns up somewhere. */
function mentionsOf(product: Product, points: Point[], language: GoodsLanguage): FactMention[] {
  const facts = factsOf(product, language);
  const needsMore = facts.length > FEW_FACTS || weightyPoints(points).length === 0;
  return mentionsIn(facts, points, language).filter((mention) => !needsMore || isTelling(mention));
}

function coversMost(mention: FactMention, points: Point[]): boolean {
  const share = shareOf(mention.touches, points);
  const missesPhrase = weightyPoints(points).some(
    (point) => point.alike.length > 0 && !mention.touches.some((touch) => touch.point === point),
  );
  return share > 0.5 || (share === 0.5 && isTelling(mention) && !missesPhrase);
}

/** What a product's data says in so many words of nearly all these points. */
export const factsCovering = (product: Product, points: Point[], language: GoodsLanguage): Fact[] =>
  best(mentionsOf(product, points, language).filter(({ touches }) => shareOf(touches, points) > NEARLY_ALL));

/** What speaks of the question's own words, and of each subject that is otherwise unknown. */
function byWords(product: Product, inquiry: Inquiry, unknown: string[], language: GoodsLanguage): Fact[] {
  const { points, isHowTo } = inquiry;
  // In "bàn phím chất liệu gì" it is the material that must be spoken of.
  const coreOf = (words: Word[]): Word[] => {
    const asks = language.asks(words).flatMap(({ from, to }) => words.slice(from, to));
    return asks.length > 0 ? asks : words;
  };
  const touchesAll = ({ touches }: FactMention): boolean =>
    unknown
      .map((subject) => coreOf(language.words(subject)))
      .every((core) => touches.some(({ point }) => point.words.some((word) => findPhrase(core, [word]) >= 0)));
  const answers = (mention: FactMention): boolean =>
    isHowTo
      ? isTelling(mention) && coversMost(mention, points)
      : coversMost(mention, points) || isOnHead(mention, points, language);
  const mentions = mentionsOf(product, points, language).filter(({ fact }) => !isElsewhere(fact, inquiry, language));
  return best(mentions.filter((mention) => touchesAll(mention) && answers(mention)));
}

const factsOnAll = (product: Product, subjects: AskedAttribute[], language: GoodsLanguage): Fact[] =>
  distinct(subjects.flatMap((subject) => factsOn(product, subject, language)));

/** Whether the facts are on the topic and still not on what is asked: the size of a memory does not say if it can be enlarged. */
function isTwisted(facts: Fact[], { twists }: Inquiry, language: GoodsLanguage): boolean {
  // A figure is answered by the product's own, whichever that is.
  const words = twists.filter(({ quantity }) => !quantity);
  return words.length > 0 && mentionsIn(facts, words, language).length === 0;
}

const asksOnlyHowLong = ({ amounts: [amount], subjects, points }: Inquiry): boolean =>
  Boolean(amount?.measures.includes(TIME)) &&
  subjects.length === 0 &&
  weightyPoints(points).every(({ quantity }) => quantity);

/** "màn 60 hay 120Hz" asks for the one attribute that goes by that unit, where the subject's own figure is in another. */
function byQuotedUnit(product: Product, { points, subjects }: Inquiry, language: GoodsLanguage): Fact[] {
  const stated = factsOnAll(product, subjects, language).flatMap(({ value }) => unitsIn(value, language));
  const units = points
    .flatMap(({ quantity }) => quantity?.unit ?? [])
    .filter((unit) => !stated.some((each) => each.unit === unit));
  const topics = Object.entries(language.lists.topics).filter(
    ([, topic]) => topic.units.length === 1 && units.includes(topic.units.join()),
  );
  const facts = factsOnAll(
    product,
    topics.map(([topic]) => ({ text: "", topic })),
    language,
  );
  return stated.length > 0 ? facts.filter(({ header }) => header) : [];
}

/** A header that adds to a subject's name only words that the question has too: "RAM tối đa" for "ram lên tối đa bao nhiêu". */
function byFullerHeader(product: Product, { subjects, words }: Inquiry, language: GoodsLanguage): Fact[] {
  return attributesOf(product).filter(({ header }) => {
    const own = language.words(header);
    const isFuller = ({ text }: AskedAttribute): boolean =>
      own.length > language.words(text).length + 1 && findPhrase(own, language.words(text)) >= 0;
    return subjects.some(isFuller) && own.every((word) => findPhrase(words, [word]) >= 0);
  });
}

/** "bìa cứng hay bìa mềm" is answered by what says either. */
function byChoice(product: Product, { points, choiceAt, subjects }: Inquiry, language: GoodsLanguage): Fact[] {
  if (choiceAt === undefined) return [];
  const isOffered = ({ from, to }: Point): boolean => Math.max(from - choiceAt, choiceAt - to + 1) <= LONGEST_CHOICE;
  const own = factsOnAll(product, subjects, language);
  const saysOne = ({ fact, touches }: FactMention): boolean =>
    touchesIn(fact.value, points.filter(isOffered), language).length > 0 &&
    (touches.length > 1 || touches.some((touch) => touch.isTelling) || distinct([...own, fact]).length === own.length);
  return best(mentionsIn(factsOf(product, language), points, language).filter(saysOne));
}

const firstFound = (...ways: (() => Fact[])[]): Fact[] =>
  ways.reduce<Fact[]>((facts, way) => (facts.length > 0 ? facts : way()), []);

/** The facts that answer a single question, given those of its subjects that the data has nothing on. */
function answerTo(product: Product, inquiry: Inquiry, unknown: string[], language: GoodsLanguage): Fact[] {
  const { subjects, untagged, amounts } = inquiry;
  const isCovered = unknown.length === 0;
  const on = (some: AskedAttribute[]): Fact[] => factsOnAll(product, some, language);
  const isSupported = (fact: Fact): boolean => supports(fact, product, inquiry, language);
  const withdrawn = subjects.filter((subject) => !on([subject]).some(isSupported)).map(({ text }) => text);
  const fromWords = (): Fact[] => byWords(product, inquiry, withdrawn, language);
  const firstSupported = (...ways: (() => Fact[])[]): Fact[] =>
    firstFound(...ways.map((way) => () => way().filter(isSupported)));
  if (inquiry.isHowTo)
    return firstSupported(() => on(subjects.filter(({ topic = "" }) => INSTRUCTIONS.includes(topic))), fromWords);
  const [amount] = amounts;
  if (amount?.measures.length) {
    const fits = (fact: Fact): boolean =>
      isCovered ? mayGive(fact, amount, language) : givesAmount(fact.value, amount, language);
    // "màn bao nhiêu Hz" asks for the refresh rate.
    const ownsUnit = ({ topic = "" }: AskedAttribute): boolean =>
      language.lists.topics[topic]?.units.join() === amount.units.at(-1);
    return firstSupported(
      () => byFullerHeader(product, inquiry, language).filter(fits),
      () => on(subjects.some(({ topic }) => topic) ? subjects : [...subjects, ...untagged]).filter(fits),
      () => on(untagged.filter(ownsUnit)).filter(({ value }) => givesAmount(value, amount, language)),
      () => byAmount(product, amount, inquiry, language),
      () => (asksOnlyHowLong(inquiry) ? on([LIFETIME]).filter(({ header }) => header) : []),
    );
  }
  return firstSupported(
    () => byFullerHeader(product, inquiry, language),
    () =>
      on(untagged.filter(({ text }) => language.is(language.words(text), "contents"))).filter(({ header }) => header),
    () => byQuotedUnit(product, inquiry, language),
    () => (isCovered && !isTwisted(on(subjects), inquiry, language) ? on(subjects) : []),
    () => distinct(amounts.flatMap((each) => byAmount(product, each, inquiry, language))),
    () => (amount?.isCount ? byCount(product, amount, language) : []),
    () => (subjects.length > 0 && isCovered && isTwisted(fromWords(), inquiry, language) ? [] : fromWords()),
    () => byChoice(product, inquiry, language),
  );
}

/** A question is answered whole or not at all: the size of a screen says nothing of its brightness. */
export function findingFor(product: Product, inquiry: Inquiry, language: GoodsLanguage): FactsFound {
  const { subjects, isHowTo, isSeveral } = inquiry;
  const isOnWork = (fact: Fact): boolean => isOnWorkAsked(fact, inquiry, language);
  const near = isHowTo ? [] : factsOnAll(product, subjects, language).filter(isOnWork);
  const known = subjects.filter((subject) => factsOn(product, subject, language).length > 0).map(({ text }) => text);
  const unknown = unique(subjects.map(({ text }) => text).filter((text) => !known.includes(text)));
  if (isSeveral && near.length > 0) return { facts: near, unknown, near: [] };
  const facts = answerTo(product, inquiry, unknown, language);
  if (facts.length > 0) return { facts, unknown: [], near: [] };
  const mentions = mentionsOf(product, inquiry.points, language).filter(
    (mention) => isOnWork(mention.fact) && (isTelling(mention) || mention.touches.some(({ point }) => !point.isLight)),
  );
  return {
    facts,
    unknown,
    near: isHowTo
      ? []
      : firstFound(
          () => distinct([...best(mentions.filter(isTelling)), ...near]),
          () => best(mentions),
        ),
  };
}

/** A yes or a no, where a fact says or denies the question's very words. "Ít bụi" does neither for "có bụi không". */
export function verdictOf(
  fact: Fact,
  { points, wantsYesOrNo }: Inquiry,
  language: GoodsLanguage,
): "yes" | "no" | undefined {
  const words = weightyPoints(points).flatMap((point) => point.words);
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

import { sum } from "../../../domain/lists.js";
import type { ExcerptIndex, Indexed } from "../excerpt-index.js";
import { holdsFigure } from "../figures.js";
import type { Idea, Question } from "../question.js";

export type Features = Record<string, number>;
type Ids = Set<string>;

export interface Candidate {
  excerpt: Indexed;
  features: Features;
}

const hasAny = (ids: string[], text: Ids): boolean => ids.some((id) => text.has(id));
const says = (text: Ids, { ids }: Idea): boolean => hasAny(ids, text);
const weightOf = (ideas: Idea[]): number => sum(ideas.map(({ rarity }) => rarity));
const rarest = (ideas: Idea[]): number => Math.max(0, ...ideas.map(({ rarity }) => rarity));
const isPhrase = ({ kind }: Idea): boolean => kind !== "word";
const isWord = ({ kind }: Idea): boolean => kind === "word";

/** How much of an idea a text has, from 0 to 1. */
function cover(text: Ids, idea: Idea): number {
  if (says(text, idea)) return 1;
  return idea.parts.filter((ids) => hasAny(ids, text)).length / (idea.parts.length + 1);
}

const shareOf = (ideas: Idea[], text: Ids): number =>
  sum(ideas.map((idea) => idea.rarity * cover(text, idea))) / (weightOf(ideas) || 1);
const found = (ideas: Idea[], text: Ids): number => Math.sqrt(weightOf(ideas.filter((idea) => says(text, idea))));

/** How much of the question the excerpt has, and where, and what it leaves out. */
function coverage({ ideas, pairs }: Question, { ids }: Indexed, index: ExcerptIndex): Features {
  const points = ideas.filter(({ role }) => role === "point");
  const asked = ideas.filter(({ role }) => role === "point" || role === "topic");
  const missed = points.filter((idea) => !says(ids.context, idea));
  const lacking = (some: Idea[]): number => Math.sqrt(sum(some.map((idea) => idea.rarity * (1 - cover(ids.context, idea)))));
  const pairsIn = (text: Ids): number => Math.sqrt(sum(pairs.filter((id) => text.has(id)).map((id) => index.rarity(id))));
  return {
    shareInFocus: shareOf(asked, ids.focus),
    shareInHeading: shareOf(asked, ids.heading),
    shareInContext: shareOf(asked, ids.context),
    shareInPassage: shareOf(asked, ids.passage),
    shareOfPoints: shareOf(points, ids.context),
    phrasesInFocus: found(points.filter(isPhrase), ids.focus),
    phrasesInContext: found(points.filter(isPhrase), ids.context),
    wordsInContext: found(points.filter(isWord), ids.context),
    pointsInBody: found(points, ids.body),
    pointsInLeadIn: found(points, ids.leadIn),
    pointsInHeading: found(points, ids.heading),
    pointsAtStart: found(points, ids.start),
    pairsInBody: pairsIn(ids.body),
    pairsInHeading: pairsIn(ids.heading),
    missesKnownPhrase: lacking(missed.filter((idea) => isPhrase(idea) && idea.isKnown)),
    missesUnknownPhrase: lacking(missed.filter((idea) => isPhrase(idea) && !idea.isKnown)),
    missesKnownWord: lacking(missed.filter((idea) => isWord(idea) && idea.isKnown)),
    missesUnknownWord: lacking(missed.filter((idea) => isWord(idea) && !idea.isKnown)),
    pointsFound: Math.sqrt(points.length - missed.length),
    pointsAsked: Math.sqrt(points.length),
    rarestMissed: rarest(missed),
    missesEveryPoint: Number(points.length > 0 && missed.length === points.length),
    missesNothing: Number(asked.length > 0 && asked.every((idea) => says(ids.context, idea))),
    missesNamedTopic: Number(asked.some((idea) => idea.role === "topic" && !says(ids.context, idea))),
  };
}

/** Whether the excerpt is about the question's subject, or mentions it in passing. */
function aboutness(question: Question, { ids, words, order, isOpening, isOverview, refuses }: Indexed): Features {
  const topic = question.topics.flat();
  const askedShare = (telling: string[][]): number => telling.filter((each) => hasAny(each, question.ids)).length / (telling.length || 1);
  const points = question.ideas.filter(({ role }) => role === "point");
  const isGeneral = points.length === 0;
  const [inHeading, above] = [hasAny(topic, ids.heading), hasAny(topic, ids.above)];
  const leads = hasAny(topic, ids.start) || hasAny(topic, ids.leadIn);
  const inPassing = hasAny(topic, ids.body) && !inHeading && !above && !leads;
  const general = (value: boolean | number): number => (isGeneral ? Number(value) : 0);
  return {
    headingAsked: askedShare(words.heading),
    focusAsked: askedShare(words.focus),
    topicInHeading: Number(inHeading),
    topicAbove: Number(above),
    topicInBody: Number(hasAny(topic, ids.body)),
    nearTopic: Number(hasAny(question.nearTopic, ids.context)),
    topicLeads: Number(leads),
    refusesUnasked: Number(refuses && !points.some((idea) => says(ids.body, idea))),
    offTopic: Number(topic.length > 0 && !hasAny(topic, ids.context)),
    noTopic: Number(topic.length === 0),
    general: Number(isGeneral),
    generalInHeading: general(inHeading),
    generalHeadingAsked: general(askedShare(words.heading)),
    generalLeads: general(leads),
    generalInPassing: general(inPassing),
    generalOpensPassage: general(isOpening && (inHeading || above)),
    generalOpensPage: general(isOpening && above ? 1 / (1 + order) : 0),
    generalOverview: general(isOverview),
    generalRefuses: general(refuses),
    generalOnTopic: general(hasAny(topic, ids.context)),
  };
}

/** Whether it has the kind of answer that is asked for, and is for these goods and circumstances. */
function fitness({ ideas, asks, figures, productIds }: Question, excerpt: Indexed, index: ExcerptIndex): Features {
  const { ids, gives, focus, isEntry, isOverview, isOpening, body } = excerpt;
  const goods = ideas.filter(({ role }) => role === "goods");
  const asides = ideas.filter(({ role }) => role === "aside");
  const places = asides.filter(({ kind }) => kind === "place");
  // The product in view stands in for goods that the question does not name.
  const ofProduct = Math.max(0, ...productIds.filter((id) => ids.context.has(id)).map((id) => index.rarity(id)));
  return {
    kindInFocus: Number(asks.some((kind) => gives.focus.has(kind))),
    kindInBody: Number(asks.some((kind) => gives.body.has(kind))),
    kindPromised: Number(asks.some((kind) => excerpt.promises.has(kind))),
    kindUnasked: Number(asks.length === 0 && excerpt.promises.size > 0),
    kindMissing: Number(asks.some((kind) => !gives.body.has(kind))),
    goodsInContext: goods.length > 0 ? found(goods, ids.context) : ofProduct,
    goodsInFocus: found(goods, ids.focus),
    goodsElsewhere: Number(goods.some(({ isKnown }) => isKnown) && found(goods, ids.context) === 0),
    otherGoods: Number(goods.length > 0 && found(goods, ids.context) === 0 && excerpt.namesGoods),
    asidesInContext: found(asides, ids.context),
    holdsCircumstance: Number(holdsFigure(focus, figures) || found(places, ids.focus) > 0),
    entry: Number(isEntry),
    overview: Number(isOverview),
    opening: Number(isOpening),
    length: Math.log(1 + body.length / 100),
    bias: 1,
  };
}

/** Every excerpt that shares something with the question or its topic, with what the gate weighs of it. */
export function candidatesFor(question: Question, index: ExcerptIndex): Candidate[] {
  const asked = question.ideas.filter(({ role }) => role === "point" || role === "topic");
  const ids = [...asked.flatMap(({ ids, parts }) => [...ids, ...parts.flat()]), ...question.topics.flat(), ...question.nearTopic];
  return index.having(ids).map((excerpt) => ({
    excerpt,
    features: Object.assign(coverage(question, excerpt, index), aboutness(question, excerpt), fitness(question, excerpt, index)),
  }));
}

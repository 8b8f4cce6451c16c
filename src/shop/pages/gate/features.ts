import { highest, preferring, sum, unique } from "../../../domain/lists.js";
import { overlap } from "../../../language/spans.js";
import { CUES } from "../cues.js";
import type { ExcerptIndex, IndexedExcerpt } from "../excerpt-index.js";
import { LENGTH } from "../excerpts.js";
import { holdsFigure, limitsMoney } from "../figures.js";
import { HOW, type Idea, type WeighedQuestion } from "../question.js";
import { isWide } from "../terms.js";
import { hasAny, hasIdea, shareOf, type TermIds, weightFound } from "./cover.js";

/** Each is written so that more is better, and fitting gives it no weight below 0, unless it is one of `EITHER_WAY`. */
export type ExcerptFeatures = Record<string, number>;

export const EITHER_WAY = ["bias", "asksKind", "noTopic", "entry", "overview", "opening", "length"];

export interface ExcerptCandidate {
  excerpt: IndexedExcerpt;
  features: ExcerptFeatures;
}

/** Weights only add up, so having none of these is a feature of its own. */
const FAULTS = [
  "missedShare",
  "missesNamedTopic",
  "kindMissing",
  "underOtherSubject",
  "otherGoods",
  "missesPlace",
  "underUnaskedScheme",
  "otherCase",
];

const isPhrase = ({ isPhrase }: Idea): boolean => isPhrase;
const isNarrow = ({ ids }: Idea): boolean => ids.some((id) => id.startsWith("~")) && !ids.some(isWide);
const isWord = ({ isPhrase }: Idea): boolean => !isPhrase;

/** How much of the question the excerpt has, and where. */
function coverage(
  { points, named, pairs }: WeighedQuestion,
  { ids }: IndexedExcerpt,
  line: TermIds,
  index: ExcerptIndex,
): ExcerptFeatures {
  const asked = [...points, ...named];
  const pairsIn = (text: TermIds): number =>
    Math.sqrt(sum(pairs.filter((id) => text.has(id)).map((id) => index.rarity(id))));
  return {
    shareInFocus: shareOf(asked, ids.focus),
    shareInHeading: shareOf(asked, ids.heading),
    shareInLine: shareOf(asked, line),
    shareInContext: shareOf(asked, ids.context),
    shareInPassage: shareOf(asked, ids.passage),
    shareOfPoints: shareOf(points, line),
    phrasesInLine: weightFound(points.filter(isPhrase), line),
    phrasesInContext: weightFound(points.filter(isPhrase), ids.context),
    widerInLine: Number(points.some((idea) => !hasIdea(line, idea) && hasAny(idea.wider, line))),
    wordsInLine: weightFound(points.filter(isWord), line),
    pointsInBody: weightFound(points, ids.body),
    pointsInLeadIn: weightFound(points, ids.leadIn),
    pointsInHeading: weightFound(points, ids.heading),
    pointsAtStart: weightFound(points, ids.start),
    namedTopicInFocus: weightFound(named, ids.focus),
    namedTopicInLine: weightFound(named, line),
    soleOnTopic: Math.max(0, ...named.filter((idea) => hasIdea(line, idea)).map(({ rarity }) => rarity)) ** 2,
    pairsInBody: pairsIn(ids.body),
    pairsInHeading: pairsIn(ids.heading),
  };
}

/** What the question speaks of and the excerpt does not. */
function gaps({ points, named }: WeighedQuestion, { ids }: IndexedExcerpt): ExcerptFeatures {
  const met = [...points, ...named].filter((idea) => hasIdea(ids.context, idea) || hasAny(idea.wider, ids.context));
  // Listed phrases that overlap are two readings of the same words: "bao lâu thì [nhận] lại tiền".
  const missed = points.filter((idea) => !met.some((other) => overlap(idea, other)));
  const asked = points.filter(({ isAsked }) => isAsked);
  const inQuestion = (ideas: Idea[]): Idea[] => ideas.filter(({ stretch }) => stretch?.asks);
  const lacking = (isKnown: boolean, test: (idea: Idea) => boolean): number => {
    const some = missed.filter((idea) => idea.isKnown === isKnown && test(idea));
    return -Math.sqrt(sum(some.map((idea) => idea.rarity * (1 - shareOf([idea], ids.context)))));
  };
  return {
    missesKnownPhrase: lacking(true, isPhrase),
    missesUnknownPhrase: lacking(false, isPhrase),
    missesKnownWord: lacking(true, isWord),
    missesUnknownWord: lacking(false, isWord),
    rarestMissed: -Math.max(0, ...missed.map(({ rarity }) => rarity)),
    missedShare: -missed.length / (points.length || 1),
    missesInAskingClause: -Math.sqrt(missed.filter(({ isAsked }) => isAsked).length),
    missesNothingAsked: Number(!missed.some(({ isAsked }) => isAsked)),
    missesInQuestion: -Math.sqrt(inQuestion(missed).length),
    meetsOnlyStory: -Number(inQuestion(met).length === 0 && inQuestion(missed).length > 0),
    meetsStretches: Math.sqrt(unique(met.map(({ stretch }) => stretch)).length),
    missesOnlyStory: Number(inQuestion(met).length > 0 && !missed.some(({ isAsked }) => isAsked) && missed.length > 0),
    pointsAsked: -Math.sqrt(points.length),
    missesEveryPoint: -Number(points.length > 0 && missed.length === points.length),
    missesAllAsked: -Number(
      asked.some((idea) => idea.isPhrase && !idea.isKnown) &&
        asked.every((idea) => missed.includes(idea)) &&
        missed.length < points.length,
    ),
    missesNamedTopic: -Number(named.length > 0 && weightFound(named, ids.context) === 0),
    missesPartOfTopic: -Number(named.some((idea) => idea.isPhrase && !hasIdea(ids.context, idea))),
    missesNoPoint: Number(points.length > 0 && missed.length === 0),
  };
}

/** Whether the excerpt is about the question's subject, or mentions it in passing. */
function aboutness(
  question: WeighedQuestion,
  { ids, words, heading, order, isOpening, isSideNote, refuses, subjects, schemes }: IndexedExcerpt,
): ExcerptFeatures {
  const { topic, points, nearTopic } = question;
  const askedShare = (telling: string[][]): number =>
    telling.filter((each) => hasAny(each, question.ids)).length / (telling.length || 1);
  const [inHeading, above] = [hasAny(topic, ids.heading), hasAny(topic, ids.above)];
  const isUnder = inHeading || above;
  const leads = hasAny(topic, ids.start) || hasAny(topic, ids.leadIn);
  const isAsked = (subject: string): boolean => question.subjects.includes(subject);
  const isUnasked = (some: string[]): boolean => some.length > 0 && !hasAny(some, question.ids);
  const isElsewhere = !isUnder && subjects.over.length > 0 && !subjects.over.some(isAsked);
  return {
    headingAsked: askedShare(words.heading),
    headingIsQuestion: Number(heading.endsWith("?") && askedShare(words.heading) >= 0.5),
    headingWhollyAsked: Number(askedShare(words.heading) === 1),
    pointIsHeading: Number(points.some((idea) => isNarrow(idea) && hasIdea(ids.heading, idea))),
    focusAsked: askedShare(words.focus),
    labelAsked: askedShare(words.label),
    labelUnasked: -Number(words.label.length > 0 && askedShare(words.label) === 0),
    topicInHeading: Number(inHeading),
    topicOver: Number(isUnder),
    topicLeads: Number(leads),
    nearTopic: Number(hasAny(nearTopic, ids.context)),
    offTopic: -Number(topic.length > 0 && !hasAny(topic, ids.context)),
    refusesUnasked: -Number(refuses && !points.some((idea) => hasIdea(ids.body, idea))),
    sideNote: -Number(isSideNote),
    noTopic: Number(topic.length === 0),
    inPassing: -Number(topic.length > 0 && !isUnder && !leads),
    underSubject: Number(subjects.over.some(isAsked)),
    underOtherSubject: -Number(isElsewhere && question.subjects.length > 0),
    underUnaskedSubject: -Number(isElsewhere && question.subjects.length === 0),
    underUnaskedScheme: -Number(isUnasked(schemes.over)),
    onUnaskedScheme: -Number(isUnasked(schemes.own)),
    onOtherSubject: -Number(!subjects.own.every(isAsked)),
    opensTopic: Number(isOpening && isUnder),
    opensNamedTopic: Number(isOpening && isUnder && question.named.length > 0 && points.length === 0),
    opensPage: isOpening && isUnder ? 1 / (1 + order) : 0,
  };
}

/** Whether it has the kind of answer that is asked for, and is for these goods and circumstances. */
function fitness(
  question: WeighedQuestion,
  excerpt: IndexedExcerpt,
  line: IndexedExcerpt["lines"][number],
  index: ExcerptIndex,
): ExcerptFeatures {
  const { points, named, goods, asides, places, asks, figures, saidFigures, productIds } = question;
  const { ids, gives, promises, namesGoods, focus, isEntry, isOverview, isOpening, body, refuses } = excerpt;
  const isOfKind = asks.some((kind) => line.gives.has(kind));
  const isLimit = limitsMoney(focus, saidFigures);
  const isExcluded = refuses && asks.length === 0 && points.some((idea) => isNarrow(idea) && hasIdea(line.own, idea));
  const missesGoods = !isExcluded && goods.length > 0 && weightFound(goods, ids.context) === 0;
  // The product in view stands in for goods that the question does not name.
  const ofProduct = Math.max(0, ...productIds.filter((id) => ids.context.has(id)).map((id) => index.rarity(id)));
  return {
    asksKind: Number(asks.length > 0),
    kindInLine: Number(isOfKind),
    rareKindInLine: Math.max(0, ...asks.filter((kind) => line.gives.has(kind)).map((kind) => index.rarityOfKind(kind))),
    // What the shop does not do at all needs no details.
    deniesAsked: weightFound([...points, ...named], line.denied),
    kindBesideAsked: isOfKind ? shareOf([...points, ...named], line.own) : 0,
    kindUnderAsked: isOfKind ? shareOf([...points, ...named], ids.heading) : 0,
    refusesKind: -Number(refuses && asks.length > 0),
    kindUnderItsSubject: Number(
      asks.some((kind) => line.gives.has(kind) && excerpt.subjects.over.includes(CUES.kinds[kind]?.under ?? "")),
    ),
    kindPromised: Number(asks.some((kind) => promises.has(kind))),
    kindMissing: -Number(asks.some((kind) => kind !== HOW && !gives.has(kind))),
    // Whoever names a cause wants to hear that it is excluded, whatever the goods.
    excludesAsked: Number(isExcluded),
    excludesGoods: Number(asks.length === 0 && CUES.layout.exclusion.test(focus) && weightFound(goods, ids.focus) > 0),
    // A price list that lacks the job asked for is no price for it.
    listLacksPoint: -Number(isOverview && isOfKind && points.some((idea) => !hasIdea(ids.context, idea))),
    otherCase: -Number(question.case !== undefined && excerpt.case !== undefined && question.case !== excerpt.case),
    figureMissing: -Number(asks.some((kind) => CUES.figures.includes(kind) && !gives.has(kind))),
    goodsInLine: goods.length > 0 ? weightFound(goods, line.ids) : ofProduct,
    goodsUnmet: -Number(missesGoods && question.subjects.some((subject) => CUES.differByGoods.includes(subject))),
    goodsInFocus: weightFound(goods, ids.focus),
    goodsElsewhere: -Number(missesGoods && goods.some(({ isKnown }) => isKnown)),
    otherGoods: -Number(missesGoods && namesGoods),
    figureOfOtherGoods: -Number(goods.length > 0 && shareOf(goods, ids.context) < 0.6 && namesGoods && asks.length > 0),
    asidesInLine: weightFound(asides.filter(isPhrase), line.ids),
    asideWordsInLine: weightFound(asides.filter(isWord), line.ids),
    holdsCircumstance: Number(holdsFigure(focus, figures) || weightFound(places, ids.focus) > 0),
    limitsSaidMoney: Number(isLimit),
    ignoresSaidFigure: -Number(saidFigures.length > 0 && !isLimit && !holdsFigure(body, saidFigures)),
    missesPlace: -Number(places.length > 0 && weightFound(places, ids.context) === 0),
    entry: Number(isEntry),
    overview: Number(isOverview),
    opening: Number(isOpening),
    length: Math.log(1 + body.length / 100),
    bias: 1,
  };
}

/** It stands under a subject that the question does not name. */
export const isBesideThePoint = ({ features }: ExcerptCandidate): boolean =>
  Boolean(features.underOtherSubject || features.underUnaskedSubject);

export const treatsTopic = (candidate: ExcerptCandidate): boolean =>
  !candidate.features.noTopic && !candidate.features.offTopic && !isBesideThePoint(candidate);

/** It is on the topic, or has more of the question than a stray syllable. */
export const isRelated = ({ features }: ExcerptCandidate): boolean =>
  Boolean(
    features.phrasesInContext ||
      features.missesNoPoint ||
      features.pairsInBody ||
      !(features.noTopic || features.offTopic),
  );

/** Every excerpt that shares something with the question or its topic, with what the gate weighs of it. */
export function candidatesFor(question: WeighedQuestion, index: ExcerptIndex): ExcerptCandidate[] {
  const { points, named, goods, places, topic, nearTopic } = question;
  const picking = [...goods, ...places];
  const asked = [...points, ...named];
  const ids = asked.length > 0 ? asked.flatMap(({ ids }) => ids) : goods.flatMap(({ ids }) => ids);
  const excerpts = index.having([...ids, ...topic, ...nearTopic]);
  const holding = excerpts.filter(({ focus }) => holdsFigure(focus, question.figures)).map(({ passage }) => passage);
  return excerpts.flatMap((excerpt) => {
    // A table is not sent when one of its rows is for the customer's amount.
    if (excerpt.isOverview && holding.includes(excerpt.passage)) return [];
    // Words that are scattered over a list answer less than words that stand in one of its lines.
    const fitting = highest(excerpt.lines, (line) => shareOf([...asked, ...picking], line.ids));
    const [line] = preferring(fitting, ({ gives }) => question.asks.some((kind) => gives.has(kind)));
    if (!line) return [];
    // A list is not sent for the sake of one line, which is a candidate of its own: a long list never, and a short one
    // not when the line is for the customer's goods or place.
    const singling = excerpt.text.length > LENGTH.usual ? [...points, ...picking] : picking;
    const isForOneLine = fitting.length === 1 && weightFound(singling, line.own) > 0;
    if (excerpt.isOverview && isForOneLine && (excerpt.focus === "" || line !== excerpt.lines[0])) return [];
    if (excerpt.isGloss && !points.some((idea) => isNarrow(idea) && hasIdea(excerpt.ids.focus, idea))) return [];
    // Notes have nothing to do with each other, so words from several of them answer nothing.
    if (excerpt.isOverview && excerpt.isSideNote && points.length > 0) return [];
    // Node 20 keeps so many fields in a quick layout only when they are spread after a first one.
    const features: ExcerptFeatures = {
      faultless: 0,
      ...coverage(question, excerpt, line.ids, index),
      ...gaps(question, excerpt),
      ...aboutness(question, excerpt),
      ...fitness(question, excerpt, line, index),
    };
    features.faultless = Number(FAULTS.every((name) => !features[name]));
    return { excerpt, features };
  });
}

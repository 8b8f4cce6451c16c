import { unique } from "../../domain/lists.js";
import type { Reading, Word } from "../../domain/reading.js";
import { remembered } from "../../domain/remembered.js";
import { SITUATIONS, type Situation } from "../../domain/situation.js";
import { isSyllable } from "../../language/accents.js";
import type { GoodsClass, GoodsVocabulary } from "../../language/goods-vocabulary.js";
import type { Lexicon } from "../../language/lexicon.js";
import { gapBefore, isCapitalised } from "../../language/spans.js";
import type { Sequence } from "./crf.js";

/** What a message is read against. */
export interface TaggingContext {
  situation: Situation;
  goods: GoodsVocabulary;
}

/** A word, as hashes. `kind` is the one thing that best says what it is, for its neighbours to go by. */
export interface HashedWord {
  key: number;
  kind: number;
  /** 1 where punctuation stands before it, and 2 where that is a question mark. */
  gap: number;
  classes: number[];
  spelling: number[];
}

/** Of a word's classes, the first of these that it has is its kind. */
const KINDS = [
  ...["phone", "orderCode", "money", "measure", "letterSize", "color", "number", "joinsNext", "joinsLast"],
  ...["province", "district", "ward", "addressPart", "familyName", "counter", "goods", "brands", "isOption", "inName"],
  ...["common", "foreign"],
];
const LETTER_SIZE = /^(x{0,3}s|m|x{0,4}l|[2-6]xl|freesize)$/;

function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** The hash of a feature: its number, and the values that it holds together. */
function mix(feature: number, first: number, second = 0, third = 0): number {
  const hash = Math.imul(
    Math.imul(Math.imul(feature ^ 0x9e3779b9, 0x85ebca6b) ^ first, 0xc2b2ae35) ^ second,
    0x27d4eb2f,
  );
  const all = Math.imul(hash ^ (hash >>> 15) ^ third, 0x165667b1);
  return (all ^ (all >>> 14)) & 0x3fffffff;
}

const shapeOf = remembered(20_000, (key) => key.replace(/[a-z]+/g, "a").replace(/\d/g, "0"));

const EDGE: HashedWord = { key: 1, kind: 1, gap: 0, classes: [], spelling: [] };

function ownClasses(word: Word, lexicon: Lexicon, goods?: GoodsClass, before?: GoodsClass): string[] {
  const flags = {
    inName: goods?.inName,
    beginsName: goods?.beginsName,
    joinsNext: goods?.joinsNext,
    isOption: goods?.isOption,
    joinsLast: before?.joinsNext,
    number: /^\d+$/.test(word.key),
    letterSize: LETTER_SIZE.test(word.key),
    common: lexicon.isCommon(word),
    foreign: !isSyllable(word.key),
  };
  return (Object.keys(flags) as (keyof typeof flags)[]).filter((name) => flags[name]);
}

export function describeWords(reading: Reading, { goods }: TaggingContext, lexicon: Lexicon): HashedWord[] {
  const { words, marks, entities, text } = reading;
  const ofGoods = goods.classesOf(words);
  const classes = words.map((word, at) => ownClasses(word, lexicon, ofGoods[at], ofGoods[at - 1]));
  const places = lexicon.gazetteer.namesIn(words).map(({ from, to, level }) => ({ from, to, kind: level }));
  // The reader's goods depend on the shop's catalog, which training does not have.
  for (const { from, to, kind } of [...marks, ...places, ...entities.filter(({ kind }) => kind !== "goods")]) {
    for (let at = from; at < to; at++) classes[at]?.push(kind);
  }
  // In a sentence that is all capitals, a capital marks no name.
  const isShouted = words.length > 3 && text === text.toUpperCase();
  return words.map((word, at) => {
    const own = classes[at] as string[];
    const shape = shapeOf(word.key);
    const typed = text.slice(word.start, word.end).toLowerCase();
    const capital = !isShouted && isCapitalised(reading, at) ? (at === 0 ? "^" : "A") : "";
    return {
      key: hashOf(/^\d{3}/.test(word.key) ? shape : word.key),
      kind: hashOf(KINDS.find((kind) => own.includes(kind)) ?? ""),
      gap: word.afterBreak ? 1 + Number(gapBefore(reading, at).includes("?")) : 0,
      classes: unique(own).map(hashOf),
      spelling: [word.text, `'${typed}`, `#${shape}`, `${capital}`, `-${word.key.slice(-2)}`].map(hashOf),
    };
  });
}

const REFUSING = hashOf("refusing");
const REFUSAL_REACH = 4;
const TURNING = ["refusing", "past", "correction", "earlier", "toward"].map(hashOf);
const PERSONAL = ["phone", "address", "district", "province"].map(hashOf);

/** What tells a word's tag: itself, two neighbours each way, the look of the whole message, and the situation. */
export function tagFeatures(words: HashedWord[], situation: Situation): Sequence {
  const [now, business] = [hashOf(situation), hashOf(SITUATIONS[situation])];
  const has = PERSONAL.map((kind) => Number(words.some(({ classes }) => classes.includes(kind))));
  const look = hashOf(has.join(""));
  const length = Math.min(words.length, 5);
  const turns = hashOf(TURNING.map((kind) => Number(words.some(({ classes }) => classes.includes(kind)))).join(""));
  return words.map(({ key, kind, gap, classes, spelling }, at) => {
    const near = (step: number): HashedWord => words[at + step] ?? EDGE;
    const [last, next] = [near(-1), near(1)];
    const refusal = words
      .slice(Math.max(at - REFUSAL_REACH, 0), at)
      .findLast((word) => word.classes.includes(REFUSING));
    return [
      mix(0, 0),
      mix(1, key),
      mix(2, last.key),
      mix(3, next.key),
      mix(4, near(-2).key),
      mix(5, near(2).key),
      mix(6, last.key, key),
      mix(7, key, next.key),
      mix(8, last.key, kind),
      mix(9, kind, next.key),
      mix(10, last.kind, key),
      mix(11, key, next.kind),
      mix(12, last.kind, kind, gap),
      mix(13, kind, next.kind, next.gap),
      mix(14, last.kind, kind, next.kind),
      mix(15, near(-2).key, last.key),
      mix(16, next.key, near(2).key),
      mix(17, near(-2).key, kind),
      mix(18, near(-3).key, kind),
      mix(19, kind, near(2).key),
      mix(20, now, kind),
      mix(21, now, length),
      mix(22, business, key),
      mix(23, look, kind),
      mix(24, look, business),
      mix(29, refusal?.key ?? 0, kind),
      mix(30, refusal ? at - words.indexOf(refusal) : 0, kind),
      mix(31, turns, kind),
      mix(32, near(2).kind, next.kind, kind),
      ...spelling.map((each) => mix(25, each)),
      ...classes.map((each) => mix(26, each)),
      ...last.classes.map((each) => mix(27, each)),
      ...next.classes.map((each) => mix(28, each)),
    ];
  });
}

/** What tells that a clause begins at a word: the words and tags on each side, and which tags have come and will come. */
export function cutFeatures(words: HashedWord[], tags: number[], situation: Situation): Sequence {
  const business = hashOf(SITUATIONS[situation]);
  const symbols = words.map(({ key }, at) => (tags[at] ? (tags[at] as number) + 1 : key));
  const isTag = (tag: number): boolean => tag > 0;
  return words.map(({ key, kind, gap, classes }, at) => {
    if (at === 0) return [mix(0, 1)];
    const near = (step: number): number => symbols[at + step] ?? 1;
    const [before, after] = [words.slice(Math.max(at - 5, 0), at), words.slice(at, at + 6)];
    const [lastTag = 0, nextTag = 0] = [tags.slice(0, at).findLast(isTag), tags.slice(at).find(isTag)];
    const isRepeated = Number(tags.slice(0, at).includes(nextTag));
    return [
      mix(0, 0),
      mix(1, key),
      mix(2, near(-1)),
      mix(3, near(0), gap),
      mix(4, near(1)),
      mix(5, near(-2)),
      mix(6, near(-1), near(0)),
      mix(7, near(0), near(1)),
      mix(8, near(-2), near(-1)),
      mix(9, near(-1), near(0), near(1)),
      mix(10, gap, lastTag, nextTag),
      mix(11, near(0), lastTag, nextTag),
      mix(12, tags[at] ?? 0, lastTag * 2 + isRepeated, nextTag),
      mix(13, business, near(0)),
      mix(14, Math.min(at, 5), Math.min(words.length - at, 5)),
      mix(15, words[at - 1]?.kind ?? 0, kind),
      mix(16, near(0), tags.find(isTag) ?? 0, lastTag),
      ...classes.map((each) => mix(17, each)),
      ...(words[at - 1]?.classes ?? []).map((each) => mix(18, each)),
      ...before.map((word) => mix(19, word.key)),
      ...after.map((word) => mix(20, word.key)),
    ];
  });
}

import { z } from "zod";
import type { Intent } from "../../dialogs/intents.js";
import { readYaml } from "../../dialogs/yaml-file.js";
import { sum } from "../../domain/lists.js";
import type { Word } from "../../domain/reading.js";
import { canBe } from "../../language/accents.js";
import { packagePath } from "../../settings/paths.js";
import { isCatchAll, type Phrasing, type WeightedWord } from "./phrasing.js";

export type LikenessFeatures = Record<string, number>;

/** A token of a wording, and how much of the lesson's subject it is: its weight, by how many of the other texts agree. */
interface Part {
  token: WeightedWord;
  core: number;
}

/** A written answer as the gate compares it. */
export interface AnswerProfile {
  /** Its wordings, and last its title. */
  questions: Phrasing[];
  answer: Phrasing;
  /** Those of each of `questions`. */
  parts: Part[][];
  intents: Map<Intent, number>;
}

/** What a syllable counts for when the other text has it only as part of some other phrase: "tuyển tập", "tuyển dụng". */
const STRAY = 0.5;
/** What the words that name goods or a known subject count for, in what makes a lesson its own. */
const GENERIC = 0.25;
const USUAL_WORDS = 8;
/** Words that weigh no more than this together name no subject. */
const SLIGHT = 0.2;

const frames = z.record(
  z.string(),
  z.string().transform((source) => new RegExp(source)),
);
const FRAMES = readYaml(packagePath("dialogs/answers/frames.yaml"), z.strictObject({ against: frames, for: frames }));

const shareOf = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
const most = (numbers: number[]): number => Math.max(0, ...numbers);

/** From 0 to 1: how surely a text has a token, itself or a true synonym. */
function closeMatchOf({ word, weight, pairs, synonyms, isBound }: WeightedWord, { byKey, ids }: Phrasing): number {
  const isThere = (id: string): boolean => ids.has(id);
  if (synonyms.some(isThere)) return 1;
  const twins = byKey
    .get(word.key)
    ?.filter((twin) => canBe(word, twin.word.text, false) || canBe(twin.word, word.text, false));
  if (!twins?.length) return 0;
  const isPlain = weight > 0 && !isBound && twins.some((twin) => twin.weight > 0 && !twin.isBound);
  return isPlain || pairs.some(isThere) ? 1 : STRAY;
}

/** The same, where another phrase on its subject will also do. */
const matchOf = (token: WeightedWord, text: Phrasing): number =>
  token.subjects.some((id) => text.ids.has(id)) ? 1 : closeMatchOf(token, text);

/** From 0 to 1: how much of each other two texts have. */
export function overlapOf(one: Phrasing, other: Phrasing): number {
  const cover = ({ tokens }: Phrasing, by: Phrasing): number =>
    shareOf(sum(tokens.map((token) => token.weight * matchOf(token, by))), sum(tokens.map(({ weight }) => weight)));
  return cover(one, other) * cover(other, one);
}

/** Whether a question leaves out part of what a lesson's title names, and a passage has more of its words. */
export function isCloserTo(
  passage: Phrasing,
  question: Phrasing,
  { questions, answer, parts }: AnswerProfile,
): boolean {
  const inLesson = (token: WeightedWord): number => most([...questions, answer].map((text) => matchOf(token, text)));
  const lead = sum(question.tokens.map((token) => token.weight * (matchOf(token, passage) - inLesson(token))));
  const unnamed = (parts.at(-1) ?? []).filter(
    ({ token }) => (token.isGoods || !token.isGeneric) && matchOf(token, question) < 1,
  );
  return lead > SLIGHT && sum(unnamed.map(({ token }) => token.weight)) > SLIGHT;
}

export function profileOf(wordings: Phrasing[], title: Phrasing, answer: Phrasing): AnswerProfile {
  const questions = [...wordings, title];
  const parts = questions.map((own) => {
    const others = [...questions.filter((other) => other !== own), answer];
    const agreement = (token: WeightedWord): number =>
      (1 + sum(others.map((other) => matchOf(token, other)))) / (1 + others.length);
    return own.tokens.flatMap((token) =>
      token.weight > 0 ? { token, core: token.weight * agreement(token) ** 2 } : [],
    );
  });
  const intents = new Map<Intent, number>();
  const asked = wordings.length > 0 ? wordings : questions;
  for (const [intent, chance] of asked.flatMap((each) => [...each.intents]))
    intents.set(intent, (intents.get(intent) ?? 0) + chance / asked.length);
  return { questions, answer, parts, intents };
}

/** How much of the question the lesson speaks of. */
function questionSide({ tokens }: Phrasing, { questions, answer }: AnswerProfile): LikenessFeatures {
  const seen = tokens.map((token) => {
    const [inAnswer, matches] = [matchOf(token, answer), questions.map((text) => matchOf(token, text))];
    const inQuestions = most(matches);
    return {
      ...token,
      inAnswer,
      inQuestions,
      found: Math.max(inAnswer, inQuestions),
      agreed: (inAnswer + sum(matches)) / (1 + matches.length),
    };
  });
  type Seen = (typeof seen)[number];
  const total = (some: Seen[], by: (each: Seen) => number): number => sum(some.map((each) => each.weight * by(each)));
  const mass = (test: (each: Seen) => boolean, by: (each: Seen) => number): number =>
    Math.sqrt(total(seen.filter(test), by));
  const met = ({ found }: Seen): number => found;
  const lost = ({ found }: Seen): number => 1 - found;
  const hinted = (each: Seen): number => each.found - Math.max(each.inQuestions, closeMatchOf(each, answer));
  const follows = (each: Seen, test: (before: Seen) => boolean): boolean =>
    !each.word.afterBreak && seen.some((before) => before.at === each.at - 1 && test(before));
  const isTaught = ({ weight, inQuestions }: Seen): boolean => weight > 0 && inQuestions === 1;
  const sharedPhrases = seen.filter(
    (each) => isTaught(each) && !(each.isBound && follows(each, (before) => before.isBound && isTaught(before))),
  );
  return {
    coveredShare: shareOf(
      total(seen, met),
      total(seen, () => 1),
    ),
    covered: mass(({ isGeneric }) => !isGeneric, met),
    coveredGeneric: mass(({ isGeneric }) => isGeneric, met),
    coveredStrange: mass(
      ({ isStrange }) => isStrange,
      ({ agreed }) => agreed,
    ),
    inAnswer: mass(
      ({ isGeneric }) => !isGeneric,
      ({ inAnswer }) => inAnswer,
    ),
    missedPhrases: -mass(({ isBound }) => isBound, lost),
    missedGoods: -mass(({ isGoods, isAsked }) => isGoods && isAsked, lost),
    missedSubjects: -Math.sqrt(new Set(seen.flatMap(({ found, subjects }) => (found < 1 ? subjects : []))).size),
    // What is asked for comes after its verb: "cho thuê | kho" is not on hiring a bicycle.
    missedObject: -most(seen.filter((each) => follows(each, isTaught)).map((each) => each.weight * lost(each))),
    onePhrase: -Number(sharedPhrases.length <= 1 && total(seen, lost) > SLIGHT),
    // An answer mentions much that it is not about, so a mere relative of one of its words tells little.
    hintedInAnswer: -shareOf(total(seen, hinted), total(seen, met)),
  };
}

/**
 * Each word of the question, as one that the lesson has or lacks. Rarity cannot tell that a rewording may well add
 * "tiền" or "dịch vụ", while one that adds "giao" or "cũ" asks something else.
 */
function wordByWord({ plain, tokens }: Phrasing, { questions, answer }: AnswerProfile): LikenessFeatures {
  const texts = [...questions, answer];
  const isMet = (word: Word): boolean => {
    const token = tokens.find((each) => each.word === word);
    return texts.some((text) => text.keys.includes(word.key) || (token && matchOf(token, text) === 1));
  };
  return Object.fromEntries(plain.map((word) => [`${isMet(word) ? "has" : "lacks"} ${word.key}`, 1]));
}

/** Such a feature may count either way. */
export const isOfOneWord = (feature: string): boolean => feature.includes(" ");

/** Whether the question is put as the lesson's are, everyday words included, and is for what its answer gives. */
function manner(question: Phrasing, { questions, answer }: AnswerProfile): LikenessFeatures {
  const { keys, neighbours, asks, tokens } = question;
  const texts = [...questions, answer];
  const pairs = [...neighbours].filter(([pair]) => texts.some((text) => text.neighbours.has(pair)));
  const isPutSo = (text: Phrasing, frame: RegExp): boolean => frame.test(text.keys.join(" "));
  const isUnlike = (frame: RegExp): boolean =>
    isPutSo(question, frame) && !questions.some((text) => isPutSo(text, frame));
  return {
    sameWords: shareOf(keys.filter((key) => texts.some((text) => text.keys.includes(key))).length, keys.length),
    samePairs: Math.sqrt(sum(pairs.map(([, weight]) => weight))),
    kindGiven: Number([...asks].some((kind) => answer.gives.has(kind))),
    // A story has many words that no lesson could have, and a word with no diacritics seems commoner than it is.
    words: Math.log(1 + keys.length / USUAL_WORDS),
    noDiacritics: Number(!tokens.some(({ word }) => word.careful)),
    ...Object.fromEntries([
      ...Object.entries(FRAMES.against).map(([name, frame]) => [name, -Number(isUnlike(frame))]),
      ...Object.entries(FRAMES.for).map(([name, frame]) => [name, Number(isPutSo(question, frame))]),
    ]),
  };
}

/** How much of the lesson's subject the question names. A general question misses what makes a narrow lesson narrow. */
function lessonSide(question: Phrasing, profile: AnswerProfile): LikenessFeatures {
  const parts = profile.parts.map((own) =>
    own.map(({ token, core }) => ({
      core,
      narrow: token.isGeneric ? core * GENERIC : core,
      found: matchOf(token, question),
    })),
  );
  const all = parts.flat();
  const named = (some: typeof all): number =>
    shareOf(sum(some.map(({ narrow, found }) => narrow * found)), sum(some.map(({ narrow }) => narrow)));
  const heart = most(all.map(({ narrow }) => narrow));
  return {
    narrowCore: named(all),
    title: named(parts.at(-1) ?? []),
    heart: shareOf(most(all.map(({ narrow, found }) => narrow * found)), heart),
    missedCore: -most(all.map(({ core, found }) => core * (1 - found))),
    fewWordings: 1 / parts.length,
  };
}

/** Whether the classifier takes the question for what it takes the wordings for, or for something that the bot can do. */
function intentSide({ intents }: Phrasing, profile: AnswerProfile): LikenessFeatures {
  const shared = (intent: Intent, chance: number): number => Math.min(chance, profile.intents.get(intent) ?? 0);
  const total = (read: (intent: Intent, chance: number) => number): number =>
    sum([...intents].map(([intent, chance]) => (isCatchAll(intent) ? 0 : read(intent, chance))));
  const apart = (test: (intent: Intent) => boolean): number =>
    -total((intent, chance) => (test(intent) ? (chance - shared(intent, chance)) ** 2 : 0));
  return {
    known: total((_, chance) => chance ** 2),
    otherQuestion: apart(({ command }) => command === "ask"),
    offTopic: -sum(
      [...intents].map(([intent, chance]) => (intent.skill === "out_of_scope" ? chance - shared(intent, chance) : 0)),
    ),
    otherDeed: apart(({ command }) => command !== "ask"),
  };
}

/** What speaks for a lesson is positive, and what speaks against it negative. Gives nothing if they share no subject. */
export function likenessOf(question: Phrasing, profile: AnswerProfile): LikenessFeatures | undefined {
  const isShared = (token: WeightedWord): boolean => profile.questions.some((text) => matchOf(token, text) === 1);
  if (!question.tokens.some((token) => isShared(token) || (token.weight > 0 && matchOf(token, profile.answer) === 1)))
    return undefined;
  const { coveredShare = 0, ...asked } = questionSide(question, profile);
  const { narrowCore = 0, heart = 0, ...taught } = lessonSide(question, profile);
  const { known = 0, ...intents } = intentSide(question, profile);
  const { otherQuestion = 0, otherDeed = 0 } = intents;
  return {
    prior: -3,
    ...asked,
    ...taught,
    ...manner(question, profile),
    ...intents,
    ...wordByWord(question, profile),
    both: Math.sqrt(coveredShare * narrowCore),
    // The classifier has to call a question something, and counts for less where the lesson has all its words.
    otherAndMore: (otherQuestion + otherDeed) * (1 - coveredShare),
    // The bot knows such a question, and nothing in it says that this one is the lesson's special case.
    basic: -known * (1 - heart),
  };
}

import { changedWord, type Reading, type Span, type Word } from "../../domain/reading.js";
import { remembered } from "../../domain/remembered.js";
import { foldAccents } from "../../language/accents.js";
import type { Lexicon } from "../../language/lexicon.js";
import { PhraseSet } from "../../language/phrases.js";
import { indexesOf } from "../../language/spans.js";
import { CUES } from "./cues.js";

/** The id of the term that stands for a synonym group. */
export const groupId = (group: string): string => `~${group}`;

/** Something to match on, and the words that it stands for. */
export interface Term extends Span {
  id: string;
  /** A Vietnamese word is mostly two syllables, and one syllable has many meanings, so a `word` alone tells little. */
  kind: "word" | "pair" | "concept" | "place";
}

export type MarkedWords = Pick<Reading, "words" | "marks">;

/** `length` is in words. */
type ReadPhrase = { terms: Term[]; length: number };

const [EMPTY, LIGHT, COMPOUND, JOINT] = ["(empty)", "(light)", "(compound)", "(joint)"];
/** What the id of a kind of goods begins with. */
export const GOODS = "#";
const SHORT_WORD = 3;
const cueSets = new WeakMap<Lexicon, PhraseSet<string>>();
const phraseReaders = new WeakMap<Lexicon, (phrase: string) => ReadPhrase>();

const foldedText = (words: Word[]): string => words.map(({ key }) => key).join(" ");

const isInside = (span: Span, others: Span[]): boolean =>
  others.some(({ from, to }) => from <= span.from && span.to <= to && to - from > span.to - span.from);

function cueSetOf(lexicon: Lexicon): PhraseSet<string> {
  const known = cueSets.get(lexicon);
  if (known) return known;
  const cues = new PhraseSet<string>();
  for (const phrase of CUES.empty) cues.add(lexicon.words(phrase), EMPTY);
  for (const phrase of CUES.light) cues.add(lexicon.words(phrase), LIGHT);
  for (const phrase of CUES.compounds) cues.add(lexicon.words(phrase), COMPOUND);
  for (const phrase of CUES.joints) cues.add(lexicon.words(phrase), JOINT);
  for (const [kind, { asks }] of Object.entries(CUES.kinds)) {
    for (const phrase of asks) cues.add(lexicon.words(phrase), kind);
  }
  cueSets.set(lexicon, cues);
  return cues;
}

interface Cued {
  /** The kinds of answer that are asked for. */
  asks: Set<string>;
  /** The positions of the words that ask for them. */
  asking: Set<number>;
  /** The positions of the words that name no subject. */
  empty: Set<number>;
  /** The positions of the words that an answer need not have. */
  light: Set<number>;
  /** The words whose parts mean something else alone. */
  compounds: Span[];
  /** The positions of the words that begin another part of the sentence. */
  joints: Set<number>;
}

export function cuesIn(words: Word[], lexicon: Lexicon): Cued {
  const found = cueSetOf(lexicon).find(words);
  // Without diacritics, one syllable asks for nothing: "may" is more often "máy" than "mấy".
  const isClear = ({ from, to, exact }: (typeof found)[number]): boolean =>
    exact || to - from > 1 || (words[from]?.key.length ?? 0) > SHORT_WORD;
  const isAFew = ({ from }: Span): boolean => {
    const end = words.findIndex(({ afterBreak }, at) => afterBreak && at > from);
    return CUES.aFew.test(foldedText(words.slice(from, end < 0 ? undefined : end)));
  };
  const asking = found.filter((each) => each.meaning in CUES.kinds && isClear(each) && !isAFew(each));
  const meaning = (wanted: string): Span[] => found.filter((each) => each.meaning === wanted);
  const folded = foldedText(words);
  const hinted = Object.keys(CUES.kinds).filter((kind) => CUES.kinds[kind]?.hint?.test(folded));
  return {
    asks: new Set([...asking.filter((each) => !isInside(each, asking)).map(({ meaning }) => meaning), ...hinted]),
    asking: new Set(asking.flatMap(indexesOf)),
    empty: new Set([...asking, ...meaning(EMPTY)].flatMap(indexesOf)),
    light: new Set(meaning(LIGHT).flatMap(indexesOf)),
    compounds: meaning(COMPOUND),
    joints: new Set(meaning(JOINT).map(({ from }) => from)),
  };
}

/** The kinds of answer that a text gives. */
export const kindsIn = (text: string): Set<string> =>
  new Set(Object.entries(CUES.kinds).flatMap(([kind, { gives }]) => (gives.test(text) ? kind : [])));

/** A text's telling words, its pairs of neighbours, its places, and the synonym groups that it draws on. */
export function termsOf({ words, marks }: MarkedWords, lexicon: Lexicon): Term[] {
  const { empty, light, compounds } = cuesIn(words, lexicon);
  const singles = words.flatMap(({ text }, from): Term | [] =>
    empty.has(from) ? [] : { id: text, kind: "word", from, to: from + 1 },
  );
  const pairs = words.slice(1).flatMap(({ key, afterBreak, careful }, from): Term | [] => {
    // Typed without diacritics, two everyday words may be a telling pair: "the cao".
    const mayTell = !empty.has(from) || !empty.has(from + 1) || !careful;
    return mayTell && !afterBreak ? { id: `${words[from]?.key} ${key}`, kind: "pair", from, to: from + 2 } : [];
  });
  // "không lỗi" is not "lỗi".
  const denied = marks.filter(({ kind, from }) => kind === "policySynonyms" && words[from]?.key === "khong");
  const concepts = marks.flatMap(({ kind, value, from, to, exact }): Term | [] => {
    if (kind === "place") return { id: `@${value}`, kind, from, to };
    // From someone who types diacritics, "mua bảo" is not "mưa bão".
    const isTelling = words[from]?.text === words[from]?.key && !empty.has(from) && !light.has(from);
    const isMeant = exact || (!words[from]?.careful && (to - from > 1 || isTelling));
    const isConcept = kind.endsWith("Synonyms") && isMeant && !isInside({ from, to }, [...compounds, ...denied]);
    return isConcept ? { id: `${kind === "productSynonyms" ? GOODS : "~"}${value}`, kind: "concept", from, to } : [];
  });
  return [...singles, ...pairs, ...concepts];
}

/** The synonym groups that a sentence adds up to, with the ids that stand over it and the kinds of answer that it gives. */
export function impliedBy(own: Set<string>, over: Set<string>, gives: Set<string>): string[] {
  const isOwn = (part: string): boolean => own.has(groupId(part)) || gives.has(part);
  return Object.entries(CUES.implied).flatMap(([group, sums]) =>
    sums.some((parts) => parts.some(isOwn) && parts.every((part) => isOwn(part) || over.has(groupId(part))))
      ? groupId(group)
      : [],
  );
}

/** Whether an id is of a group whose rules cover others. */
export const isWide = (id: string): boolean => id.startsWith("~") && Object.hasOwn(CUES.covers, id.slice(1));

/** The synonym groups whose rules cover any of these ids. */
export const widerThan = (ids: string[]): string[] =>
  Object.entries(CUES.covers)
    .filter(([, groups]) => groups.some((group) => ids.includes(groupId(group))))
    .map(([wide]) => groupId(wide));

const setsMet = (sets: Record<string, string[]>, ids: Set<string>): string[] =>
  Object.entries(sets).flatMap(([name, groups]) => (groups.some((group) => ids.has(groupId(group))) ? name : []));

/** The wide subjects that some of these term ids belong to. */
export const subjectsOf = (ids: Set<string>): string[] => setsMet(CUES.subjects, ids);

/** The case, such as a fault or a change of mind, that a text with these term ids is of, if it is of only one. */
export function caseOf(ids: Set<string>, text: string): string | undefined {
  if (CUES.layout.noFault.test(foldAccents(text))) return "choice";
  const [only, other] = setsMet(CUES.cases, ids);
  return other ? undefined : only;
}

/** Whether an id is of a matter that only a passage on it can answer. */
export const isDecisive = (id: string): boolean => id.startsWith("~") && CUES.decisive.includes(id.slice(1));

/** A text that the shop wrote is taken to have its diacritics, unless it has none at all. */
export function readAsWritten(text: string, lexicon: Lexicon): MarkedWords {
  const careful = foldAccents(text) !== text.toLowerCase();
  const words = lexicon.words(text.replace(/https?:\S+/g, "")).map((word) => changedWord(word, { careful }));
  return { words, marks: lexicon.mark(words) };
}

/** The terms of a topic's or an intent's own phrases, which every question on it needs. They must not be changed. */
export function termsOfPhrase(phrase: string, lexicon: Lexicon): ReadPhrase {
  let read = phraseReaders.get(lexicon);
  if (!read) {
    read = remembered(2000, (text) => {
      const marked = readAsWritten(text, lexicon);
      return { terms: termsOf(marked, lexicon), length: marked.words.length };
    });
    phraseReaders.set(lexicon, read);
  }
  return read(phrase);
}

/** Whether a text has a name, and not as a part of another: "áo lót" does not name "áo". */
export function namesWhole(text: string, name: string, lexicon: Lexicon): boolean {
  const { words } = readAsWritten(text, lexicon);
  const said = lexicon.words(name);
  const isApart = (neighbour: Word | undefined, later: Word | undefined): boolean =>
    !neighbour || !later || later.afterBreak || lexicon.isCommon(neighbour);
  return words.some(
    (first, at) =>
      said.length > 0 &&
      said.every(({ key, text }, place) =>
        [key, text].includes(words[at + place]?.[text === key ? "key" : "text"] ?? ""),
      ) &&
      (said.length > 1 || isApart(words[at - 1], first)) &&
      (said.length > 1 || isApart(words[at + 1], words[at + 1])),
  );
}

/** A written word is found with its diacritics and without, so that "vàng" misses "vắng" while "vang" finds both. */
export const idsOf = (terms: Term[]): string[] =>
  terms.flatMap(({ id, kind }) => (kind === "word" ? [id, foldAccents(id)] : id));

import type { Span } from "../domain/reading.js";
import type { Lexicon } from "../language/lexicon.js";
import { holds, indexesOf, isMarked, markBefore } from "../language/spans.js";
import type { TaggedReading } from "./tagger/tagger.js";

/** Which words the examples of each intent use around their tags, and which pairs name a thing or an attribute. */
export interface FamiliarWords {
  byIntent: Map<string, Set<string>>;
  /** Words that many intents use, which are talk. */
  talk: Set<string>;
  subjects: Set<string>;
}

/** A word is talk once this share of all intents has used it. */
const TALK_SHARE = 0.12;
const LONGEST_DOUBT = 5;

const pairAt = ({ words }: TaggedReading, at: number): string => `${words[at]?.key} ${words[at + 1]?.key}`;
const isLoose = ({ tags, entities }: TaggedReading, at: number): boolean =>
  !tags.some((tag) => holds(tag, at)) && !entities.some((entity) => entity.kind !== "goods" && holds(entity, at));

export function learnFamiliarWords(clauses: { clause: TaggedReading; intent: string }[]): FamiliarWords {
  const byIntent = new Map<string, Set<string>>();
  const subjects = new Set<string>();
  for (const { clause, intent } of clauses) {
    const own = byIntent.get(intent) ?? new Set();
    byIntent.set(intent, own);
    clause.words.forEach(({ text, key }, at) => {
      if (isLoose(clause, at)) own.add(text).add(key);
      if (isLoose(clause, at) && isLoose(clause, at + 1)) own.add(pairAt(clause, at));
    });
    for (const { tag, from, to } of clause.tags)
      if ((tag === "g" || tag === "a") && to - from === 2) subjects.add(pairAt(clause, from));
  }
  const uses = new Map<string, number>();
  for (const words of byIntent.values()) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const talk = new Set([...uses].flatMap(([word, count]) => (count >= TALK_SHARE * byIntent.size ? word : [])));
  for (const words of byIntent.values()) for (const word of talk) words.delete(word);
  return { byIntent, talk, subjects };
}

/** Whether a clause has any word that is neither tagged, nor talk, nor one that its intent's examples use. */
export function hasStrangeWord(
  clause: TaggedReading,
  intent: string,
  familiar: FamiliarWords,
  lexicon: Lexicon,
): boolean {
  const isKnown = (term: string): boolean => familiar.byIntent.get(intent)?.has(term) || familiar.talk.has(term);
  return clause.words.some((word, at) => isLoose(clause, at) && !lexicon.isCommon(word) && !isKnown(word.text));
}

/**
 * Words of a clause that neither a tag nor its intent explains. A Vietnamese word is mostly two syllables, and one
 * strange syllable is more often a slip, so it takes a pair.
 */
export function unexplainedIn(
  clause: TaggedReading,
  intent: string,
  familiar: FamiliarWords,
  lexicon: Lexicon,
): Span | undefined {
  const { words } = clause;
  const own = familiar.byIntent.get(intent);
  if (!own) return undefined;
  const isKnown = (term = ""): boolean => own.has(term) || familiar.talk.has(term);
  const isContent = (at: number): boolean => {
    const word = words[at];
    // What is not wanted needs no answer: "chưa cần gặp nhân viên".
    if (markBefore(clause, at, ["negator"], 2) || isMarked(clause, at, "negator")) return false;
    return word !== undefined && isLoose(clause, at) && !/^\d/.test(word.key) && !lexicon.isCommon(word);
  };
  const isDoubt = (at: number): boolean => {
    const pair = pairAt(clause, at);
    if (!isContent(at) || !isContent(at + 1) || words[at + 1]?.afterBreak || isKnown(pair)) return false;
    return (
      familiar.subjects.has(pair) || indexesOf({ from: at, to: at + 2 }).some((each) => !isKnown(words[each]?.text))
    );
  };
  const from = words.findIndex((_, at) => isDoubt(at));
  let to = from + 2;
  while (to - from < LONGEST_DOUBT && isDoubt(to - 1)) to++;
  return from < 0 ? undefined : { from, to };
}

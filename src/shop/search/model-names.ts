// The several ways in which one model is written: "X-T5" and "xt5", "6D Mark II" and "6d2".
import { changedWord, type Word } from "../../domain/reading.js";

/** Those that are not also a letter, a size or a syllable. */
const ROMAN = new Map(Object.entries({ ii: "2", iii: "3", iv: "4", vii: "7", viii: "8", ix: "9", xii: "12" }));
/** In letters. Nobody runs a longer name together. */
const LONGEST_RUN = 8;
const MOST_RUN_TERMS = 3;

/** "Mark III" is "3", and "IIIx" is "3x". */
export function inDigits(words: Word[]): Word[] {
  const plain = words.map((word) => {
    const key = word.key.replace(/^(?:i{2,3}(?=[a-hj-z]$)|[ivx]+$)/, (numeral) => ROMAN.get(numeral) ?? numeral);
    return key === word.key ? word : changedWord(word, { key, text: key });
  });
  return plain.filter(({ key }, at) => key !== "mark" || !/^\d$/.test(plain[at + 1]?.key ?? ""));
}

/** One spelling for a model that is typed as one word: "a7m3", "a7mk3" and "a7iii" are all "a73". */
export const runKey = (key: string): string =>
  key.replace(/(?<=\d[a-z]??)(?:mark|mk|m)?(ii|iii|iv|\d)$/, (_, last: string) => ROMAN.get(last) ?? last);

/** Two numbers that are run together read as one, so only a generation may follow a number. */
const canJoin = (terms: string[]): boolean =>
  terms.every((term, at) => /^[a-z\d.]+$/.test(term) && !(/\d$/.test(terms[at - 1] ?? "") && /^\d./.test(term)));

/** The stretches of a name that people type as one word. */
export function runsIn(name: string[]): string[][] {
  return name.flatMap((first, from) => {
    const isLetteredNumber = /^\d+$/.test(first) && /^[a-z]$/.test(name[from + 1] ?? "");
    if (!isLetteredNumber && !/^[a-z]{1,2}$|[a-z]\d|\d[a-z]/.test(first)) return [];
    const ends = name.slice(from + 1, from + MOST_RUN_TERMS).map((_, at) => from + at + 2);
    return ends.map((to) => name.slice(from, to)).filter((run) => run.join("").length <= LONGEST_RUN && canJoin(run));
  });
}

import type { Reading, Word } from "../../domain/reading.js";
import type { Lexicon } from "../lexicon.js";
import { indexesWhere, isFree, isMarked, markBefore, marksOf } from "../spans.js";
import { MASK } from "./secrets.js";

const WORDS_AFTER_CUE = 7;
/** A colon or the like, and everything from there to the next space. A password has signs that no word has. */
const NEXT_TOKEN = /^\s*([:=]|-(?=\s))?\s*(\S+?),?(?:\s|$)/;
const TYPABLE = /^[!-~“”]{4,64}$/;
const STRANGE = /\d|[^\w.?!]|_|[a-z][A-Z]/;
const MIXED = /^(?=.*[a-z])(?=.*(?:\d{3}|[@#$*_])).{6,}$/i;

interface Label {
  to: number;
  isSure: boolean;
}

function labelsIn(reading: Reading, lexicon: Lexicon): Label[] {
  const { shortPasswordCue: cues = [] } = lexicon.lists.classes;
  const isShortCue = ({ start, end }: Word, at: number): boolean =>
    cues.includes(reading.text.slice(start, end).toLowerCase()) &&
    !markBefore(reading, at, ["phoneCue", "addressCue", "nameCue", "orderCue"], 1);
  const short = indexesWhere(reading.words, isShortCue).map((at) => ({ to: at + 1, isSure: false }));
  return [...marksOf(reading, "passwordCue").map(({ to }) => ({ to, isSure: true })), ...short];
}

/** Where the password after a label begins and ends in the text. */
function passwordAfter(reading: Reading, { to, isSure }: Label, lexicon: Lexicon): [number, number] | undefined {
  for (let at = to; at < to + WORDS_AFTER_CUE; at++) {
    const { end = 0 } = reading.words[at - 1] ?? {};
    const [whole = "", colon, token = ""] = NEXT_TOKEN.exec(reading.text.slice(end, end + 100)) ?? [];
    const word = reading.words[at];
    if (!word || token.includes(MASK)) return undefined;
    const leadsIn =
      isMarked(reading, at, "secretLeadIn", "passwordLeadIn") && !(TYPABLE.test(token) && STRANGE.test(token));
    if (leadsIn) continue;
    const isNoWord = STRANGE.test(token) || (token.length > 5 && !lexicon.isCommon(word));
    const isLikely = colon || isSure ? isNoWord : MIXED.test(token) && isFree(reading, at);
    const isKnown =
      !isSure &&
      reading.entities.some(({ kind, from }) => from === at && ["phone", "orderCode", "measure"].includes(kind));
    const start = end + whole.lastIndexOf(token);
    return TYPABLE.test(token) && isLikely && !isKnown ? [start, start + token.length] : undefined;
  }
  return undefined;
}

/** The reading's text, with whatever is given as a password masked. */
export function withoutPasswords(reading: Reading, lexicon: Lexicon): string {
  const found = new Map(
    labelsIn(reading, lexicon).flatMap((label) => {
      const range = passwordAfter(reading, label, lexicon);
      return range ? [range] : [];
    }),
  );
  return [...found]
    .sort(([a], [b]) => b - a)
    .reduce((text, [start, end]) => text.slice(0, start) + MASK + text.slice(end), reading.text);
}

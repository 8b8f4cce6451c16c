import type { Mark, Reading, Span } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import { isMarked, markBefore, marksOf, overlap, typedText } from "../../language/spans.js";

export interface ActionSources {
  /** All that the model was shown. */
  facts: string;
  /** The shop's own words that it relies on, once they have been found. */
  quote: string;
}

function clauseAround({ words }: Reading, { from, to }: Span): Span {
  const end = words.findIndex(({ afterBreak }, at) => afterBreak && at >= to);
  return {
    from: words.findLastIndex(({ afterBreak }, at) => at === 0 || (afterBreak && at <= from)),
    to: end < 0 ? words.length : end,
  };
}

function isClaimed(deed: Mark, reading: Reading, { facts, quote }: ActionSources): boolean {
  const says = (source: string, span: Span): boolean =>
    foldAccents(source).includes(foldAccents(typedText(reading, span)));
  const tense = markBefore(reading, deed.from, ["doneBefore"], 1);
  const done = marksOf(reading, "doneAfter").find(({ from }) => from >= deed.to && from <= deed.to + 2);
  const speaker = markBefore(reading, tense?.from ?? deed.from, ["speaker"]);
  const clause = clauseAround(reading, deed);
  const isAsked = reading.text[reading.words[clause.to - 1]?.end ?? 0] === "?";
  if ((!tense && !done && !speaker) || isAsked) return false;

  const isPast = done !== undefined || (tense !== undefined && !isMarked(reading, tense.from, "future"));
  if (!isPast && says(quote, deed)) return false;
  if (tense && markBefore(reading, tense.from, ["doer"])) return true;
  const isOfBusiness = marksOf(reading, "business").some((mark) => overlap(mark, clause) && mark.from >= deed.to);
  if (isMarked(reading, deed.from, "everydayDeed") && !isOfBusiness && !(speaker && tense)) return false;
  return !isPast || !says(facts, { from: tense?.from ?? deed.from, to: tense ? deed.to : (done?.to ?? 0) });
}

/**
 * "đã hủy", "em giữ hàng cho chị", "shop sẽ tặng": only code acts, so only code may say so. A model may repeat what the
 * shop's words say has happened or will, and with nobody to do it, "sẽ giữ ấm" is advice.
 */
export function claimsADeed(reading: Reading, grounds: ActionSources): boolean {
  return marksOf(reading, "deed", "favour").some((deed) => deed.exact && isClaimed(deed, reading, grounds));
}

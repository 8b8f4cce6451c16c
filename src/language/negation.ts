import type { Reading, Span } from "../domain/reading.js";
import { indexesOf, isMarked, marksOf } from "./spans.js";

/** How many words may stand between "đừng" and what it forbids: "đừng có vội hủy". */
const NEGATION_REACH = 4;

const isUnbroken = ({ words }: Reading, from: number, to: number): boolean =>
  !words.slice(from, to + 1).some(({ afterBreak }) => afterBreak);

/** Whether a wish is negated: "không muốn hủy". "không hủy được" is a complaint, and is not. */
export function isNegated(reading: Reading, wish: Span): boolean {
  const negates = ({ from, to }: Span): boolean => {
    // "không" also ends a question ("được không hủy giúp em"), and "sao không hủy" asks for it.
    const asks = isMarked(reading, from - 1, "able", "whyNot") && !reading.words[from]?.afterBreak;
    const isBridged = indexesOf({ from: to, to: wish.from }).every((at) => isMarked(reading, at, "negationBridge"));
    return (
      to <= wish.from && wish.from - to <= NEGATION_REACH && isUnbroken(reading, to, wish.from) && !asks && isBridged
    );
  };
  return (
    marksOf(reading, "negator").some(negates) && ![wish.to, wish.to + 1].some((at) => isMarked(reading, at, "able"))
  );
}

/** Whether goods or a value are turned down: "đừng lấy màu đen", "trừ cái áo". */
export function isRefused(reading: Reading, { from }: Span): boolean {
  const leadsUp = ({ to }: Span): boolean => to <= from && from - to <= 1 && isUnbroken(reading, to, from);
  if (marksOf(reading, "excepting").some((mark) => mark.exact && leadsUp(mark))) return true;
  const verb = marksOf(reading, "choosing").findLast(leadsUp);
  const endsQuestion = (refusal: Span): boolean => marksOf(reading, "asksWhether").some(({ to }) => to <= refusal.from);
  return marksOf(reading, "refusing").some(
    (refusal) => refusal.to === verb?.from && isUnbroken(reading, refusal.to, from) && !endsQuestion(refusal),
  );
}

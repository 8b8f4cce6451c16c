import type { ItemCount } from "../domain/command.js";
import type { Reading, Span } from "../domain/reading.js";
import { numeralAt } from "../language/entities/numbers.js";
import { indexesOf, markAt, marksOf, overlap } from "../language/spans.js";

const WAYS: ItemCount["way"][] = ["each", "rest", "fewer", "more", "all"];

function numberIn(reading: Reading, span: Span): { value: number; to: number } | undefined {
  return indexesOf(span)
    .map((at) => {
      const figure = /^(?:x|sl)?(\d{1,4})\p{L}{0,4}$/u.exec(reading.words[at]?.key ?? "")?.[1];
      const spoken = markAt(reading, at, "count");
      if (figure) return numeralAt(reading, at) ?? { value: Number(figure), to: at + 1 };
      return spoken && (numeralAt(reading, at) ?? { value: Number(spoken.value), to: spoken.to });
    })
    .find((number) => number && number.value > 0);
}

/** What the words tagged as a quantity come to. With none, "thêm" and "nữa" still mean one more. */
export function countOf(reading: Reading, span?: Span): ItemCount | undefined {
  const ways = marksOf(reading, "countWay");
  const way = WAYS.find((each) =>
    ways.some((mark) => mark.value === each && (each === "more" || each === "each" || (span && overlap(mark, span)))),
  );
  const number = span && numberIn(reading, span);
  if (!number && !way) return undefined;
  const isOfDesigns = number && number.value > 1 && markAt(reading, number.to, "design")?.exact;
  return {
    way: way ?? (isOfDesigns ? "designs" : "amount"),
    amount: number?.value ?? 1,
    unit: number && reading.words[number.to]?.key,
  };
}

/** "thứ 2", "cuối". Counted from 0; -1 is the last. */
export function positionOf(reading: Reading, span: Span): number | undefined {
  const named = marksOf(reading, "position").find((mark) => overlap(mark, span));
  const number = numberIn(reading, span);
  return named ? Number(named.value) : number && number.value - 1;
}

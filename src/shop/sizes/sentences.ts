import { type FigureHeading, figuresIn, leadOf } from "./figures.js";
import { LETTER_SIZE, rowOf, type SizeRow } from "./guide.js";
import { plain, type SizeWording } from "./wording.js";

/** Splits a sentence at the sizes that it names, and keeps them. */
function sizePattern(wording: SizeWording): RegExp {
  const letters = `(?<![a-z\\d'’])(?<!\\b1 )${LETTER_SIZE}(?![a-z]|\\d+(?![\\d-]| ?${wording.units}))`;
  const labelled = `(?<=${wording.any("sizeLabel")} ?|\\d ?${wording.units} ${wording.any("wearsSize")} )\\d+(?:\\.5)?(?![\\d]|[.-]\\d| ?${wording.units})`;
  // The 29 of "…, 29 52-60kg" or "29: eo 74".
  const listed = `(?<=(?:^|[:,;•]|^ ?[-+]) ?)\\d+(?= ?[:(=] ?\\S| \\d)`;
  return new RegExp(`(${wording.any("oneSize")}|${letters}|${labelled}|${listed})`);
}

const asWritten = (name: string): string => (name.length > 4 ? name : name.toUpperCase());
const isEmpty = ({ fits }: SizeRow): boolean => Object.keys(fits).length === 0;

function rowsInSentence(sentence: string, wording: SizeWording, earlier: FigureHeading): SizeRow[] {
  const parts = sentence.split(sizePattern(wording));
  const texts = parts.filter((_, at) => at % 2 === 0);
  const names = parts.filter((_, at) => at % 2 === 1).map(asWritten);
  const [opening = ""] = texts;
  const own = /\d/.test(opening) ? {} : leadOf(opening, wording);
  const rowIn = (name: string[], text = ""): SizeRow =>
    rowOf(name, figuresIn(text, wording, own.dimension ? own : earlier));
  if (names.length === 0) return [rowIn([], opening)];
  // "dưới 50kg mặc size S" gives the figures first.
  const areFiguresFirst = !isEmpty(rowIn([], opening)) && isEmpty(rowIn([], texts.at(-1)));
  // "S, M, L vừa 40-62kg" gives the range of all of them, and not that of L.
  const joint = new RegExp(`^(?:[ ,/&-]|${wording.any("rangeTo", "sizeJoiner", "sizeLabel")})*$`);
  return names.map((name, at) => {
    const isInList = areFiguresFirst
      ? at + 1 < names.length && joint.test(texts[at + 1] ?? "")
      : at > 0 && joint.test(texts[at] ?? "");
    return rowIn([name], isInList ? "" : texts[areFiguresFirst ? at : at + 1]);
  });
}

/** The sizes in lists and sentences. A row has no name where a sentence says whom the goods fit, and names no size. */
export function rowsInSentences(lines: string[], wording: SizeWording): SizeRow[] {
  const rows: SizeRow[] = [];
  let lead: FigureHeading = {};
  /** A size on a line of its own, whose measures are on the next lines. */
  let open: SizeRow | undefined;
  for (const sentence of lines.flatMap((line) => plain(line).split(/(?<=[.!?]) /))) {
    if (wording.has("modelCue", sentence)) continue;
    const found = rowsInSentence(sentence, wording, lead);
    const [first] = found;
    if (!first) continue;
    if (first.names.length > 0) {
      open = found.length === 1 && isEmpty(first) && !/[.!?]$/.test(sentence) ? first : undefined;
      rows.push(...found);
    } else if (open && !isEmpty(first)) open.fits = { ...first.fits, ...open.fits };
    else if (!isEmpty(first) && wording.has("fitCue", sentence)) rows.push(first);
    else if (/: ?$/.test(sentence)) lead = leadOf(sentence, wording);
  }
  return rows;
}

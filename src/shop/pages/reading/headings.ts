import { foldAccents, isSyllable } from "../../../language/accents.js";
import { capitalise } from "../../../language/format.js";
import { CUES } from "../cues.js";
import { isCapitals, type PageLine } from "./lines.js";

export interface Heading {
  text: string;
  /** Headings of one style are of one rank. */
  style: string;
  /** Of a Markdown heading or a title; otherwise 0. */
  level: number;
  /** What follows it on its line. */
  rest: string;
}

const LONGEST = { marked: 160, unmarked: 70, bare: 45 };

/** Capitals shout in a chat. What is no Vietnamese syllable, such as "COD", keeps them. */
function tidy(text: string): string {
  const bare = text.replace(/(?:[\s:.\p{Extended_Pictographic}]|\ufe0f|\u200d)+$/u, "");
  if (!isCapitals(bare)) return bare;
  const isWord = (word: string): boolean =>
    /[^ -~]|.{5}/.test(word) || (isSyllable(foldAccents(word)) && !/^[^AEIOU]+[AEIOU][CPT]$/.test(word));
  return capitalise(bare.replace(/\p{L}+/gu, (word) => (isWord(word) ? word.toLowerCase() : word)));
}

/** A number opens a section, and not an item of a list, when its neighbours are not its like. */
function isNumberedHeading(line: PageLine, before?: PageLine, after?: PageLine): boolean {
  const isItem = [before, after].some((other) => other?.marker === line.marker && !other.bold && !other.level);
  return line.isNumbered && !isItem && line.text.length <= LONGEST.unmarked && !/[.;,]$|: ./.test(line.text);
}

/** A few words on their own, with something longer right under them. */
function isBareHeading({ text, marker, afterBlank }: PageLine, before?: PageLine, after?: PageLine): boolean {
  const isShort = text.length <= LONGEST.bare && /^\p{Lu}[^.:!\d]*$/u.test(text);
  const isLonger = after && !after.level && (after.text.length > LONGEST.bare || !!after.marker || !!after.cells);
  return isShort && !marker && afterBlank && !before?.text.endsWith(":") && !!isLonger;
}

/** The heading that a line is or begins with, however the shop marked it. */
export function headingOf(line: PageLine, before?: PageLine, after?: PageLine): Heading | undefined {
  const { text, marker, level, bold, isNumbered } = line;
  const heading = (style: string, words = text): Heading => ({
    text: tidy(words.replace(CUES.layout.question, "")),
    style: isNumbered ? marker : style,
    level,
    rest: text.slice(words.length).replace(/^[\s:–-]+/, ""),
  });
  if (line.cells) return undefined;
  if (level > 0) return heading("#");
  const [question] =
    /^[^.!?:]{8,160}\?(?=\s|$)/.exec(text.replace(CUES.layout.question, (cue) => " ".repeat(cue.length))) ?? [];
  if (question && !CUES.layout.answer.test(text)) return heading("?", text.slice(0, question.length));
  if (CUES.layout.question.test(text)) return heading("?");
  if (isNumbered && bold && bold !== text) {
    const isItem = [before, after].some(
      (other) => other?.marker === marker && other.bold !== other.text && !other.level,
    );
    if (isItem) return undefined;
    return /:$/.test(bold) || text[bold.length] === ":" ? heading("", bold) : { ...heading("", bold), rest: text };
  }
  if (text.length > LONGEST.marked || !after) return undefined;
  const isBulleted = marker !== "" && marker !== "•" && !isNumbered;
  const isCondition = CUES.layout.condition.test(text) && text.length > LONGEST.bare && !text.endsWith(":");
  const isStatement = isCondition || /[.!]$|: ./.test(text) || (!isNumbered && /\d{3}|\d ?[%k]/i.test(text));
  if (isBulleted || (isStatement && !(isNumbered && bold === text))) return undefined;
  if (isCapitals(text)) return heading("capitals");
  if (bold === text && (isNumbered || !text.endsWith(":") || text.length <= LONGEST.unmarked)) return heading("bold");
  if (isNumberedHeading(line, before, after)) return heading("");
  return isBareHeading(line, before, after) ? heading("bare") : undefined;
}

/** The headings that are open once another has come: it closes those of its own rank and below. */
export function headingsAfter(open: Heading[], heading: Heading): Heading[] {
  const closes = ({ level, style }: Heading): boolean =>
    heading.level > 0
      ? level === 0 || level >= heading.level
      : level === 0 && [heading.style, "?", "bare"].includes(style);
  const at = open.findIndex(closes);
  return [...(at < 0 ? open : open.slice(0, at)), heading];
}

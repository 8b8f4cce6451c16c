// What the cells of a column must look like for it to be told, when its header alone does not settle that.
import { foldAccents } from "../../language/accents.js";
import { type AttributeLabel, readableName } from "./names.js";
import { hasDiacritics, termsIn, wordsOf } from "./parts.js";
import { attributeWording, termKey } from "./terms.js";

/** In letters. A shorter internal part turns up by chance inside too many words. */
const SHORTEST_BURIED = 4;
/** A longer cell is a remark, and is not worth matching. */
const IS_SHORT = "(?=.{1,60}$)";
const FIGURE = String.raw`[-+±]?\d+(?:[.,/]\d+)*(?!\d)`;

export interface LabelClaim {
  label: AttributeLabel & { only: RegExp };
  /** Whether a cell that fits also counts as proof, in a file that sells its goods by these units. */
  proves(cell: string, soldBy: string[]): boolean;
}

const anyOf = (texts: string[]): string => `(?:${texts.map((text) => text.replaceAll(".", "\\.")).join("|")})`;

/** "2W" is a power and "2w" two weeks, but "LBS" is "lbs". */
const inAnyCase = (text: string): string[] =>
  text.length === 1 ? [text] : [...new Set([text, text.toLowerCase(), text.toUpperCase(), readableName(text)])];

/** `8 mm`, `≤ 20-28 lbs`, `30 x 40 cm`, `220V/50Hz`. */
function measurementPattern(): RegExp {
  const { units, leads } = attributeWording().measurements;
  const unit = `(?: ?${anyOf(units.flatMap(inAnyCase))})`;
  const lead = `(?:${anyOf(leads.flatMap(inAnyCase))}|[~<>≤≥Øø])`;
  const between = ` ?(?:[-–x×*/;]|, |${lead}) ?`;
  return new RegExp(`^${IS_SHORT}(?:${lead} ?)?(?:${FIGURE}${unit}?${between}){0,3}${FIGURE}${unit}$`, "u");
}

/** Figures and these words, with at least one of the words. */
const madeOf = (words: string[]): RegExp =>
  new RegExp(`^${IS_SHORT}(?=.*\\p{L})(?:[\\d .,/()–-]|${anyOf(words)}(?!\\p{L}))+$`, "iu");

/** Whether a name may be that of a count of goods, or of anything else that is the shop's own. */
function mayBeBookkeeping(name: string): boolean {
  const { internal, measurements } = attributeWording();
  const words = wordsOf(name).map((word) => word.toLowerCase());
  const spelt = (text: string): string => (hasDiacritics(name) ? text : foldAccents(text));
  // A glued word such as "stockleft" cannot be cut into parts if one of them is unknown.
  const isBuried = (key: string): boolean => key.length >= SHORTEST_BURIED && words.some((word) => word.includes(key));
  return (
    measurements.unless.some((each) => ` ${words.join(" ")} `.includes(` ${spelt(each)} `)) ||
    [...internal, ...measurements.unless].map(termKey).some(isBuried)
  );
}

/** What a column under this unknown name would be told as, if its cells bear that out. */
export function claimFor(name: string): LabelClaim | undefined {
  const { ambiguous, measurements } = attributeWording();
  const meaning = Object.entries(ambiguous).find(([, { headers }]) => headers.map(termKey).includes(termKey(name)));
  if (meaning) return { label: { name: readableName(meaning[0]), only: madeOf(meaning[1].words) }, proves: () => true };
  // "Cột 7" says nothing, and "CN2" and "T5" are a branch and a month.
  if (!/\p{L}{2}/u.test(name) || /\d$/.test(name) || mayBeBookkeeping(name)) return undefined;

  const hasKnownPart = termsIn(name).some(({ kind }) => kind === "attribute" || kind === "thing");
  const mayBeMoney = new RegExp(`^${FIGURE}${anyOf(measurements.unsure)}$`);
  const unitOf = (cell: string): string => termKey(cell.replace(/^[\d., ]+/, ""));
  return {
    label: { name: readableName(name), only: measurementPattern() },
    proves: (cell, soldBy) =>
      hasKnownPart ||
      !(mayBeMoney.test(cell) || [...soldBy, ...measurements.ofStock.map(termKey)].includes(unitOf(cell))),
  };
}

import type { IntentCommand } from "../domain/command.js";
import type { Span } from "../domain/reading.js";
import type { Tag } from "../domain/situation.js";
import { isSyllable } from "../language/accents.js";
import type { Lexicon } from "../language/lexicon.js";
import { indexesOf, markBefore, marksOf, outermost, overlap } from "../language/spans.js";
import type { Tagged } from "./tagger/tagger.js";
import type { Setting } from "./tagger/word-features.js";

const SHORT_ANSWER = 3;
const CHOOSING: IntentCommand[] = ["add", "change", "refer"];
/** "reno2", "af55", "oppof1s", but not the "m55" of a height. */
const MODEL_NUMBER = /^[a-z]{2,}\d+[a-z]*$/;

/**
 * Every word is accounted for: a name, a model number or a colour that the tagger passed over is tagged all the same.
 * Without this, "Reno2 còn không" would be answered of whatever is in view.
 */
export function withMissedTags(
  clause: Tagged,
  command: IntentCommand,
  { goods, situation }: Setting,
  lexicon: Lexicon,
): Tagged {
  const { words } = clause;
  // "cả 2 màu" chooses colours, whatever it has been tagged as.
  const isEach = marksOf(clause, "countWay").some(({ value }) => value === "each");
  const everyColor = outermost(marksOf(clause, "relativeOption").filter(({ value }) => value === "every" && !isEach));
  const tags = clause.tags.filter((span) => span.tag === "o" || !everyColor.some((mark) => overlap(mark, span)));
  const taken = [...clause.entities.filter(({ kind }) => kind !== "goods" && kind !== "name")];
  const add = (tag: Tag, spans: Span[]): void => {
    for (const { from, to } of spans)
      if (![...tags, ...taken].some((other) => overlap(other, { from, to }))) tags.push({ tag, from, to });
  };
  const isPlain = (span: Span): boolean => indexesOf(span).some((at) => words[at] && !lexicon.isCommon(words[at]));
  const classes = goods.classesOf(words);
  const single = (test: (key: string, at: number) => boolean): Span[] =>
    words.flatMap(({ key }, at) => (test(key, at) ? { from: at, to: at + 1 } : []));

  if (!tags.some(({ tag }) => tag === "g")) {
    add(
      "g",
      goods.namesIn(words).filter((span) => classes[span.from]?.beginsName && isPlain(span)),
    );
    add(
      "g",
      marksOf(clause, "brands").filter(({ from }) => !isSyllable(words[from]?.key ?? "")),
    );
    add(
      "g",
      single(
        (key, at) =>
          MODEL_NUMBER.test(key) ||
          (classes[at]?.inName === true && key.length > 3 && !isSyllable(key) && isPlain({ from: at, to: at + 1 })),
      ),
    );
  }
  // Asked for a colour, or changing one, "vang" and "hong" are colours without their diacritics.
  const isExpected = (situation === "option" && words.length <= SHORT_ANSWER) || command === "change";
  if ((isExpected || CHOOSING.includes(command)) && !tags.some(({ tag }) => tag === "o")) {
    const colors = outermost(marksOf(clause, "color")).filter(({ from }) => classes[from]?.isOption);
    add("o", [
      ...colors.filter(
        (color) =>
          color.exact ||
          (isExpected &&
            (words.length <= SHORT_ANSWER || isPlain(color) || markBefore(clause, color.from, ["toward"]))),
      ),
      ...everyColor,
    ]);
  }
  if (situation === "reason")
    add(
      "n",
      marksOf(clause, "countWay")
        .filter(({ value }) => value === "all")
        .filter(() => words.length <= SHORT_ANSWER + 1),
    );
  return { ...clause, tags: tags.sort((a, b) => a.from - b.from) };
}

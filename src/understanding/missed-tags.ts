import type { IntentCommand } from "../domain/command.js";
import type { Span } from "../domain/reading.js";
import type { Tag } from "../domain/situation.js";
import { isSyllable } from "../language/accents.js";
import type { GoodsVocabulary } from "../language/goods-vocabulary.js";
import type { Lexicon } from "../language/lexicon.js";
import { indexesOf, marksOf, outermost, overlap } from "../language/spans.js";
import type { Tagged } from "./tagger/tagger.js";

const CHOOSING: IntentCommand[] = ["add", "change", "refer"];
/** "reno2", "af55", "oppof1s", but not the "m55" of a height. */
const MODEL_NUMBER = /^[a-z]{2,}\d+[a-z]*$/;

const REFUSED: Tag = "x";

/** Taking a value that was turned down is too costly to leave to the tagger: "đừng lấy màu đen". */
function isRefused(clause: Tagged, { from }: Span): boolean {
  const leadsUp = ({ to }: Span): boolean => to <= from && from - to <= 1;
  if (marksOf(clause, "excepting").some((mark) => mark.exact && leadsUp(mark))) return true;
  const verb = marksOf(clause, "choosing").findLast(leadsUp);
  if (!verb || indexesOf({ from: verb.from, to: from + 1 }).some((at) => clause.words[at]?.afterBreak)) return false;
  const isAsked = (refusal: Span): boolean => marksOf(clause, "asksWhether").some(({ to }) => to <= refusal.from);
  return marksOf(clause, "refusing").some((refusal) => refusal.to === verb.from && !isAsked(refusal));
}

/**
 * Every word is accounted for: a name, a model number or a colour that the tagger passed over is tagged all the same.
 * Without this, "Reno2 còn không" would be answered of whatever is in view.
 */
export function withMissedTags(
  clause: Tagged,
  command: IntentCommand,
  goods: GoodsVocabulary,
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
  if (CHOOSING.includes(command) && !tags.some(({ tag }) => tag === "o")) {
    const colors = outermost(marksOf(clause, "color")).filter(({ exact, from }) => exact && classes[from]?.isOption);
    add("o", [...colors, ...everyColor]);
  }
  const settled = tags.map((span) => (span.tag === "o" && isRefused(clause, span) ? { ...span, tag: REFUSED } : span));
  return { ...clause, tags: settled.sort((a, b) => a.from - b.from) };
}

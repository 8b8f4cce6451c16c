import type { IntentCommand } from "../domain/command.js";
import type { Mark, Span } from "../domain/reading.js";
import { SITUATIONS, type Tag } from "../domain/situation.js";
import { isSyllable } from "../language/accents.js";
import { numeralAt } from "../language/entities/numbers.js";
import type { Lexicon } from "../language/lexicon.js";
import { isCall } from "../language/questions.js";
import {
  entitiesOf,
  hasMark,
  indexesOf,
  indexesWhere,
  isMarked,
  lengthOf,
  markAt,
  markBefore,
  marksOf,
  outermost,
  overlap,
  typedText,
} from "../language/spans.js";
import type { TaggedReading } from "./tagger/tagger.js";
import type { TaggingContext } from "./tagger/word-features.js";

/** So few words, after the bot's question, can only be its answer. */
const SHORT_ANSWER = 4;
const CHOOSING: IntentCommand[] = ["add", "change", "refer"];
/** "reno2", "af55", "oppof1s", but not the "m55" of a height. */
const MODEL_NUMBER = /^[a-z]{2,}\d+[a-z]*$/;
const SHORT_CODE = /^([a-z]{0,2})\d{1,3}$/;
const SIZE = /^(x{0,3}s|m|x{0,4}l|[2-6]xl|\d\d([.,]5)?)$/;

const isRare = ({ words }: TaggedReading, span: Span, lexicon: Lexicon): boolean =>
  indexesOf(span).some((at) => words[at] && !lexicon.isCommon(words[at]));

function namesIn(clause: TaggedReading, { goods }: TaggingContext, lexicon: Lexicon): Span[] {
  const { words } = clause;
  const classes = goods.classesOf(words);
  const foreign = words.flatMap(({ key }, at) => {
    const span = { from: at, to: at + 1 };
    const isOfName = classes[at]?.inName && key.length > 2 && !isSyllable(key) && isRare(clause, span, lexicon);
    return isOfName || MODEL_NUMBER.test(key) ? span : [];
  });
  const labelsPhone = ({ from, to }: Mark): boolean =>
    isMarked(clause, from, "phoneCue") || entitiesOf(clause, "phone").some((phone) => phone.from === to);
  const isKind = (mark: Mark): boolean =>
    mark.exact && lengthOf(mark) > 1 && !labelsPhone(mark) && !isCall(clause, mark);
  return [
    ...goods.namesIn(words).filter((span) => classes[span.from]?.beginsName && isRare(clause, span, lexicon)),
    ...marksOf(clause, "brands").filter(({ from }) => !isSyllable(words[from]?.key ?? "")),
    ...foreign,
    ...outermost(marksOf(clause, "goods")).filter(isKind),
  ];
}

/** Without their diacritics "vang" and "hong" are colours only where one is asked for or changed to. */
function colorsIn(clause: TaggedReading, command: IntentCommand, { goods, situation }: TaggingContext): Span[] {
  const classes = goods.classesOf(clause.words);
  const isAnswer = situation === "option" && clause.words.length <= SHORT_ANSWER;
  const isMeant = ({ exact, from }: Mark): boolean => {
    const follows = (kind: string): boolean => markBefore(clause, from, [kind]) !== undefined;
    const isAskedFor =
      exact && situation === "product" && follows("asksWhether") && clause.words.length <= SHORT_ANSWER;
    return (
      isAnswer || isAskedFor || (CHOOSING.includes(command) && (exact || follows("toward") || follows("colorCue")))
    );
  };
  return outermost(marksOf(clause, "color")).filter((color) => classes[color.from]?.isOption && isMeant(color));
}

/** A colour after "màu" is wanted, whether or not the shop has it. With no goods before it, "mau do" is "mẫu đó". */
function labelledColorsIn(clause: TaggedReading): Span[] {
  return outermost(marksOf(clause, "color")).filter(({ from }) => {
    const label = markBefore(clause, from, ["colorCue"]);
    return label && (label.exact || clause.tags.some(({ tag, to }) => tag === "g" && to === label.from));
  });
}

/** "mã a3". Without its diacritic "ma" is also "mà", so a bare number will not do after that. */
function shortCodesIn(clause: TaggedReading): Span[] {
  return marksOf(clause, "codeLabel").flatMap(({ from, to, exact }) => {
    const code = SHORT_CODE.exec(clause.words[to]?.key ?? "");
    return code && (exact || code[1]) ? { from, to: to + 1 } : [];
  });
}

const numbersIn = ({ words }: TaggedReading): Span[] =>
  indexesWhere(words, ({ key }) => /^\d{1,3}[a-z]?$/.test(key)).map((at) => ({ from: at, to: at + 1 }));

/** "3 cái", "hai trăm áo", "x3" */
function countsIn(clause: TaggedReading): Span[] {
  return clause.words.flatMap(({ key }, from) => {
    const to = numeralAt(clause, from)?.to ?? from;
    if (/^x\d{1,2}$/.test(key)) return { from, to: from + 1 };
    const isOfGoods =
      isMarked(clause, to, "counter") || clause.tags.some((span) => span.tag === "g" && span.from === to);
    return to > from && isOfGoods ? { from, to } : [];
  });
}

/** "2 sợi [Exbolt]": before a name, one word after a number counts the goods, whether or not it is a listed one. */
function countsBeforeNames(clause: TaggedReading): Span[] {
  return clause.tags.flatMap(({ tag, from: name }) => {
    const from = name - 2;
    const isFree = !clause.tags.some((span) => overlap(span, { from, to: name }));
    const isCount = /^\d{1,2}$/.test(clause.words[from]?.key ?? "") && !isMarked(clause, from + 1, "counted");
    const beginsItem = from === 0 || clause.words[from]?.afterBreak || isMarked(clause, from - 1, "listJoiner");
    return tag === "g" && isFree && isCount && beginsItem && !clause.words[name]?.afterBreak
      ? { from, to: from + 1 }
      : [];
  });
}

/** "còn 240 thì sao", "có cuốn 19 chưa": a bare number that is asked for of the product in view is a value or a model. */
function numbersAskedFor(clause: TaggedReading, { situation }: TaggingContext, lexicon: Lexicon): Span[] {
  if (situation !== "product" || clause.tags.length > 0) return [];
  return clause.words.flatMap(({ key }, from) => {
    const next = clause.words[from + 1];
    const isBare =
      !next || (lexicon.isCommon(next) && !["counter", "counted"].some((kind) => isMarked(clause, from + 1, kind)));
    const isAskedFor = markBefore(clause, from, ["asksWhether"], 1) || (from === 1 && isMarked(clause, 0, "placeCue"));
    return /^\d{2,4}$/.test(key) && isBare && isAskedFor ? { from, to: from + 1 } : [];
  });
}

/** "kem size L", "be, cao 1m6": a colour that opens a message on the product in view. */
function leadingColorIn(clause: TaggedReading, { goods, situation }: TaggingContext): Span[] {
  const color = markAt(clause, 0, "color");
  if (!color?.exact || situation !== "product" || !goods.classesOf(clause.words)[0]?.isOption) return [];
  const isBeforeSize =
    isMarked(clause, color.to, "sizeLabel") || clause.tags.some(({ tag, from }) => tag === "body" && from === color.to);
  return isBeforeSize || clause.words[color.to]?.afterBreak ? [color] : [];
}

/** What stands right after "size" and looks like one. */
const sizesIn = (clause: TaggedReading): Span[] =>
  marksOf(clause, "sizeLabel").flatMap(({ to }) =>
    SIZE.test(clause.words[to]?.key ?? "") ? { from: to, to: to + 1 } : [],
  );

/** A measure after "size" or a name, where the shop has it for a value or it is called an edition: "ip11 bản 128g". */
function measuredSizesIn(clause: TaggedReading, { goods }: TaggingContext): Span[] {
  const isLed = ({ from }: Span): boolean =>
    isMarked(clause, from - 1, "sizeLabel") || clause.tags.some(({ tag, to }) => tag === "g" && to === from - 1);
  const led = entitiesOf(clause, "measure").filter(isLed);
  const classes = led.length > 0 ? goods.classesOf(clause.words) : [];
  return led.filter(({ from }) => classes[from]?.isOption || isMarked(clause, from - 1, "edition"));
}

/** "2 bộ, đứa lớn 120 đứa nhỏ 90": in an order, a number that the shop has for a value, and that counts nothing. */
function bareValuesIn(clause: TaggedReading, { goods }: TaggingContext): Span[] {
  const classes = goods.classesOf(clause.words);
  if (clause.tags.some((span) => span.tag !== "g" && span.tag !== "n" && /\d\d/.test(typedText(clause, span))))
    return [];
  return indexesWhere(
    clause.words,
    ({ key }, at) =>
      /^\d{2,3}$/.test(key) && !!classes[at]?.isOption && !isMarked(clause, at + 1, "counter", "counted"),
  ).map((at) => ({ from: at, to: at + 1 }));
}

/** "cả 2 màu", but not "mỗi màu 2", which is a count. */
function everyColorIn(clause: TaggedReading): Span[] {
  const isEach = marksOf(clause, "countWay").some(({ value }) => value === "each");
  return outermost(marksOf(clause, "relativeOption").filter(({ value }) => value === "every" && !isEach));
}

/**
 * Every word is accounted for: a name, a model number or a colour that the tagger passed over is tagged all the same.
 * Without this, "Reno2 còn không" would be answered of whatever is in view.
 */
export function withMissedTags(
  clause: TaggedReading,
  command: IntentCommand,
  setting: TaggingContext,
  lexicon: Lexicon,
): TaggedReading {
  const everyColor = CHOOSING.includes(command) ? everyColorIn(clause) : [];
  const tags = clause.tags.filter(
    (span) => ["o", "nth"].includes(span.tag) || !everyColor.some((mark) => overlap(mark, span)),
  );
  const sizes = measuredSizesIn(clause, setting);
  const taken = clause.entities.filter((each) => !["goods", "name"].includes(each.kind) && !sizes.includes(each));
  const lacks = (tag: Tag): boolean => !tags.some((span) => span.tag === tag);
  const add = (tag: Tag, spans: Span[]): void => {
    for (const { from, to } of spans)
      if (![...tags, ...taken].some((other) => overlap(other, { from, to }))) tags.push({ tag, from, to });
  };

  if (lacks("g")) add("g", namesIn(clause, setting, lexicon));
  if (lacks("g") && SITUATIONS[setting.situation] !== "afterSale") add("g", shortCodesIn(clause));
  if (lacks("o")) add("o", colorsIn(clause, command, setting));
  if (CHOOSING.includes(command)) add("o", labelledColorsIn(clause));
  add("o", [...everyColor, ...sizes, ...sizesIn(clause), ...leadingColorIn(clause, setting)]);
  if (
    lacks("n") &&
    ["add", "review", "refer", "ask"].includes(command) &&
    !hasMark(clause, "past", "earlier", "thisOne")
  )
    add("n", countsIn(clause));
  if (command === "add") add("n", countsBeforeNames(clause));
  if (command === "add" && !hasMark(clause, "past", "earlier")) add("o", bareValuesIn(clause, setting));
  if (command === "ask" || command === "refer") add("o", numbersAskedFor(clause, setting, lexicon));
  const houses = numbersIn(clause).filter(({ from }) => markBefore(clause, from, ["houseCue"], 1));
  if (lacks("addr") && ["readback", "confirm"].includes(setting.situation)) add("addr", houses);
  const wholeOrder = marksOf(clause, "countWay").filter(({ value }) => value === "all");
  if (setting.situation === "reason" && clause.words.length <= SHORT_ANSWER) add("n", wholeOrder);
  return { ...clause, tags: tags.sort((a, b) => a.from - b.from) };
}

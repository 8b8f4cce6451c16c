import type { Entity, Mark, Reading, Span } from "../domain/reading.js";
import { SITUATIONS, type Tag } from "../domain/situation.js";
import { foldAccents, isSyllable } from "../language/accents.js";
import type { GoodsClass } from "../language/goods-vocabulary.js";
import type { Lexicon } from "../language/lexicon.js";
import { endsClause, isCall } from "../language/questions.js";
import {
  entitiesOf,
  gapBefore,
  hasEntity,
  hasMark,
  holds,
  indexesOf,
  isFree,
  isMarked,
  lengthOf,
  markAt,
  marksOf,
  typedText,
} from "../language/spans.js";
import { withCatalogNames } from "./catalog-names.js";
import { labelOf, type TagSpan, withTags } from "./tagger/tagger.js";
import type { TaggingContext } from "./tagger/word-features.js";

/** What follows a series in a model's name: "a31", "s20e". */
const MODEL_SUFFIX = /^[a-z]\d{1,3}[a-z]?$/;
const LONGEST_NAME = 4;
const SHORTEST_ADDRESS = 3;
const LIGHTEST_WEARER = 35;
const GIRTHS = ["measureBust", "measureWaist", "measureHips"];

/** A message's labels, set against what the gazetteer and the shop's catalog know, before it is classified. */
class Labels {
  readonly #classes: GoodsClass[];

  constructor(
    private readonly reading: Reading,
    readonly all: number[],
    private readonly setting: TaggingContext,
    private readonly lexicon: Lexicon,
    classes: GoodsClass[],
  ) {
    this.#classes = classes;
  }

  mend(): void {
    for (const span of withTags(this.reading, this.all).tags) {
      if (this.#isFalse(span)) this.all.fill(labelOf(), span.from, span.to);
      // An attribute is not for sale: "có bán [cáp sạc] riêng không".
      else if (span.tag === "a" && markAt(this.reading, span.from - 1, "selling")?.to === span.from)
        this.all.fill(labelOf("g"), span.from, span.to);
      else if (span.tag === "addr")
        this.all.fill(labelOf("addr"), this.#startOfAddress(span), this.#endOfAddress(span));
    }
    for (const all of marksOf(this.reading, "countWay").filter((mark) => this.#countsListed(mark))) {
      this.all.fill(labelOf("n"), all.from, all.to);
      this.all[all.to] = labelOf();
    }
    for (const weight of entitiesOf(this.reading, "measure").filter((measure) => this.#isWearersWeight(measure)))
      this.all.fill(labelOf("body"), weight.from, weight.to);
    for (const { from, to } of entitiesOf(this.reading, "measure").filter((measure) => this.#isOfNoBody(measure)))
      this.all.fill(labelOf("o"), from, to);
    for (const part of marksOf(this.reading, ...GIRTHS).filter((mark) => this.#isGirth(mark)))
      this.all.fill(labelOf("body"), part.from, part.to + 1);
    this.reading.words.forEach((_, at) => {
      if (this.#isInCode(at) || this.#isCodeForName(at)) this.all[at] = labelOf("g");
      if (this.#partsValues(at)) this.all[at] = labelOf();
      if (this.#isSpokenCount(at) || this.#isCountInName(at)) this.all.splice(at, 2, labelOf("n"), labelOf());
      if (this.#isPackSize(at) || this.#isLabelledSize(at)) this.all[at] = labelOf("o");
      if (this.#isHouseNumber(at))
        this.all.fill(labelOf("addr"), isMarked(this.reading, at - 1, "sizeCue") ? at - 1 : at, at + 1);
      if (this.#continuesName(at)) this.all[at] = labelOf("g");
      if (this.#isTimes(at) || this.#countsColor(at)) this.all[at] = labelOf("n");
      if (this.#beginsQuestion(at)) this.all[at] = labelOf();
    });
  }

  #is(tag: Tag | undefined, at: number): boolean {
    return this.all[at] === labelOf(tag);
  }

  #isFalse(span: TagSpan): boolean {
    if (span.tag === "addr") return this.#isNowhere(span) || this.#isOfPhone(span);
    // In "đổi địa chỉ … sang 7 Lê Lợi" nobody is called Sang.
    if (span.tag === "name")
      return (
        span.to - span.from === 1 &&
        isMarked(this.reading, span.from, "movingTo") &&
        hasMark(this.reading, "change_address")
      );
    // "20 này" is a date, and "3 ngày" counts no goods.
    const isBareNumber = /^\d+$/.test(typedText(this.reading, span));
    if (span.tag === "n")
      return (
        isBareNumber &&
        isMarked(this.reading, span.to, "thisOne", "counted") &&
        !isMarked(this.reading, span.to, "counter")
      );
    return (
      span.tag === "g" && (this.#isTalk(span) || (isCall(this.reading, span) && !this.#classes[span.from]?.inName))
    );
  }

  /** A company or a landmark just before an address is part of it. */
  #startOfAddress({ from }: Span): number {
    const isLoose = (at: number): boolean => this.#is(undefined, at) && isFree(this.reading, at);
    const leads = marksOf(this.reading, "addressLead").filter(
      (mark) => mark.from < from && from - mark.to <= LONGEST_NAME,
    );
    return leads.find((mark) => indexesOf({ from: mark.from, to: from }).every(isLoose))?.from ?? from;
  }

  /** A street's name runs on to the comma, though a word of it be an everyday one: "45 Phạm Thế Hiển, Tuấn". */
  #endOfAddress({ to }: Span): number {
    const { reading, lexicon } = this;
    let end = to;
    // A name that follows the comma shows that the one before it is the street's.
    const isNamedLater = withTags(reading, this.all).tags.some(
      ({ tag, from }) => tag === "name" && reading.words[from]?.afterBreak,
    );
    const isLoose = (at: number): boolean =>
      (isNamedLater && this.#is("name", at)) || (this.#is(undefined, at) && isFree(reading, at));
    while (isLoose(end) && !reading.words[end]?.afterBreak) end++;
    const rest = reading.words.slice(to, end);
    const last = rest.at(-1);
    const isName =
      last &&
      rest.length <= 2 &&
      !lexicon.isCommon(last) &&
      !isMarked(reading, end - 1, "polite", "filler", "phoneCue", "nameCue");
    return isName && reading.words[end]?.afterBreak ? end : to;
  }

  /** An address that nobody asked for must be somewhere. */
  #isNowhere(span: Span): boolean {
    const { reading, setting, lexicon } = this;
    // Asked for a size or a count, a word and a number are the answer.
    const isChoice = setting.situation === "option" && lengthOf(span) < SHORTEST_ADDRESS;
    const isAsked = ["buying", "afterSale"].includes(SITUATIONS[setting.situation]) && !isChoice;
    if (isAsked || hasEntity(reading, "phone", "orderCode") || hasMark(reading, "addressPart")) return false;
    return !lexicon.gazetteer.locate(typedText(reading, span));
  }

  /** "đuôi 88 chứ, 0912000088": beside a phone, a bare number is of that phone, unless it is called a house's. */
  #isOfPhone(span: Span): boolean {
    const { reading } = this;
    const isBare = /^(\D+ )?\d+$/.test(typedText(reading, span)) && lengthOf(span) <= 2;
    return isBare && hasEntity(reading, "phone") && !hasMark(reading, "houseCue", "addressPart");
  }

  /** "vậy" is no "váy". */
  #isTalk(span: Span): boolean {
    if (lengthOf(span) === 1 && isMarked(this.reading, span.from, "concluding")) return true;
    const endsQuestion =
      marksOf(this.reading, "howMuch").some(({ to }) => to <= span.from) && endsClause(this.reading, span.from);
    if (lengthOf(span) === 1 && endsQuestion) return true;
    return indexesOf(span).every(
      (at) => !this.#classes[at]?.beginsName && isMarked(this.reading, at, "polite", "opener", "bareCounter"),
    );
  }

  /** "AT01-DEN-M" is one name, though its parts look like a colour and a size. */
  #isInCode(at: number): boolean {
    const { reading } = this;
    const isJoined = (next: number): boolean => next < reading.words.length && gapBefore(reading, next) === "-";
    let first = at;
    while (first > 0 && isJoined(first)) first--;
    const isCode = /^[a-z]{2,}\d{2,}$/.test(reading.words[first]?.key ?? "") && isJoined(first + 1);
    return isCode && !this.#is("addr", first) && !entitiesOf(reading, "orderCode").some((code) => holds(code, first));
  }

  /** In "đen size M" the label is no value. */
  #partsValues(at: number): boolean {
    const isBetween = this.#is("o", at) && this.#is("o", at + 1) && isMarked(this.reading, at - 1, "color");
    return isBetween && isMarked(this.reading, at, "sizeLabel");
  }

  /** A message that is only a number and a counter, such as "two pairs", is a count. */
  #isSpokenCount(at: number): boolean {
    const { reading } = this;
    const isCount = markAt(reading, at, "count")?.exact && markAt(reading, at + 1, "counter")?.exact;
    return reading.words.length === 2 && Boolean(isCount) && !this.#classes[at]?.joinsNext;
  }

  /** Nobody is called "AT01". */
  #isCodeForName(at: number): boolean {
    const { words } = this.reading;
    const isCode = (index: number): boolean => /^[a-z]+\d+$/.test(words[index]?.key ?? "");
    const isLabelled = words.length === 2 && isMarked(this.reading, 0, "codeLabel") && isCode(1);
    return this.#is("name", at) && (isLabelled || (words.length === 1 && isCode(0)));
  }

  /** "3 cái kẹp tóc" is counted, though some product's name has "3 cái". */
  #isCountInName(at: number): boolean {
    const opensName = this.#is("g", at) && !this.#is("g", at - 1) && /^\d\d?$/.test(this.reading.words[at]?.key ?? "");
    const isNamedAfter = this.#is("g", at + 2) && !this.#classes[at + 1]?.joinsNext;
    return opensName && isNamedAfter && isMarked(this.reading, at + 1, "bareCounter");
  }

  /** In "2 kem 1 trắng" a figure before a colour counts it, unless the shop has it for a value. */
  #countsColor(at: number): boolean {
    const { reading } = this;
    const isFigure = /^[1-9]$/.test(reading.words[at]?.key ?? "") && !this.#classes[at]?.isOption;
    const opensValue = this.#is("o", at) && (!this.#is("o", at - 1) || reading.words[at]?.afterBreak === true);
    const isLabelled = isMarked(reading, at - 1, "sizeLabel", "codeLabel") || isMarked(reading, at, "relativeOption");
    return isFigure && opensValue && !isLabelled && this.#is("o", at + 1) && isMarked(reading, at + 1, "color");
  }

  /** The number of "size 24" is no name. */
  #isLabelledSize(at: number): boolean {
    const isNumber = /^\d\d$/.test(this.reading.words[at]?.key ?? "");
    return isNumber && this.#is("g", at) && !this.#is("g", at - 1) && isMarked(this.reading, at - 1, "sizeLabel");
  }

  /** In "1 bao 2kg" the count ends with its counter. */
  #isPackSize(at: number): boolean {
    const isPastCount = this.#is("n", at - 1) && isMarked(this.reading, at - 1, "counter");
    return isPastCount && this.#is("n", at) && this.#classes[at]?.isOption === true;
  }

  /** After a list, "cả 2 size L" is both of its goods in one size. */
  #countsListed({ from, to, value }: Mark): boolean {
    const isBeforeSize = isMarked(this.reading, to, "sizeLabel") && this.#is("o", to + 1);
    return this.setting.situation === "list" && value === "all" && this.#is("o", from) && isBeforeSize;
  }

  /** "trắng 50kg": a person's weight after a colour, where the shop has nothing of that weight. */
  #isWearersWeight({ from, to, unit, amount }: Entity<"measure">): boolean {
    const isOfGoods = this.#classes.slice(from, to).every(({ inName, isOption }) => inName || isOption);
    const isAfterOption = this.#is("o", from) && isMarked(this.reading, from - 1, "color", "sizeLabel");
    return unit === "kg" && amount >= LIGHTEST_WEARER && isAfterOption && !isOfGoods;
  }

  /** Nobody is "65 inch" or "5 lít", where the shop has goods that are. */
  #isOfNoBody({ from, unit }: Entity<"measure">): boolean {
    const isOfGoods = this.#classes[from]?.inName || this.#classes[from]?.isOption;
    return this.#is("body", from) && Boolean(isOfGoods) && !this.lexicon.lists.classes.bodyUnit?.includes(unit);
  }

  /** "eo 70" is the customer's waist. */
  #isGirth({ from, to }: Mark): boolean {
    const isFigure = /^([5-9]\d|1[0-2]\d)(cm)?$/.test(this.reading.words[to]?.key ?? "");
    return isFigure && !this.#is("addr", to) && !this.#classes[from]?.inName;
  }

  /** Asked for an address, "số 5" is no place in a list. */
  #isHouseNumber(at: number): boolean {
    return this.setting.situation === "newaddress" && this.#is("nth", at);
  }

  /** "áo thun x3", unless the shop has an X3. Foreign words before it make it a model all the same. */
  #isTimes(at: number): boolean {
    const [before, word] = [this.reading.words[at - 1], this.reading.words[at]];
    return (
      /^x\d$/.test(word?.key ?? "") &&
      isSyllable(before?.key ?? "") &&
      !this.#classes[at]?.inName &&
      this.#is("g", at - 1)
    );
  }

  /** "bánh bao nhiêu inch" is about no dumpling, but "vay con khong" may well be about a skirt. */
  #beginsQuestion(at: number): boolean {
    if (!this.#is("g", at) || this.#is("g", at + 1)) return false;
    const asking = markAt(this.reading, at, "question");
    return asking !== undefined && asking.to > at + 1 && !isMarked(this.reading, at + 1, "stockQuestion");
  }

  #continuesName(at: number): boolean {
    const { reading, lexicon } = this;
    const [before, word] = [reading.words[at - 1], reading.words[at]];
    if (!before || !word || word.afterBreak || !this.#is("g", at - 1) || !this.#is(undefined, at)) return false;
    const isOfName =
      this.#classes[at - 1]?.joinsNext ||
      (this.#classes[at]?.inName && /^[a-z]{4,}$/.test(word.key) && !isSyllable(word.key));
    if (isOfName && !lexicon.isCommon(word)) return true;
    const isModel = MODEL_SUFFIX.test(word.key) || (/^\d{1,2}$/.test(word.key) && this.#is("g", at + 1));
    return isModel && isFree(reading, at) && foldAccents(before.text) === before.text;
  }
}

export function mendedLabels(reading: Reading, guessed: number[], setting: TaggingContext, lexicon: Lexicon): number[] {
  const classes = setting.goods.classesOf(reading.words);
  const labels = new Labels(reading, [...guessed], setting, lexicon, classes);
  labels.mend();
  return withCatalogNames(reading, labels.all, classes, setting.situation, lexicon);
}

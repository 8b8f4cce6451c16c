import type { Reading, Span } from "../domain/reading.js";
import { SITUATIONS, type Tag } from "../domain/situation.js";
import { foldAccents } from "../language/accents.js";
import type { GoodsClass } from "../language/goods-vocabulary.js";
import type { Lexicon } from "../language/lexicon.js";
import { hasEntity, hasMark, indexesOf, isFree, isMarked, typedText } from "../language/spans.js";
import { labelOf, withTags } from "./tagger/tagger.js";
import type { Setting } from "./tagger/word-features.js";

/** What follows a series in a model's name: "5t", "a31". A count of "2k" or "8g" is none. */
const MODEL_SUFFIX = /^(\d{1,2}[a-fijr-z]|[a-z]\d{1,3}[a-z]?)$/;

/** A message's labels, set against what the gazetteer and the shop's catalog know, before it is classified. */
class Labels {
  readonly #classes: GoodsClass[];

  constructor(
    private readonly reading: Reading,
    readonly all: number[],
    private readonly setting: Setting,
    private readonly lexicon: Lexicon,
  ) {
    this.#classes = setting.goods.classesOf(reading.words);
  }

  mend(): void {
    for (const span of withTags(this.reading, this.all).tags) {
      const isFalse = span.tag === "addr" ? this.#isNowhere(span) : span.tag === "g" && this.#isTalk(span);
      if (isFalse) this.all.fill(labelOf(), span.from, span.to);
    }
    this.reading.words.forEach((_, at) => {
      if (this.#isPackSize(at)) this.all[at] = labelOf("o");
      if (this.#continuesName(at)) this.all[at] = labelOf("g");
    });
  }

  #is(tag: Tag | undefined, at: number): boolean {
    return this.all[at] === labelOf(tag);
  }

  /** An address that nobody asked for must be somewhere. */
  #isNowhere(span: Span): boolean {
    const { reading, setting, lexicon } = this;
    const isAsked = ["buying", "afterSale"].includes(SITUATIONS[setting.situation]);
    if (isAsked || hasEntity(reading, "phone", "orderCode") || hasMark(reading, "addressPart")) return false;
    return !lexicon.gazetteer.locate(typedText(reading, span));
  }

  /** "vậy" is no "váy". */
  #isTalk(span: Span): boolean {
    return indexesOf(span).every((at) => !this.#classes[at]?.inName && isMarked(this.reading, at, "polite", "opener"));
  }

  /** In "1 bao 2kg" the count ends with its counter. */
  #isPackSize(at: number): boolean {
    const isPastCount = this.#is("n", at - 1) && isMarked(this.reading, at - 1, "counter");
    return isPastCount && this.#is("n", at) && this.#classes[at]?.isOption === true;
  }

  #continuesName(at: number): boolean {
    const { reading, lexicon } = this;
    const [before, word] = [reading.words[at - 1], reading.words[at]];
    if (!before || !word || word.afterBreak || !this.#is("g", at - 1) || !this.#is(undefined, at)) return false;
    if (this.#classes[at - 1]?.joinsNext && !lexicon.isCommon(word)) return true;
    const isModel = MODEL_SUFFIX.test(word.key) || (/^\d{1,2}$/.test(word.key) && this.#is("g", at + 1));
    return isModel && isFree(reading, at) && foldAccents(before.text) === before.text;
  }
}

export function mendedLabels(reading: Reading, guessed: number[], setting: Setting, lexicon: Lexicon): number[] {
  const labels = new Labels(reading, [...guessed], setting, lexicon);
  labels.mend();
  return labels.all;
}

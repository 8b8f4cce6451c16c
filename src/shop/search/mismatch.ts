import type { Product } from "../../domain/product.js";
import type { Reading, Span } from "../../domain/reading.js";
import { isSyllable } from "../../language/accents.js";
import type { Lexicon } from "../../language/lexicon.js";
import { entitiesOf, hasMark, indexesOf, isFree, isMarked } from "../../language/spans.js";
import { optionsFor } from "./options.js";
import { isModelNumber } from "./word-index.js";

/** A mention, held against the product that fits it best. */
export interface Fit {
  reading: Reading;
  lexicon: Lexicon;
  mention: Span;
  product: Product;
  /** Whether the product has the word at this position. */
  has(at: number): boolean;
  /** Whether it has it in its name or category, and not merely in its description. */
  isCalled(at: number): boolean;
}

const MOST_EXTRA_WORDS = 3;

const keyAt = ({ reading }: Fit, at: number): string => reading.words[at]?.key ?? "";
const followsClosely = ({ reading }: Fit, at: number): boolean => reading.words[at]?.afterBreak === false;

/** "ốp lưng iPhone 15" is a case, though the shop sells only the phone. */
function otherGoodsBefore({ reading, mention }: Fit): Span | undefined {
  const before = entitiesOf(reading, "goods").find(
    ({ from, to }) =>
      to <= mention.from && mention.from - to <= 1 && !(to - from === 1 && isMarked(reading, from, "counter")),
  );
  return before && !reading.words[mention.from]?.afterBreak ? { from: before.from, to: mention.to } : undefined;
}

/** "iPhone 16" or "nồi chiên AF99", where the number is neither a size nor a count. */
function otherModelAfter(fit: Fit): Span | undefined {
  const { reading, mention, product, lexicon } = fit;
  const next = keyAt(fit, mention.to);
  const mayBeSize = product.variants.some(({ size }) => /^\d+(-\d+)?$/.test(size));
  const isSeries = /^\d{1,2}$/.test(next) && !isSyllable(keyAt(fit, mention.to - 1)) && !mayBeSize;
  const isCount = entitiesOf(reading, "quantity").some(({ from }) => from === mention.to);
  const isModel = (isSeries && !isCount) || (isModelNumber(next) && isFree(reading, mention.to));
  return isModel && followsClosely(fit, mention.to) && !optionsFor(product, reading, lexicon).sizes
    ? { from: mention.from, to: mention.to + 1 }
    : undefined;
}

/** "15 pro max", where the shop's is the "16 Pro Max". */
function otherModelBefore(fit: Fit): Span | undefined {
  const { mention, product, lexicon } = fit;
  const name = lexicon.words(product.name).map(({ key }) => key);
  const [own = "", said] = [name[name.indexOf(keyAt(fit, mention.from)) - 1], keyAt(fit, mention.from - 1)];
  return /^\d{2}$/.test(own) && /^\d{2}$/.test(said) && own !== said
    ? { from: mention.from - 1, to: mention.to }
    : undefined;
}

/** "máy pha cà phê" or "ghế ngồi ô tô", where only the first word is the shop's. */
function otherKindAfter(fit: Fit, matched: number[]): Span | undefined {
  const { reading, mention, lexicon } = fit;
  const isStrange = (at: number): boolean => {
    const word = reading.words[at];
    return (
      word !== undefined &&
      followsClosely(fit, at) &&
      isFree(reading, at) &&
      !lexicon.isCommon(word) &&
      !fit.has(at) &&
      !isMarked(reading, at, "shopTalk")
    );
  };
  const isWeak =
    matched.every((at) => isMarked(reading, at, "vagueGoods")) || (matched.length === 1 && hasMark(reading, "sells"));
  let to = mention.to;
  while (isWeak && to < mention.to + MOST_EXTRA_WORDS && isStrange(to)) to++;
  return to > mention.to ? { from: mention.from, to } : undefined;
}

/** The words for what the customer wants, if the best match is some other kind, brand or model. */
export function mismatchOf(fit: Fit): Span | undefined {
  const { reading, mention } = fit;
  const named = indexesOf(mention);
  const matched = named.filter(fit.has);
  // A jacket that is good in the rain is still no "áo mưa".
  const lacking = named.filter((at) => (isMarked(reading, at, "goods") ? !fit.isCalled(at) : !fit.has(at)));
  const hasDigit = (at: number): boolean => /\d/.test(keyAt(fit, at));
  // A model number settles it, whatever the customer calls the thing.
  if (matched.some((at) => isModelNumber(keyAt(fit, at))) && !lacking.some((at) => at === named[0] || hasDigit(at)))
    return undefined;
  const lacksName = lacking.some((at) => at === named[0] || hasDigit(at) || isMarked(reading, at, "goods", "brands"));
  return (
    otherGoodsBefore(fit) ??
    otherModelBefore(fit) ??
    otherModelAfter(fit) ??
    otherKindAfter(fit, matched) ??
    (lacksName ? mention : undefined)
  );
}

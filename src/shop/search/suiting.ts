import { highest } from "../../domain/lists.js";
import { mentionsIn, type PointMatch, shareOf, weightOf } from "./mentions.js";
import { hasPartTest } from "./name-parts.js";
import { type Point, weightyPoints } from "./points.js";
import { type Fact, factsOf } from "./statements.js";
import type { IndexedProduct, WordIndex } from "./word-index.js";

/** A product whose own words meet a need. */
export interface SuitedProduct {
  entry: IndexedProduct;
  /** What it says of the need, unless only its name does. */
  fact?: Fact;
  met: Point[];
}

/** Only so many products are read through. The index picks them. */
const MOST_READ = 40;
const WIDE_SHARE = 0.5;

const waysOf = ({ words, alike, quantity }: Point, index: WordIndex): string[][][] => [
  // Any product that has a figure in the unit may have a range for the customer's.
  (quantity ? words.slice(-1) : words).map((word) => index.termsFor(word)),
  ...alike.map((way) => way.map(({ text }) => [text])),
];

/** Those that have most of the points' words anywhere. */
function likeliest(among: IndexedProduct[], points: Point[], index: WordIndex): IndexedProduct[] {
  if (among.length <= MOST_READ) return among;
  const tests = weightyPoints(points).flatMap((point) => {
    const ways = waysOf(point, index);
    return [hasPartTest({ ways }, "inTitle", index), hasPartTest({ ways }, "inDetails", index)];
  });
  const byCount = tests.map((): IndexedProduct[] => []);
  for (const entry of among) byCount[tests.reduce((count, has) => count + Number(has(entry)), -1)]?.push(entry);
  return byCount.reverse().flat().slice(0, MOST_READ);
}

/** What most of the goods are called says nothing of which is needed: "điện thoại" in a phone shop. */
export function distinguishingPoints(points: Point[], among: IndexedProduct[], index: WordIndex): Point[] {
  return points.filter((point) => {
    const called = among.filter(hasPartTest({ ways: waysOf(point, index) }, "inTitle", index));
    return point.quantity || called.length < 2 || called.length <= WIDE_SHARE * among.length;
  });
}

function judged(
  entry: IndexedProduct,
  points: Point[],
  { language }: WordIndex,
): { touches: PointMatch[]; fact?: Fact } {
  const title = { value: `${entry.product.name}, ${entry.product.category}` };
  const mentions = mentionsIn([...factsOf(entry.product, language), title], points, language);
  const all = mentions.flatMap(({ touches }) => touches);
  // What says that it is not for one thing asked for is ruled out, whatever else it shares.
  const isAgainst = (point: Point): boolean =>
    all.some((touch) => touch.point === point) && !all.some((touch) => touch.point === point && touch.agrees);
  if (weightyPoints(points).some((point) => !point.isRefused && isAgainst(point))) return { touches: [] };
  const agreeing = all.filter(({ agrees }) => agrees);
  return {
    touches: points.flatMap((point) =>
      highest(
        agreeing.filter((touch) => touch.point === point),
        ({ weight }) => weight,
      ).slice(0, 1),
    ),
    fact: mentions.find(({ fact, touches }) => fact !== title && touches.some(({ agrees }) => agrees))?.fact,
  };
}

/**
 * The products that say most of what is needed. One shared syllable is too little to go by, unless the kind is known and
 * it is at least half of the need.
 */
export function productsSuiting(points: Point[], index: WordIndex, kind?: IndexedProduct[]): SuitedProduct[] {
  if (weightyPoints(points).length === 0) return [];
  const all = likeliest(kind ?? index.entries, points, index).map((entry) => ({
    entry,
    ...judged(entry, points, index),
  }));
  const suited = all.filter(({ touches }) => {
    const own = touches.filter(({ point }) => !point.isLight);
    return own.some(({ isTelling }) => isTelling) || (kind && shareOf(own, points) >= 0.5);
  });
  return highest(suited, ({ touches }) => Math.floor(weightOf(touches))).map(({ entry, fact, touches }) => ({
    entry,
    fact,
    met: touches.map(({ point }) => point),
  }));
}

import { highest, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import { dimensionsOf, isSameSize, type SizeGuide, spanOf } from "./guide.js";
import type { SizeWording } from "./wording.js";

const WEARER = "wornBy";
const CHILDREN = "wornByChildren";
const PETS = "wornByPets";
/** In kg or cm. A chart that starts below one of these is not for grown people. */
const LEAST_GROWN = { weight: 30, height: 130, foot: 20 };

export function isForChildren({ rows }: Pick<SizeGuide, "rows">): boolean {
  const startsBelow = ([dimension, least]: [string, number]): boolean => {
    const { min = 0, max = Infinity } = spanOf(rows, dimension) ?? {};
    return (min > 0 ? min : max) < least;
  };
  return dimensionsOf(rows).includes("age") || Object.entries(LEAST_GROWN).some(startsBelow);
}

interface Subject {
  keys: string[];
  wearers: string[];
  isApart: boolean;
}

/** `names` start with the kind of goods, so "áo khoác có mũ" is no hat. A heading may have it anywhere. */
function subjectOf(names: string[], { lexicon }: SizeWording, isHeading = false): Subject {
  const words = names.map((name) => lexicon.words(name));
  const marks = words.flatMap((each) => lexicon.mark(each));
  const wearers = unique(marks.map(({ kind }) => kind).filter((kind) => kind.startsWith(WEARER)));
  return {
    keys: unique(words.flat().map(({ key }) => key)),
    // "váy bé gái" is no woman's.
    wearers: wearers.includes(CHILDREN) && !isHeading ? [CHILDREN] : wearers,
    isApart: marks.some(({ kind, from }) => kind === "sizedApart" && (isHeading || from === 0)),
  };
}

function suits(chart: SizeGuide, heading: Subject, goods: Subject): boolean {
  const isByBuild = dimensionsOf(chart.rows).some((dimension) => dimension === "weight" || dimension === "height");
  if (isByBuild && goods.isApart && !heading.isApart && !isForChildren(chart)) return false;
  if (heading.wearers.includes(PETS)) return goods.wearers.includes(PETS);
  if (isForChildren(chart)) return goods.wearers.length === 0 || goods.wearers.includes(CHILDREN);
  if (isByBuild && goods.wearers.includes(CHILDREN)) return false;
  const isOpen = heading.wearers.length === 0 || goods.wearers.length === 0;
  return isOpen || heading.wearers.some((wearer) => goods.wearers.includes(wearer));
}

/** The charts that goods of these names go by best. More than one means that nothing tells them apart. */
function chartsForNames(names: string[], charts: SizeGuide[], wording: SizeWording): SizeGuide[] {
  const goods = subjectOf(names, wording);
  const suiting = charts
    .map((chart) => ({ chart, heading: subjectOf([chart.heading], wording, true) }))
    .filter(({ chart, heading }) => suits(chart, heading, goods));
  const ofKind = highest(suiting, ({ heading }) => Number(heading.isApart === goods.isApart));
  const ofWearer = highest(ofKind, ({ heading }) =>
    Number(heading.wearers.some((each) => goods.wearers.includes(each))),
  );
  return highest(ofWearer, ({ heading }) => heading.keys.filter((key) => goods.keys.includes(key)).length).map(
    ({ chart }) => chart,
  );
}

/** The shop's chart for a product, by its name, category and sizes. None rather than a guess. */
export function chartFor(
  { name, category }: Product,
  sizes: string[],
  charts: SizeGuide[],
  wording: SizeWording,
): SizeGuide | undefined {
  const covered = ({ rows }: SizeGuide): number =>
    sizes.filter((size) => rows.some(({ names }) => names.some((each) => isSameSize(each, size, wording)))).length;
  const covering = charts.filter((chart) => covered(chart) * 2 >= Math.max(sizes.length, 1));
  const [best, rival] = highest(chartsForNames([name, category], covering, wording), covered);
  return rival ? undefined : best;
}

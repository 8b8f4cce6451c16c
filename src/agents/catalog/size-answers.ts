import type { Answer } from "../../domain/request.js";
import { isForChildren } from "../../shop/sizes/choose-chart.js";
import { type Fit, fitSize, rankedDimensions } from "../../shop/sizes/fit.js";
import { dimensionsOf, type SizeRow } from "../../shop/sizes/guide.js";
import type { Measures } from "../../shop/sizes/measures.js";
import type { Dimension } from "../../shop/sizes/wording.js";
import { answered, ask, bulleted, declined } from "../answers.js";
import type { Turn } from "../skill.js";
import { fitWords, measureNames } from "./size-words.js";

/** A product, or a shop's goods in general, as far as sizes go. */
export interface SizedGoods {
  name: string;
  /** The name with the colour that was chosen, where stock is told of that colour alone. */
  stockName?: string;
  sizes: string[];
  guides: SizeRow[][];
  /** With no size, it tells of goods that have none. */
  isInStock(size?: string): boolean;
}

export interface SizeAnswer extends Answer {
  /** The size that the customer can now take. */
  advised?: string;
}

const MOST_SIZES_LISTED = 8;

/** "Size M" is told as "M", since every sentence has the word already. */
const shortName = (size = ""): string => size.replace(/^size\s*/i, "");

const rowsFor = (sizes: string[], rows: SizeRow[]): SizeRow[] =>
  sizes.length === 0 ? rows : rows.filter(({ names }) => names.some((name) => sizes.includes(name)));
const guidesFor = (sizes: string[], guides: SizeRow[][]): SizeRow[][] => guides.map((rows) => rowsFor(sizes, rows));

function sizeList({ sizes }: SizedGoods): string {
  const names = sizes.map(shortName);
  return names.length > MOST_SIZES_LISTED ? `${names[0]}-${names.at(-1)}` : names.join(", ");
}

export const notMade = ({ voice }: Turn, goods: SizedGoods, size: string): string =>
  voice.say("size.notMade", { name: goods.name, size: shortName(size), sizes: sizeList(goods) });

const soldOutIn = ({ voice }: Turn, goods: SizedGoods, sizes: string[]): string =>
  voice.say("size.soldOut", { name: goods.stockName ?? goods.name, size: sizeList({ ...goods, sizes }) });

/** Why a size cannot be had, if it cannot. */
function lack(turn: Turn, goods: SizedGoods, { names }: SizeRow): string | undefined {
  const { sizes, isInStock } = goods;
  const [size = ""] = names;
  if (sizes.length === 0) return isInStock() ? undefined : turn.voice.say("size.onlySizeSoldOut");
  if (!sizes.includes(size)) return notMade(turn, goods, size);
  return names.some(isInStock) ? undefined : soldOutIn(turn, goods, [size]);
}

export function tellFit(turn: Turn, goods: SizedGoods, fit: Exclude<Fit, { kind: "unknown" }>): SizeAnswer {
  const { voice } = turn;
  const { name, sizes } = goods;
  if (fit.kind === "none") {
    const range = fitWords(voice, [rowsFor(sizes, fit.rows)], [fit.dimension]);
    return answered(voice.say("size.noneFits", { name, fit: range }));
  }
  const row = fit.kind === "fits" ? fit.row : fit.larger;
  const lacking = lack(turn, goods, row);
  const size = shortName(row.names[0]);
  const advised = lacking || row.names.length > 1 ? undefined : row.names[0];
  if (fit.kind === "between") {
    const both = { name, smaller: shortName(fit.smaller.names[0]), larger: size };
    if (!lacking) return { ...answered(voice.say("size.between", both)), advised };
    if (!lack(turn, goods, fit.smaller)) return answered(voice.say("size.betweenOnlySmaller", both), lacking);
  } else if (sizes.length === 0 ? !size : sizes.length === 1 && row.names.includes(sizes[0] ?? "")) {
    const text = voice.say("size.fitsOnlySize", { name, fit: fitWords(voice, [[row]], []) });
    return { ...answered(text, lacking), advised };
  }
  if (lacking) return answered(voice.say("size.wouldFit", { size }), lacking);
  return { ...answered(voice.say("size.fits", { name, size })), advised };
}

/** A size for each of several people, who are told apart by their measures. */
export function tellEach(turn: Turn, goods: SizedGoods, people: Measures[]): Answer {
  const { voice } = turn;
  const told = people.flatMap((measures) => {
    const fit = fitSize(goods.guides, measures);
    if (fit.kind === "unknown") return [];
    const fits = Object.fromEntries(
      Object.entries(measures.known).map(([name, amount]) => [name, { min: amount, max: amount }]),
    );
    const who = fitWords(voice, [[{ names: [], fits }]], Object.keys(fits));
    if (fit.kind === "none") return voice.say("size.each.none", { who });
    const row = fit.kind === "fits" ? fit.row : fit.larger;
    const size = shortName(row.names[0]);
    return voice.say(lack(turn, goods, row) ? "size.each.lacking" : size ? "size.each.takes" : "size.each.fits", {
      who,
      size,
    });
  });
  return answered(voice.say("size.each.heading", { name: goods.name }), bulleted(told));
}

function unlisted({ voice }: Turn, { guides }: SizedGoods, asked: Dimension[]): string | false {
  const missing = asked.filter((dimension) => !dimensionsOf(guides.flat()).includes(dimension));
  return missing.length > 0 && voice.say("size.notInGuide", { measures: measureNames(voice, missing) });
}

/** Whom each of some named sizes fits. */
export function tellSizes(turn: Turn, goods: SizedGoods, named: string[], asked: Dimension[]): Answer {
  const { voice } = turn;
  const told = named.flatMap((size) => {
    const fit = fitWords(voice, guidesFor([size], goods.guides), asked);
    return fit ? voice.say("size.oneTakes", { size: shortName(size), fit }) : [];
  });
  if (told.length < named.length) return noGuide(turn, goods);
  const soldOut = named.map((size) => lack(turn, goods, { names: [size], fits: {} }));
  const text = voice.say("size.takes", { name: goods.name, sizes: told.join("; ") });
  return answered(text, unlisted(turn, goods, asked), ...soldOut);
}

/** Whom the goods fit, from their smallest size to their largest. */
export function tellRange(turn: Turn, goods: SizedGoods, asked: Dimension[]): Answer {
  const { name, sizes, guides } = goods;
  const fit = fitWords(turn.voice, guidesFor(sizes, guides), asked);
  if (!fit) return askMeasures(turn, goods);
  const key = sizes.length > 0 ? "size.range" : "size.rangeOfOnlySize";
  const gone = sizes.filter((size) => !goods.isInStock(size));
  const soldOut = gone.length > 0 && soldOutIn(turn, goods, gone);
  return answered(turn.voice.say(key, { name, sizes: sizeList(goods), fit }), soldOut, unlisted(turn, goods, asked));
}

/** Asks for what the guide goes by, less what is known. Grown people are used to giving height with weight. */
export function askMeasures(turn: Turn, { guides: [rows = []] }: SizedGoods, known: Dimension[] = []): Answer {
  const [chief = "weight"] = rankedDimensions(rows);
  const isByBuild = chief === "weight" && !isForChildren({ rows }) && !known.includes("height");
  return ask(turn, "variant", "size.ask", {
    measures: measureNames(turn.voice, isByBuild ? ["height", chief] : [chief]),
  });
}

export function noGuide(turn: Turn, goods: SizedGoods): Answer {
  const key = goods.sizes.length > 0 ? "size.noGuide" : "size.noSizes";
  return declined(turn, turn.voice.say(key, { name: goods.name, sizes: sizeList(goods) }));
}

import { preferring, unique } from "../../domain/lists.js";
import { type Product, variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { findPhrase } from "../../shop/search/goods-language.js";
import { productsMeant } from "../../shop/search/meant.js";
import { chooseOptions } from "../../shop/search/options.js";
import { chartsIn } from "../../shop/sizes/charts.js";
import { fitSize } from "../../shop/sizes/fit.js";
import { dimensionsOf, type SizeGuide, sizesNamed } from "../../shop/sizes/guide.js";
import { type Measures, readMeasures, readPeople } from "../../shop/sizes/measures.js";
import { sizesOf } from "../../shop/sizes/product-sizes.js";
import { plain, SizeWording } from "../../shop/sizes/wording.js";
import { answered, ask, asPartial, declined } from "../answers.js";
import type { Job, Skill } from "../skill.js";
import { compare } from "./compare.js";
import { hasCue, thingsOf } from "./question.js";
import { search } from "./search-goods.js";
import {
  askMeasures,
  noGuide,
  notMade,
  type SizeAnswer,
  type SizedGoods,
  tellEach,
  tellFit,
  tellRange,
  tellSizes,
} from "./size-answers.js";
import { asksOfModel, insteadOfSize } from "./size-limits.js";
import { givesMeasures } from "./size-search.js";
import { variantName } from "./wording.js";

const MOST_NAMED = 4;
const LONGEST_SCRAP = 3;

/** Whom this message gives the measures of. Someone who corrects a figure is one person. */
function peopleIn(job: Job, wording: SizeWording): Measures[] {
  const { reading, goods } = job.request;
  if (!givesMeasures(job, reading.text) || wording.has("correction", plain(reading.text))) return [];
  const tagged = readPeople(goods.measures?.split("; ").at(-1) ?? "", wording);
  const said = readPeople(reading.text, wording);
  return said.length > tagged.length && wording.has("betweenPeople", plain(reading.text)) ? said : tagged;
}

/** Answers whichever was asked: the size for some measures, whom a named size fits, or whom the goods fit. */
function advise(job: Job, goods: SizedGoods, wanted: string[], wording: SizeWording): SizeAnswer {
  const { reading, goods: question } = job.request;
  const { made, unmade } = sizesNamed(wanted, goods.sizes, wording);
  if (goods.guides.length === 0) return unmade ? answered(notMade(job, goods, unmade)) : noGuide(job, goods);
  const people = peopleIn(job, wording);
  if (people.length > 1 && people.every((each) => fitSize(goods.guides, each).kind !== "unknown"))
    return tellEach(job, goods, people);
  const measures = readMeasures(question.measures ?? "", wording);
  const fit = fitSize(goods.guides, measures);
  const hasMeasures = Object.keys(readMeasures(reading.text, wording).known).length > 0;
  // The "chân" of "chân váy" asks nothing about feet.
  const isAsked = (dimension: string): boolean =>
    dimensionsOf(goods.guides.flat()).includes(dimension) || !wording.dimensionsIn(goods.name).includes(dimension);
  // A question such as "bao nhiêu kg" wants a range, whatever measures were given before.
  const asked = hasMeasures
    ? []
    : unique([
        ...wording.dimensionsAsked(reading.text),
        ...wording.dimensionsIn(question.attributes.join(", ")),
      ]).filter(isAsked);
  if (fit.kind !== "unknown" && asked.length === 0) return tellFit(job, goods, fit);
  if (unmade && made.length === 0) return answered(notMade(job, goods, unmade));
  if (made.length > 0) return tellSizes(job, goods, made, asked);
  // One range for all sizes tells nobody which to take.
  const isOfEach = hasCue(job, "sizeChart") || (asked.length > 0 && goods.sizes.length <= MOST_NAMED + 1);
  const each = isOfEach && goods.sizes.length > 1 ? tellSizes(job, goods, goods.sizes, asked) : undefined;
  if (each?.outcome === "answered") return each;
  const range = tellRange(job, goods, asked);
  const isEnough = asked.length > 0 || goods.sizes.length <= 1;
  return isEnough ? range : { ...range, ...askMeasures(job, goods, Object.keys(measures.known)) };
}

function adviseOn(job: Job, product: Product, wanted: string[], charts: SizeGuide[], wording: SizeWording): Answer {
  const { view, things } = job.request.goods;
  const { option, sizes, guides } = sizesOf(product, charts, wording);
  const earlier = view.inView?.product === product.name ? view.inView.options : {};
  const { chosen } = chooseOptions(product, wanted, things[0]?.unwanted ?? [], wording.lexicon);
  const { [option]: _, ...others } = {
    ...earlier,
    ...Object.fromEntries(Object.entries(chosen).map(([name, [value = ""]]) => [name, value])),
  };
  const optionsWith = (size?: string): Record<string, string> => (size ? { ...others, [option]: size } : others);
  const isInStock = (size?: string): boolean => variantsOf(product, optionsWith(size)).some(({ stock }) => stock > 0);
  const stated = insteadOfSize(job, product, { option, sizes, guides }, wording);
  const { advised, ...answer }: SizeAnswer =
    stated ??
    advise(
      job,
      { name: product.name, stockName: variantName(product, others, job), sizes, guides, isInStock },
      wanted,
      wording,
    );
  const options = optionsWith(advised && sizes.includes(advised) ? advised : undefined);
  return { ...answer, shown: { inView: { product: product.name, options }, listed: view.listed } };
}

/** Someone who knows their size, and asks for no figure of it, asks whether it is there: "chân 42 có size không". */
function isOnlyStock(job: Job, product: Product, wanted: string[], charts: SizeGuide[], wording: SizeWording): boolean {
  const { sizes, guides } = sizesOf(product, charts, wording);
  const isSilent = !hasCue(job, "howMany", "fit", "which") && !givesMeasures(job, job.request.reading.text);
  // Nobody is fitted for a "500g".
  const { language } = job.shop.catalog;
  const isPack = (size: string): boolean => language.is(language.words(size.replace(/^[\d.,]+/, "")), "packUnit");
  const arePacks =
    sizes.length > 0 && sizes.every((size) => /^\d/.test(size) && isPack(size)) && !job.request.goods.measures;
  return guides.length === 0 && (arePacks || (isSilent && sizesNamed(wanted, sizes, wording).made.length > 0));
}

/** With no product named, the shop's chart answers if only one goes by the measures given. */
function adviseInGeneral(job: Job, wanted: string[], charts: SizeGuide[], wording: SizeWording): Answer {
  const measures = readMeasures(job.request.goods.measures ?? "", wording);
  const given = Object.keys(measures.known);
  // Height and weight choose the size of too many kinds of goods to tell which is meant.
  const telling = given.filter((dimension) => dimension !== "weight" && dimension !== "height");
  // Of a chart for women and one for men, often only one has a size for the figure.
  const hasSize = ({ rows }: SizeGuide): boolean => telling.length > 0 && fitSize([rows], measures).kind === "fits";
  const [chart, other] = preferring(
    preferring(
      charts.filter(({ rows }) => rows.length > 1),
      hasSize,
    ),
    ({ rows }) => telling.some((dimension) => dimensionsOf(rows).includes(dimension)),
  );
  if (!chart || other) return ask(job, "product", "size.whichProduct");
  const sizes = unique(chart.rows.flatMap(({ names }) => names.slice(0, 1)));
  const goods = { name: job.voice.say("size.anyProduct"), sizes, guides: [chart.rows], isInStock: () => true };
  const { advised: _, ...answer } = advise(job, goods, wanted, wording);
  return answer;
}

/** The job with the measures that its words name outright, where the tagger missed them: "chân em dài 23cm". */
function withNamedMeasures(job: Job): Job {
  const { reading, goods } = job.request;
  const namedIn = (text: string): string[] =>
    Object.keys(readMeasures(text, SizeWording.of(job.shop.catalog.lexicon)).known);
  const tagged = [
    "weight",
    "height",
    "age",
    ...(givesMeasures(job, reading.text) ? namedIn(goods.measures ?? "") : []),
  ];
  if (namedIn(reading.text).every((dimension) => tagged.includes(dimension))) return job;
  return { ...job, request: { ...job.request, goods: { ...goods, measures: reading.text } } };
}

/** Which size fits, by the product's own guide before the shop's chart. `tellStock` answers if only a size's stock is asked. */
export function adviseSize(asked: Job, tellStock?: Skill): Answer | Promise<Answer> {
  const job = withNamedMeasures(asked);
  const { catalog, pages } = job.shop;
  const { things, view } = job.request.goods;
  // "có set nào 60kg mặc vừa" looks for goods, where "mặc size nào" asks about these.
  const looksForGoods = things[0]?.name && hasCue(job, "which", "for") && !hasCue(job, "size", "pointer");
  // "A với B chênh mấy ký" compares goods.
  const namesSeveral = things.filter(({ name }) => name).length > 1 && thingsOf(job).length > 1;
  if (namesSeveral && hasCue(job, "howMany")) return compare(job, thingsOf(job)).then(asPartial);
  const wording = SizeWording.of(catalog.lexicon);
  const charts = chartsIn(pages.documents, wording);
  const [thing = { name: "", wanted: [], unwanted: [] }] = things;
  const meant = productsMeant(thing, view, catalog);
  const isOfMany = hasCue(job, "which") || (meant.kind === "found" && meant.products.length > 1);
  if (looksForGoods && isOfMany && givesMeasures(job, job.request.reading.text)) return search(job);
  // A scrap of shorthand or a stray figure names nothing.
  const isScrap = meant.kind === "not-sold" && !meant.isSure && meant.wanted.length <= LONGEST_SCRAP && !view.inView;
  if (meant.kind === "not-sold" && !isScrap)
    return declined(job, job.voice.say("size.notSold", { wanted: meant.wanted }));
  if (meant.kind !== "found" && asksOfModel(job)) return ask(job, "product", "size.whichProduct");
  if (meant.kind !== "found") return adviseInGeneral(job, thing.wanted, charts, wording);
  const wanted = [...thing.wanted, ...meant.wanted];
  // A shop may list each size as a product of its own.
  const hasWanted = ({ name }: Product): boolean =>
    wanted.some((text) => findPhrase(catalog.language.words(name), catalog.language.words(text)) >= 0);
  const [product, other] = preferring(meant.products, hasWanted);
  if (product && !other)
    return tellStock && isOnlyStock(job, product, wanted, charts, wording)
      ? tellStock(job)
      : adviseOn(job, product, wanted, charts, wording);
  if (meant.products.length > MOST_NAMED) return ask(job, "product", "size.whichProduct");
  const listed = meant.products.map(({ name }) => name);
  return { ...ask(job, "product", "size.whichOf", { names: listed.join(", ") }), shown: { listed } };
}

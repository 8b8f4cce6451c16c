import { optionsOf, type Product } from "../../domain/product.js";
import type { Catalog } from "../../shop/search/catalog.js";
import type { Offer } from "../../shop/search/offers.js";
import { chartsIn } from "../../shop/sizes/charts.js";
import { isForChildren } from "../../shop/sizes/choose-chart.js";
import { fitSize } from "../../shop/sizes/fit.js";
import type { SizeRow } from "../../shop/sizes/guide.js";
import { readMeasures } from "../../shop/sizes/measures.js";
import { sizesOf } from "../../shop/sizes/product-sizes.js";
import { SizeWording } from "../../shop/sizes/wording.js";
import type { Job } from "../skill.js";
import { hasCue } from "./question.js";

/** Guides are read product by product, so only so many are tried. */
const MOST_FITTED = 200;
/** In months. */
const OLDEST_CHILD = 120;

/** Whether the customer's latest measures are in these words, and not merely remembered. */
export function givesMeasures({ request: { goods } }: Job, text: string): boolean {
  const latest = goods.measures?.split("; ").at(-1)?.split(", ")[0];
  return latest !== undefined && text.includes(latest);
}

/** Whether goods are looked for by the customer's size: "đầm nào 65kg", or "có set nào vừa không" once it is known. */
export const isForBody = (job: Job): boolean =>
  givesMeasures(job, job.reading.text) || (job.request.goods.measures !== undefined && hasCue(job, "fit"));

export function isForChild({ request, shop }: Job): boolean {
  const { language } = shop.catalog;
  return language.marks(language.words(request.reading.text), "wornByChildren").some(({ from, to }) => to - from > 1);
}

/** Whether a product's guide, or with none its title, shows it to be made for grown people only. */
function isForGrownUps({ name, category }: Product, guides: SizeRow[][], { language }: Catalog): boolean {
  const title = language.words(`${name}, ${category}`);
  if (language.marks(title, "wornByChildren").length > 0) return false;
  return guides.length > 0
    ? !guides.some((rows) => isForChildren({ rows }))
    : language.cues(title, "titleOnly").length > 0;
}

/** The offers in the size that the customer's measures need. Goods with no guide stay as they are. */
export function inTheirSize(job: Job, offers: Offer[]): Offer[] {
  const wording = SizeWording.of(job.shop.catalog.lexicon);
  const charts = chartsIn(job.shop.pages.documents, wording);
  const measures = readMeasures(job.request.goods.measures ?? "", wording);
  const isChild = (measures.known.age ?? Infinity) <= OLDEST_CHILD || isForChild(job);
  const fitted = offers.slice(0, MOST_FITTED).flatMap(({ product, variants }) => {
    const { option, sizes, guides } = sizesOf(product, charts, wording);
    const fit = fitSize(guides, measures);
    if (fit.kind === "unknown")
      return isChild && sizes.length > 0 && isForGrownUps(product, guides, job.shop.catalog)
        ? []
        : { product, variants };
    if (sizes.length === 0) return fit.kind === "none" ? [] : { product, variants };
    const names = fit.kind === "none" ? [] : (fit.kind === "fits" ? fit.row : fit.larger).names;
    const fitting = variants.filter((variant) => names.includes(optionsOf(variant)[option] ?? ""));
    return fitting.length > 0 ? { product, variants: fitting } : [];
  });
  // With no measures, goods that were not tried are not ruled out.
  return isForBody(job) || fitted.length === 0 ? fitted : [...fitted, ...offers.slice(MOST_FITTED)];
}

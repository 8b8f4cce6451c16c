import { purchaseIn } from "../../domain/frames.js";
import type { Product } from "../../domain/product.js";
import { marksOf } from "../../language/spans.js";
import { CUES } from "../../shop/pages/cues.js";
import { productsMeant } from "../../shop/search/meant.js";
import { quotePassage } from "../pages.js";
import type { Job } from "../skill.js";
import { namesOf } from "../support/return-policy.js";

/** The goods that are named or in view, and those of the cart. */
function goodsToSend({ request: { goods }, memory, shop: { catalog } }: Job): Product[] {
  if (!catalog.isRead) return [];
  const [thing] = goods.things;
  const meant = thing && productsMeant(thing, goods.view, catalog);
  const names = [goods.view.inView, ...(purchaseIn(memory.frames)?.lines ?? [])].flatMap((each) => each?.product ?? []);
  if (thing?.name && meant?.kind === "found") return meant.products.slice(0, 1);
  return names.flatMap((name) => catalog.named(name) ?? []);
}

/** A page calls goods by their category, or by the first word or two of their name. */
function kindNames(product: Product): string[] {
  const [first = "", second = ""] = product.name.split(" ");
  return [...namesOf(product), `${first} ${second}`, first].filter(Boolean);
}

export const asksOfSurcharge = ({ request }: Job): boolean =>
  marksOf(request.reading, "policySynonyms").some(({ value }) => CUES.surcharge.asks.includes(value));

/** What the pages charge on top of the zone's fee for the goods in question. */
export function surchargeNote(job: Job): string | undefined {
  const names = [...goodsToSend(job).flatMap(kindNames), ...job.request.goods.things.flatMap(({ name }) => name || [])];
  const quote = job.shop.pages.surchargeOn(names, asksOfSurcharge(job));
  return quote && quotePassage(job, quote);
}

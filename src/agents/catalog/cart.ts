import type { CartItem, Draft } from "../../domain/memory.js";
import type { Product } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";
import { entityOf, hasEntity, hasMark } from "../../language/spans.js";
import { pickOf, variantsOf } from "../../shop/search/options.js";
import type { Job } from "../skill.js";
import { itemsOf } from "./items.js";
import { type Meant, productsMeant } from "./meant.js";
import { narrow } from "./shortlist.js";
import { variantsAsked } from "./show-products.js";

const MOST_ITEMS = 10;

/** What stopped a part of a message from going into the cart. */
export type Snag = { meant: Meant; reading: Reading } | { product: Product; lacking: string };

export function isUndecided(item: CartItem, { shop }: Job): boolean {
  const product = shop.catalog.named(item.product);
  return product !== undefined && variantsOf(product, item).length > 1;
}

/** The cart's item that a part of a message is about: one of the same product, the one being asked about, or the last. */
function itemToChange(cart: CartItem[], product: Product | undefined, job: Job): CartItem | undefined {
  const candidates = cart.filter((item) => !product || item.product === product.name);
  return candidates.find((item) => isUndecided(item, job)) ?? candidates.at(-1);
}

function takeItem(draft: Draft, reading: Reading, changed: CartItem[], job: Job): Snag | undefined {
  const cart = draft.cart ?? [];
  const quantity = entityOf(reading, "quantity")?.count;
  const namesGoods = hasEntity(reading, "goods", "ordinal") || job.request.answers === "product";
  let product = job.shop.catalog.named(itemToChange(cart, undefined, job)?.product ?? "");
  let sku: string | undefined;
  if (namesGoods || !product) {
    const meant = productsMeant(job, reading);
    const offers = meant.kind === "found" ? narrow(meant.products, reading, job).offers : [];
    const inCart = offers.filter((offer) => cart.some((item) => item.product === offer.product.name));
    const [only, other] = offers.length > 1 && inCart.length === 1 ? inCart : offers;
    if (!only || other) {
      draft.quantity = quantity ?? draft.quantity;
      draft.said = reading.text;
      return { meant, reading };
    }
    product = only.product;
    sku = meant.kind === "found" ? meant.variant?.sku : undefined;
  }

  const earlier = itemToChange(cart, product, job);
  if (earlier && hasMark(reading, "remove") && !quantity) return void cart.splice(cart.indexOf(earlier), 1);
  const isAnother =
    !earlier || changed.includes(earlier) || (hasMark(reading, "more") && hasEntity(reading, "color", "size"));
  // What was said before it was clear which product was meant still holds.
  const before = draft.said ? variantsAsked(job, product, job.shop.reader.read(draft.said)) : undefined;
  const chosen = earlier ?? (before && !before.lacking ? pickOf(product, before.variants) : job.memory.inView);
  const asked = variantsAsked(job, product, reading, chosen);
  const variants = sku ? product.variants.filter((variant) => variant.sku === sku) : asked.variants;
  const had = isAnother ? undefined : (earlier.quantity ?? 1);
  const step = hasMark(reading, "more") ? 1 : hasMark(reading, "remove") ? -1 : 0;
  const count = had && quantity && step ? Math.max(had + step * quantity, 1) : (quantity ?? draft.quantity ?? had);
  const item = { ...pickOf(product, variants), quantity: count };
  const replaces = !earlier && changed.length === 0 && hasMark(reading, "correction");
  const kept = replaces ? cart.slice(0, -1) : cart;
  draft.cart = isAnother ? [...kept, item].slice(0, MOST_ITEMS) : kept.map((each) => (each === earlier ? item : each));
  draft.quantity = draft.said = undefined;
  changed.push(item);
  return asked.lacking ? { product, lacking: asked.lacking } : undefined;
}

/** Puts what a message asks for into the draft's cart. */
export function fillCart(draft: Draft, job: Job): Snag | undefined {
  const { reading, answers } = job.request;
  const hasItems = (draft.cart?.length ?? 0) > 0;
  const isAboutGoods =
    hasEntity(reading, "goods", "ordinal", "quantity", "color", "size", "measure") ||
    answers === "variant" ||
    answers === "product";
  if (hasItems && !isAboutGoods) return undefined;
  const changed: CartItem[] = [];
  return itemsOf(reading)
    .map((item) => takeItem(draft, item, changed, job))
    .find((snag) => snag !== undefined);
}

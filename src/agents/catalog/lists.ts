import { highest } from "../../domain/lists.js";
import type { Product, Variant } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { foldAccents, isSyllable } from "../../language/accents.js";
import { shorten } from "../../language/format.js";
import type { Catalog } from "../../shop/search/catalog.js";
import type { GoodsMeant } from "../../shop/search/choose.js";
import { asOffer, type Offer } from "../../shop/search/offers.js";
import { inStock, pickOf } from "../../shop/search/options.js";
import { withAge } from "../age.js";
import { answered, ask, declined } from "../answers.js";
import type { Job } from "../skill.js";
import { listLine, lowestPrice, productCard } from "./wording.js";

const MOST_LISTED = 5;
const MOST_ALIKE = 5;
export const MOST_SUGGESTED = 3;
const LONGEST_LIST = 340;
const LONGEST_CATEGORY_LIST = 220;
const LONGEST_QUOTE = 60;

export const isAvailable = ({ variants }: Offer): boolean =>
  variants.some(({ stock, price }) => stock > 0 && price > 0);

/** The same offers, with the stock that can be sold now. */
export async function withCurrentStock(offers: Offer[], { shop, signal }: Job): Promise<Offer[]> {
  const products = await shop.withStock(
    offers.map(({ product }) => product),
    signal,
  );
  return products.map((product, at) => {
    const skus = new Set(offers[at]?.variants.map(({ sku }) => sku));
    return { product, variants: product.variants.filter(({ sku }) => skus.has(sku)) };
  });
}

interface Listing {
  heading?: string;
  most?: number;
  /** What to say of each beside its name. */
  note?: (offer: Offer) => string;
  /** Whether to say how many were left out. */
  counts?: boolean;
}

/** A numbered list, what is in stock first, which "cái thứ 2" can then point into. */
export async function listOffers(
  job: Job,
  offers: Offer[],
  { heading, most = MOST_LISTED, note, counts }: Listing = {},
): Promise<Answer> {
  const first = [
    ...offers.filter(isAvailable).slice(0, most),
    ...offers.filter((offer) => !isAvailable(offer)).slice(0, most),
  ];
  const shown = await withCurrentStock(first.slice(0, most), job);
  const lines = shown.map((offer, at) => (shown.length > 1 ? `${at + 1}. ` : "") + listLine(job, offer, note?.(offer)));
  while (lines.length > 2 && lines.join("\n").length > LONGEST_LIST) {
    lines.pop();
    shown.pop();
  }
  const [only, other] = shown;
  const list = withAge(
    job,
    lines.join("\n"),
    shown.flatMap(({ variants }) => variants),
  );
  const more = offers.length - shown.length;
  return {
    ...answered(heading, list, counts && more > 0 && job.voice.say("product.more", { count: more })),
    cards: shown.map((offer) => productCard(job, offer)),
    shown: {
      inView: only && !other ? pickOf(only.product, only.variants) : undefined,
      listed: shown.map(({ product }) => product.name),
    },
  };
}

/** Even one product that looks like a photo is only a guess, so it is listed and not put in view. */
async function askWhichInPhoto(job: Job, matches: Product[]): Promise<Answer> {
  const [heading, question] = matches.length > 1 ? ["matches", "whichOf"] : ["match", "isIt"];
  const list = await listOffers(job, matches.map(asOffer), { heading: job.voice.say(`model.photo.${heading}`) });
  const asking = ask(job, "product", `model.photo.${question}`);
  return { ...list, ...asking, shown: { listed: list.shown?.listed ?? [] }, offers: ["talk_to_human"] };
}

/** Asks which product is meant, with a list where there are candidates. */
export async function askWhich(job: Job, products: Product[] = [], heading?: string): Promise<Answer> {
  if (products.length === 0 && job.sight?.matches.length) return askWhichInPhoto(job, job.sight.matches);
  if (products.length === 0) return ask(job, "product", job.request.frame ? "cart.whichProduct" : "product.which");
  const list = await listOffers(job, products.map(asOffer), {
    heading: heading ?? job.voice.say("product.list"),
    counts: true,
  });
  return { ...list, ...ask(job, "product", "product.whichOf") };
}

/** What the shop sells, by its categories, or else by its brands and one product of each kind. */
export function categoriesOf(catalog: Catalog): string {
  const named = [...catalog.categories].filter(([name]) => name).sort(([, a], [, b]) => b.length - a.length);
  const openings = (): string[] => {
    const names = catalog.products.filter((product) => isAvailable(asOffer(product))).map(({ name }) => name);
    const byFirstWord = new Map(names.toReversed().map((name) => [name.split(" ")[0]?.toLowerCase() ?? "", name]));
    // A brand says enough, where the first word of a Vietnamese name does not.
    return [...byFirstWord]
      .map(([first, name]) => (isSyllable(foldAccents(first)) ? name : name.slice(0, first.length)))
      .reverse();
  };
  const names = named.length > 0 ? named.map(([name]) => name) : openings();
  return shorten(names.join("; "), LONGEST_CATEGORY_LIST);
}

export function categoriesText({ shop, voice }: Job): string {
  const categories = categoriesOf(shop.catalog);
  return categories && voice.say("product.categories", { categories });
}

/** Says that the shop does not have it, and shows what comes closest. The product before goes out of view. */
export async function notSold(
  job: Job,
  { wanted, near, isSure, trait }: Extract<GoodsMeant, { kind: "not-sold" }>,
): Promise<Answer> {
  const { voice } = job;
  const sorry = voice.say(isSure ? "product.notSold" : "product.notFound", { wanted: shorten(wanted, LONGEST_QUOTE) });
  const offers = near.map(asOffer).filter(isAvailable);
  const lacks: Answer["lacks"] = [{ goods: wanted, why: isSure ? "not-sold" : "not-found" }];
  if (offers.length === 0) return { ...declined(job, sorry), shown: { listed: [] }, lacks };
  // A few of the many that share only its kind are not like it, and one of the rest may be it by another name.
  if (trait && offers.length > MOST_ALIKE) {
    const text = voice.say("product.notFound", { wanted: shorten(wanted, LONGEST_QUOTE) });
    return {
      ...declined(job, text),
      question: ask(job, "product", "product.calledElse").question,
      shown: { listed: [] },
      lacks,
    };
  }
  const list = await listOffers(job, offers, {
    heading: `${sorry} ${voice.say(trait && offers.length > 1 ? "product.ofKind" : "product.near")}`,
    most: MOST_SUGGESTED,
  });
  // What is alike answers a wish to buy, and no question on what the thing is like.
  const isAnswer = isSure && job.intent.skill !== "tell_attribute" && job.request.goods.attributes.length === 0;
  return isAnswer ? { ...list, lacks } : { ...list, lacks, outcome: "declined", offers: ["talk_to_human"] };
}

/** Other products of a product's kind. A large category, such as accessories, holds things that cannot stand in for each other. */
export function sameKindAs(product: Product, { categories, index }: Catalog): Product[] {
  const others = (categories.get(product.category) ?? []).filter(({ name }) => name !== product.name);
  const [head = ""] = index.entryOf(product.name)?.name ?? [];
  const beginsAlike = ({ name }: Product): boolean => index.entryOf(name)?.name[0] === head;
  // Names that begin with a brand say nothing of their kind, and a category that does is kind enough.
  const isKind = !/^[a-z\d]{4,}$/.test(head) && !product.category.toLowerCase().startsWith(head);
  return isKind ? others.filter(beginsAlike) : others;
}

/** What is in stock of a product's kind that `keep` allows. */
export function offersOfKind(product: Product, catalog: Catalog, keep: (variant: Variant) => boolean): Offer[] {
  return sameKindAs(product, catalog)
    .map((other) => ({ product: other, variants: inStock(other.variants).filter(keep) }))
    .filter(({ variants }) => variants.length > 0);
}

/** Of `offersOfKind`, the most alike in name, and then the nearest in price. */
export function alternativesTo(
  product: Product,
  catalog: Catalog,
  keep: (variant: Variant) => boolean = () => true,
): Offer[] {
  const offers = offersOfKind(product, catalog, keep);
  const opening = ({ name }: Product): string[] => catalog.index.entryOf(name)?.name.slice(0, 2) ?? [];
  const own = opening(product);
  const likeness = (offer: Offer): number =>
    [...opening(offer.product).map((term, at) => term === own[at]), false].indexOf(false);
  const price = lowestPrice(product.variants);
  const distance = ({ variants }: Offer): number => (price === Infinity ? 0 : Math.abs(lowestPrice(variants) - price));
  return highest(offers, likeness).sort((a, b) => distance(a) - distance(b));
}

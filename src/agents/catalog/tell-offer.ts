import { append, unique } from "../../domain/lists.js";
import { type Product, type ProductPick, totalStock, type Variant, variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { formatMoney, shorten } from "../../language/format.js";
import { filterFor } from "../../shop/search/filters.js";
import { asTyped } from "../../shop/search/goods-language.js";
import { asOffer, type Offer } from "../../shop/search/offers.js";
import { chooseOptions, inStock, optionNames, pickOf, valuesOf, variantsChosen } from "../../shop/search/options.js";
import { type Fact, factsOf } from "../../shop/search/statements.js";
import { withAge } from "../age.js";
import { answered, bulleted } from "../answers.js";
import type { Job } from "../skill.js";
import { alternativesTo, listOffers, withCurrentStock } from "./lists.js";
import { hasCue, questionOf } from "./question.js";
import { hasUnknownStock, sharedStockText, stockKey } from "./stock-words.js";
import { factsText } from "./tell-attribute.js";
import { lackingText, offerName, optionList, priceRange, productCard, soldOutText, variantList } from "./wording.js";

/** Which of a product's price, stock and options the answer begins with. */
export type Aspect = "price" | "stock" | "variants" | "overview";

export interface OptionWishes {
  wanted: string[];
  unwanted: string[];
  isNamed: boolean;
  /** A need that the product is not said to meet. */
  unmet?: string;
}

const MOST_PRICE_LINES = 6;
const MOST_ALTERNATIVES = 2;

/** The variants asked for. What the words leave open stays as it was last chosen: "còn màu đen không?" keeps the size. */
function variantsAsked(
  job: Job,
  product: Product,
  wishes: OptionWishes,
  aspect: Aspect,
): { variants: Variant[]; lacking: string[]; unknown: string[] } {
  const { catalog } = job.shop;
  const { view, measures = "" } = questionOf(job);
  const choice = chooseOptions(product, wishes.wanted, wishes.unwanted, catalog.lexicon);
  const asked = variantsChosen(product, choice);
  const isUnknown = (text: string): boolean =>
    !/^\d$/.test(text) && !measures.includes(text) && filterFor(text, [], catalog)?.(asOffer(product)).length === 0;
  const { text } = job.request.reading;
  const words = catalog.language.words(text);
  const isUsed = catalog.language.cues(catalog.language.words(product.name), "usedInName").length > 0;
  const used = catalog.language
    .cues(isUsed ? [] : words, "used")
    .map(({ from, to }) => asTyped(text, words.slice(from, to)));
  const unknown = unique([...choice.unexplained.filter(isUnknown), ...used.slice(0, 1)]);
  // Each value is made, but not together.
  if (asked.length === 0)
    return {
      variants: product.variants,
      lacking: [Object.values(choice.chosen).flat().join(" ")].filter(Boolean),
      unknown,
    };
  const earlier =
    view.inView?.product === product.name &&
    (!wishes.isNamed || job.intent.skill === "tell_restock") &&
    aspect !== "variants" &&
    !hasCue(job, "another")
      ? view.inView.options
      : {};
  // "màu này" is the one that was chosen.
  const isPointedAt = (option: string): boolean =>
    catalog.language.cues(words, option).some(({ to }) => catalog.language.is(words.slice(to, to + 1), "pointer"));
  const isAskedAgain = (option: string): boolean =>
    Boolean(choice.chosen[option] ?? choice.narrowed[option]) || (hasCue(job, option) && !isPointedAt(option));
  const stillHeld = Object.entries(earlier).filter(([option]) => !isAskedAgain(option));
  const kept = variantsOf({ ...product, variants: asked }, Object.fromEntries(stillHeld));
  return { variants: kept.length > 0 ? kept : asked, lacking: choice.lacking, unknown };
}

function pricesText(job: Job, offer: Offer, open: string[]): string | undefined {
  const available = inStock(offer.variants);
  const byPrice = new Map<number, Variant[]>();
  for (const variant of available) append(byPrice, variant.price, variant);
  if (byPrice.size < 2 || byPrice.size > MOST_PRICE_LINES) return undefined;
  const groups = [...byPrice.values()];
  const telling = open.filter((option) => unique(groups.map((group) => valuesOf(group, option).join())).length > 1);
  const lines = [...byPrice].map(([price, group]) => `${optionList(job, group, telling)}: ${formatMoney(price)}`);
  const text = job.voice.say(stockKey("product.prices", available), {
    name: offerName(job, offer),
    prices: bulleted(lines),
  });
  return telling.length > 0 && text.length < 380 ? text : undefined;
}

/** What the data says of the sizes, colours or flavours asked for, where they are no option: "Cỡ mũi: 6, 8, 10". */
function statedChoices(job: Job, product: Product): string {
  const { language } = job.shop.catalog;
  const options = optionNames(product);
  const asked = ["size", "color", "choice"].filter((cue) => hasCue(job, cue) && !options.includes(cue));
  const isOnAsked = ({ header, value }: Fact): boolean => {
    const words = language.words(header ?? value);
    const isLabel = (at: number): boolean => at === 0 || !header;
    const isNamed = language
      .cues(words, ...asked)
      .some(({ from, to, exact }) => exact && isLabel(from) && !language.is(words.slice(from, to), "countOf"));
    const topic = language.topicOf(header ?? "").topic;
    return !options.includes(header ?? "") && (isNamed || (asked.includes("size") && topic === "dimensions"));
  };
  return factsText(job, factsOf(product, language).filter(isOnAsked).slice(0, 1));
}

function inStockText(job: Job, offer: Offer, aspect: Aspect, open: string[]): (string | false)[] {
  const { voice } = job;
  const { quantity = 1 } = questionOf(job);
  const available = inStock(offer.variants);
  const values = { name: offerName(job, offer), price: priceRange(available) };
  const say = (key: string, options = ""): string => voice.say(stockKey(key, available), { ...values, options });
  const count = totalStock(available);
  const [price = 0, otherPrice] = unique(available.map((variant) => variant.price));
  const [oldPrice, otherOldPrice] = unique(available.map((variant) => variant.oldPrice ?? 0));
  const isOnlyValue = (option: string): boolean => valuesOf(offer.product.variants, option).length === 1;
  const told = optionNames(offer.product).filter(
    (option) =>
      open.includes(option) ||
      (isOnlyValue(option) && (aspect === "variants" || aspect === "overview" || hasCue(job, option))),
  );
  const options = shorten(optionList(job, available, told), 200);
  const gone = offer.variants.filter((variant) => !available.includes(variant));
  const someGone =
    gone.length > 0 &&
    open.length > 0 &&
    voice.say("product.someSoldOut", { options: shorten(variantList(job, gone, open), 100) });
  const stated = aspect === "variants" && statedChoices(job, offer.product);
  if (aspect === "variants")
    return [
      options
        ? say("product.options", options)
        : say(stated || optionNames(offer.product).length > 0 ? "product.available" : "product.noOptions"),
      stated && voice.say("attribute.also", { facts: stated }),
      someGone,
    ];
  if (count < quantity)
    return [
      voice.say("product.onlyLeft", { ...values, count }),
      sharedStockText(voice, available, offer.product.variants),
    ];
  const isNarrowed = open.some(
    (option) => valuesOf(offer.variants, option).length < valuesOf(offer.product.variants, option).length,
  );
  const isListed = options && (aspect !== "price" || told.some((option) => hasCue(job, option)));
  const plain = isListed
    ? say("product.inStockAs", options)
    : say(aspect === "stock" ? "product.available" : "product.inStock");
  const hasOnePrice = otherPrice === undefined;
  return [
    pricesText(job, offer, open) ?? plain,
    aspect === "price" &&
      hasOnePrice &&
      otherOldPrice === undefined &&
      (oldPrice ?? 0) > price &&
      voice.say("product.oldPrice", { price: formatMoney(oldPrice ?? 0) }),
    quantity > 1 && hasOnePrice && voice.say("product.sum", { count: quantity, total: formatMoney(price * quantity) }),
    aspect === "stock" && isNarrowed && someGone,
    aspect === "stock" && hasUnknownStock(available) && voice.say("stock.unknown"),
  ];
}

/** A size that was advised or chosen outlasts a question on colours. */
function withSizeKept({ product, options }: ProductPick, job: Job): ProductPick {
  const { inView } = questionOf(job).view;
  const size = inView?.product === product && !hasCue(job, "size") ? inView.options.size : undefined;
  return { product, options: { ...(size && { size }), ...options } };
}

/** What was asked of a product and cannot be supplied, for the reports. */
function lacksOf(job: Job, offer: Offer, lacking: string[]): Answer["lacks"] {
  if (lacking.length > 0) return [{ goods: [offer.product.name, ...lacking].join(", "), why: "no-such-option" }];
  return inStock(offer.variants).length === 0 ? [{ goods: offerName(job, offer), why: "sold-out" }] : undefined;
}

/** One product's price, stock and options, as far as the customer has chosen among them. */
export async function tellOffer(
  job: Job,
  listed: Product,
  wishes: OptionWishes,
  aspect: Aspect,
): Promise<Answer & { isSoldOut: boolean }> {
  const { voice, shop } = job;
  const { variants, lacking, unknown } = variantsAsked(job, listed, wishes, aspect);
  const [offer = asOffer(listed)] = await withCurrentStock([{ product: listed, variants }], job);
  const { product } = offer;
  const available = inStock(offer.variants);
  const open = optionNames(product).filter((option) => valuesOf(offer.variants, option).length > 1);
  const isSoldOut = available.length === 0;
  const facts = (): (string | false)[] => {
    const notFor = wishes.unmet ? [voice.say("product.notFor", { need: shorten(wishes.unmet, 60) })] : [];
    if (lacking.length === 0)
      return [...(isSoldOut ? [soldOutText(job, offer)] : inStockText(job, offer, aspect, open)), ...notFor];
    const missing = lackingText(job, product, lacking);
    if (inStock(product.variants).length === 0) return [missing, soldOutText(job, asOffer(product))];
    return [
      missing,
      aspect === "price" &&
        !isSoldOut &&
        voice.say("product.line", { name: offerName(job, offer), price: priceRange(available) }),
    ];
  };
  const doubt =
    unknown.length > 0 && voice.say("attribute.alsoUnknown", { attribute: shorten(unknown.join(", "), 60) });
  const isBackordered = !isSoldOut && available.every((variant) => variant.isBackordered);
  const backorder = isBackordered && voice.say("place_order.backordered", { name: offerName(job, offer) });
  const others = inStock(product.variants).length === 0 ? alternativesTo(product, shop.catalog) : [];
  const instead =
    others.length > 0
      ? await listOffers(job, others, { heading: voice.say("product.alternatives"), most: MOST_ALTERNATIVES })
      : undefined;
  const sentences = [...facts(), backorder, doubt].flatMap((each) => each || []);
  const text = withAge(job, sentences.join(sentences.some((each) => each.includes("\n")) ? "\n" : " "), offer.variants);
  return {
    ...answered(text, instead?.text),
    cards: [productCard(job, offer)],
    shown: {
      inView: withSizeKept(pickOf(product, offer.variants), job),
      listed: instead?.shown?.listed ?? questionOf(job).view.listed,
    },
    ...((doubt || wishes.unmet) && { outcome: "declined", offers: ["talk_to_human"], isPartial: true }),
    lacks: lacksOf(job, offer, lacking),
    isSoldOut,
  };
}

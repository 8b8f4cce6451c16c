import { append, unique } from "../../domain/lists.js";
import type { Card } from "../../domain/message.js";
import { type NamedValues, optionsOf, type Product, type Variant } from "../../domain/product.js";
import { foldAccents } from "../../language/accents.js";
import { formatMoney, shorten } from "../../language/format.js";
import { galleryOf } from "../../shop/pictures/gallery.js";
import type { Offer } from "../../shop/search/offers.js";
import { inStock, isOnSale, optionNames, pickOf, valuesOf } from "../../shop/search/options.js";
import type { Turn } from "../skill.js";
import { stockKey } from "./stock-words.js";

export type Speaker = Pick<Turn, "voice" | "shop">;

const MOST_NAMED_VARIANTS = 4;
const LONGEST_OPTION_LIST = 160;

const priced = (variants: Variant[]): Variant[] => variants.filter(({ price }) => price > 0);
export const lowestPrice = (variants: Variant[]): number =>
  variants.reduce((least, { price }) => (price > 0 ? Math.min(least, price) : least), Infinity);

/** Of those in stock, if any is. */
export function priceRange(variants: Variant[]): string {
  const told = inStock(variants).length > 0 ? inStock(variants) : variants;
  const [least, most] = [lowestPrice(told), Math.max(...told.map(({ price }) => price))];
  return least === most ? formatMoney(least) : `${formatMoney(least)} - ${formatMoney(most)}`;
}

/** A header as it stands inside a sentence: "trọng lượng" for "Trọng lượng (kg)", while "RAM" stays. */
export const labelOf = (header = ""): string =>
  header.replace(/\s*\(.*\)/, "").replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase());

export function optionLabel({ voice }: Speaker, option: string): string {
  return option === "color" || option === "size" ? voice.say(`product.option.${option}`) : labelOf(option);
}

export function valueName({ voice, shop }: Speaker, option: string, value: string): string {
  return option === "color"
    ? voice.say("product.color", { name: value, english: shop.catalog.language.english(value) })
    : value;
}

/** "Áo polo (Trắng, L)". Given a speaker, it names colours in the customer's language. */
export function variantName({ name }: Pick<Product, "name">, options: NamedValues, speaker?: Speaker): string {
  const values = Object.entries(options).map(([option, value]) =>
    speaker ? valueName(speaker, option, value) : value,
  );
  return values.length > 0 ? `${name} (${values.join(", ")})` : name;
}

/** The product's name, with the options that all these variants share. */
export const offerName = (speaker: Speaker, { product, variants }: Offer): string =>
  variantName(product, pickOf(product, variants).options, speaker);

/** "màu Đen, Trắng; size S, M", or "màu Đen (S, M); Trắng (M)" where not every pair is among the variants. */
export function optionList(speaker: Speaker, variants: Variant[], options = optionNames({ variants })): string {
  const listOf = (option: string, some: Variant[]): string =>
    valuesOf(some, option)
      .map((value) => valueName(speaker, option, value))
      .join(", ");
  const plain = options.map((option) => `${optionLabel(speaker, option)} ${listOf(option, variants)}`).join("; ");
  const [first, ...others] = options;
  if (!first) return "";
  const byRest = new Map<string, string[]>();
  for (const value of valuesOf(variants, first)) {
    const own = variants.filter((variant) => optionsOf(variant)[first] === value);
    const rest = unique(own.map((variant) => others.map((option) => listOf(option, [variant])).join(" ")));
    append(byRest, rest.join(", "), valueName(speaker, first, value));
  }
  const paired = [...byRest].map(([rest, values]) => `${values.join(", ")} (${rest})`).join("; ");
  return byRest.size < 2 || paired.length > LONGEST_OPTION_LIST ? plain : `${optionLabel(speaker, first)} ${paired}`;
}

/** A few variants one by one, since "màu Kem; size L" would read as all of each. */
export function variantList(speaker: Speaker, variants: Variant[], options: string[]): string {
  const nameOf = (variant: Variant): string =>
    options.map((option) => valueName(speaker, option, optionsOf(variant)[option] ?? "")).join(" ");
  const isFew = options.length > 1 && variants.length <= MOST_NAMED_VARIANTS;
  return isFew ? speaker.voice.list(variants.map(nameOf)) : optionList(speaker, variants, options);
}

export function listLine(speaker: Speaker, offer: Offer, note = ""): string {
  const name = offerName(speaker, offer);
  if (!isOnSale({ ...offer.product, variants: offer.variants }))
    return speaker.voice.say("product.lineNotOnSale", { name });
  const key = inStock(offer.variants).length > 0 ? "product.line" : "product.lineSoldOut";
  return (
    speaker.voice.say(key, { name, price: priceRange(offer.variants) }) + (note && ` – ${note.replace(/\.$/, "")}`)
  );
}

export function productCard(speaker: Speaker, offer: Offer): Card {
  const { voice } = speaker;
  const { product, variants } = offer;
  const price =
    priced(variants).length > 0 ? [{ name: voice.say("card.fact.price"), value: priceRange(variants) }] : [];
  const stock = voice.say(inStock(variants).length > 0 ? stockKey("card.inStock", variants) : "card.soldOut");
  return {
    kind: "product",
    title: offerName(speaker, offer),
    facts: [...price, { name: voice.say("card.fact.stock"), value: stock }],
    link: /^https?:\/\//.test(product.url) ? { label: voice.say("card.view"), url: product.url } : undefined,
    pictures: galleryOf(offer, speaker.shop.pictures).pictures.slice(0, 1),
    goods: pickOf(product, variants),
  };
}

/** That the product is not made in what was asked for, and what it does come in. */
export function lackingText(speaker: Speaker, product: Product, lacking: string[]): string {
  const { voice, shop } = speaker;
  const { language } = shop.catalog;
  const names = optionNames(product);
  const optionOf = (text: string): string | undefined => {
    const words = language.words(text);
    if (language.hasColor(words)) return "color";
    return language.is(words, "sizeName") || /^\d+$/.test(text) ? names.find((name) => name === "size") : undefined;
  };
  // "den" is said back as "đen".
  const spelt = (text: string): string =>
    language.marks(language.words(text), "color").find(({ value }) => foldAccents(value) === foldAccents(text))
      ?.value ?? text;
  const option = lacking.map((text) => {
    const label = optionLabel(speaker, optionOf(text) ?? voice.say("product.option.other"));
    return text.toLowerCase().startsWith(`${label} `) ? text : `${label} ${spelt(text)}`;
  });
  const asked = unique(lacking.flatMap((text) => optionOf(text) ?? names.filter((name) => name !== "color")));
  const told = asked.filter((name) => names.includes(name));
  const options = optionList(speaker, product.variants, told);
  const left = inStock(product.variants);
  const gone = told.flatMap((name) =>
    valuesOf(product.variants, name)
      .filter((value) => left.length > 0 && !valuesOf(left, name).includes(value))
      .map((value) => `${optionLabel(speaker, name)} ${valueName(speaker, name, value)}`),
  );
  const missing = voice.say("product.noSuchOption", { name: product.name, option: option.join(", ") });
  const madeIn = options && voice.say("product.onlyIn", { options });
  const soldOut =
    gone.length > 0 && voice.say("product.someSoldOut", { options: shorten(gone.join(", "), LONGEST_OPTION_LIST) });
  return [missing, madeIn, soldOut].filter(Boolean).join(" ");
}

/** That these variants are sold out, and what the product is left in. `product` has the stock of now. */
export function soldOutText(speaker: Speaker, offer: Offer): string {
  const { voice } = speaker;
  const name = offerName(speaker, offer);
  const left = inStock(offer.product.variants);
  const gone =
    priced(offer.variants).length > 0
      ? voice.say("product.soldOut", { name, price: priceRange(offer.variants) })
      : voice.say("product.notOnSale", { name });
  return left.length > 0
    ? `${gone} ${voice.say(stockKey("product.stillIn", left), { options: optionList(speaker, left), price: priceRange(left) })}`
    : gone;
}

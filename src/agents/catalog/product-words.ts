import { append } from "../../domain/lists.js";
import type { Card } from "../../domain/message.js";
import type { Product, Variant } from "../../domain/product.js";
import { formatMoney } from "../../language/format.js";
import { pickOf, valuesOf } from "../../shop/search/options.js";
import { withAge } from "../age.js";
import { bulleted } from "../answers.js";
import { variantName } from "../order-words.js";
import type { Turn } from "../skill.js";

const MOST_PRICE_LINES = 6;

export const inStock = (variants: Variant[]): Variant[] => variants.filter(({ stock }) => stock > 0);
export const lowestPrice = (variants: Variant[]): number => Math.min(...variants.map(({ price }) => price));

export function priceRange(variants: Variant[]): string {
  const [least, most] = [lowestPrice(variants), Math.max(...variants.map(({ price }) => price))];
  return least === most ? formatMoney(least) : `${formatMoney(least)} - ${formatMoney(most)}`;
}

/** "Đen (S, M); Trắng (M)", or "Đen, Trắng (S, M)" where the colours have the same sizes. */
export function optionList(variants: Variant[]): string {
  const colorsBySizes = new Map<string, string[]>();
  for (const color of valuesOf(variants, "color")) {
    append(
      colorsBySizes,
      valuesOf(
        variants.filter((variant) => variant.color === color),
        "size",
      ).join(", "),
      color,
    );
  }
  if (colorsBySizes.size === 0) return valuesOf(variants, "size").join(", ");
  return [...colorsBySizes].map(([sizes, colors]) => colors.join(", ") + (sizes ? ` (${sizes})` : "")).join("; ");
}

/** The product's name, with the colour and size that all these variants share. */
export function sharedName(product: Product, variants: Variant[]): string {
  return variantName(product, pickOf(product, variants));
}

/** Price and stock of the variants that were asked about. When none is left, what the product still comes in. */
export function describeVariants(turn: Turn, product: Product, variants: Variant[]): string {
  return withAge(turn, priceAndStock(turn, product, variants), variants);
}

function priceAndStock({ voice }: Turn, product: Product, variants: Variant[]): string {
  const values = { name: sharedName(product, variants), price: priceRange(variants) };
  const available = inStock(variants);
  if (available.length === 0) {
    const others = inStock(product.variants);
    const instead =
      others.length > 0
        ? `\n${voice.say("product.stillIn", { options: optionList(others), price: priceRange(others) })}`
        : "";
    return voice.say("product.soldOut", values) + instead;
  }
  if (variants.length === 1) return voice.say("product.inStock", values);
  const byPrice = new Map<number, Variant[]>();
  for (const variant of available) append(byPrice, variant.price, variant);
  const soldOut = variants.filter(({ stock }) => stock <= 0);
  const prices = [...byPrice].map(([price, priced]) => `${optionList(priced)}: ${formatMoney(price)}`);
  return [
    prices.length > 1 && prices.length <= MOST_PRICE_LINES
      ? voice.say("product.prices", { name: values.name, prices: bulleted(prices) })
      : voice.say("product.inStockAs", { ...values, price: priceRange(available), options: optionList(available) }),
    ...(soldOut.length > 0 ? [voice.say("product.someSoldOut", { options: optionList(soldOut) })] : []),
  ].join("\n");
}

export function listLine({ voice }: Turn, product: Product, variants: Variant[]): string {
  const available = inStock(variants);
  const values = {
    name: sharedName(product, variants),
    price: priceRange(available.length > 0 ? available : variants),
  };
  return voice.say(available.length > 0 ? "product.line" : "product.lineSoldOut", values);
}

export function productCard({ voice }: Turn, product: Product, variants: Variant[]): Card {
  const available = inStock(variants);
  return {
    kind: "product",
    title: sharedName(product, variants),
    facts: [
      { name: voice.say("card.fact.price"), value: priceRange(available.length > 0 ? available : variants) },
      { name: voice.say("card.fact.stock"), value: voice.say(available.length > 0 ? "card.inStock" : "card.soldOut") },
    ],
    link: /^https?:\/\//.test(product.url) ? { label: voice.say("card.view"), url: product.url } : undefined,
  };
}

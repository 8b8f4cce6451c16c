import type { Message, MessageSubject } from "../domain/message.js";
import type { Product, ProductPick } from "../domain/product.js";
import { typedText } from "../language/spans.js";
import { linksIn, productAt } from "./links.js";
import { productCalled } from "./look-up.js";
import type { Catalog } from "./search/catalog.js";

const MOST_LINKS = 5;

export const pickOfAny = ({ name }: Product): ProductPick => ({ product: name, options: {} });

/** The one product that a text names among other words, as a post or an ad's title does. */
export function productNamedIn(text: string, catalog: Catalog): Product | undefined {
  if (!catalog.isRead) return undefined;
  const words = catalog.lexicon.words(text);
  const names = catalog.vocabulary.goods.namesIn(words);
  return productCalled(
    names.map((span) => typedText({ text, words, marks: [], entities: [] }, span)).join(" "),
    catalog,
  );
}

/** The goods that a message's page, post or quote is about. */
export function goodsAbout({ url, text = "", goods }: MessageSubject, catalog: Catalog): ProductPick[] {
  if (!catalog.isRead) return [];
  if (goods) return goods.filter(({ product }) => catalog.named(product));
  const product = (url && productAt(url, catalog)) || productNamedIn(text, catalog);
  return product ? [pickOfAny(product)] : [];
}

/**
 * A message as it is to be read. A product's link counts as its name. Any other link points at something unknown, and
 * not at what was in view: beside words it is left out, and alone it is for staff to open, as a photo is.
 */
export function withLinksRead(message: Message, catalog: Catalog): Message {
  const links = catalog.isRead ? linksIn(message.text).slice(0, MOST_LINKS) : [];
  if (links.length === 0) return message;
  const products = links.map((link) => productAt(link, catalog));
  const text = links
    .reduce((rest, link, at) => rest.replace(link, () => products[at]?.name ?? ""), message.text)
    .trim();
  const goods = products.flatMap((product) => (product ? pickOfAny(product) : []));
  const forStaff = text ? [] : links.map((link) => ({ url: link.replace(/^www/i, "https://www"), type: "text/html" }));
  return { ...message, text, about: { ...message.about, goods }, photos: [...(message.photos ?? []), ...forStaff] };
}

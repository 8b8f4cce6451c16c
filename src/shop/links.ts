import type { Product } from "../domain/product.js";
import { foldAccents } from "../language/accents.js";
import type { Catalog } from "./search/catalog.js";

interface LinkIndex {
  /** Null where several products have the name. */
  byPageName: Map<string, Product | null>;
  hosts: Set<string>;
}

const indexes = new WeakMap<Catalog, LinkIndex>();

/** A name as it stands in an address or a file's name. "S20+" is another product than "S20". */
export const slugOf = (name: string): string =>
  foldAccents(name.replaceAll("+", " plus "))
    .replace(/[^\p{L}\d]+/gu, "-")
    .replace(/^-|-$/g, "");

/** The web addresses in a text, without the punctuation of the sentence round them. */
export const linksIn = (text: string): string[] =>
  text.match(/(?:https?:\/\/|\bwww\.)[^\s<>"]*[^\s<>".,;:!?)'…]/gi) ?? [];

export const hostOf = (url: string): string =>
  (/^(?:https?:\/\/)?(?:www\.|m\.)?([^/?#]*)/i.exec(url)?.[1] ?? "").toLowerCase();

/** The last part of an address, if it is words: a bare "7" or "item" may end any page's. A `#/` route is a path too. */
function pageNameIn(url: string): string | undefined {
  const path = url.replace(/(\?[^#]*)?#!?\//, "/").replace(/[?#].*/, "");
  const last = path.split("/").findLast(Boolean) ?? "";
  const name = last.toLowerCase().replace(/\.html?$/, "");
  return /[a-z]/.test(name) && name.includes("-") && !name.includes(".") ? name : undefined;
}

function indexOf(catalog: Catalog): LinkIndex {
  const known = indexes.get(catalog);
  if (known) return known;
  const index: LinkIndex = { byPageName: new Map(), hosts: new Set() };
  for (const product of catalog.products) {
    const name = pageNameOf(product);
    index.byPageName.set(name, index.byPageName.has(name) ? null : product);
    if (product.url) index.hosts.add(hostOf(product.url));
  }
  indexes.set(catalog, index);
  return index;
}

/** The product of a page. A site gives one product several addresses, as under each of its collections. */
export function productAt(url: string, catalog: Catalog): Product | undefined {
  const name = pageNameIn(url);
  return catalog.byUrl(url) ?? (name ? productWithPageName(name, catalog) : undefined);
}

export const productWithPageName = (name: string, catalog: Catalog): Product | undefined =>
  indexOf(catalog).byPageName.get(name) ?? undefined;

/** The end of an address by which `productAt` knows this product. */
export const pageNameOf = (product: Product): string =>
  pageNameIn(product.url) ?? product.handle ?? slugOf(product.name);

/** The sites that the catalog links to. */
export const hostsOf = (catalog: Catalog): Set<string> => indexOf(catalog).hosts;

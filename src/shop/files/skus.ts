import { hash } from "node:crypto";
import { type Option, optionKind } from "../attributes/options.js";
import { termKey } from "../attributes/terms.js";
import { varyingOptions } from "./families.js";
import type { Listing } from "./listings.js";

/**
 * For a row with no code: one that stays the same from export to export. Orders and tickets keep it, so it is made of the
 * cells as they are written, and how it is made must never change.
 */
function madeUpSku(listing: Listing, varying: Set<string>): string {
  const chosen = { color: [listing.color], size: [listing.size] };
  for (const [name, value] of listing.options) {
    const kind = optionKind(name) ?? (varying.has(name) ? "size" : undefined);
    if (kind) chosen[kind].push(value);
  }
  const parts = [listing.name, ...[chosen.color, chosen.size].map((values) => values.filter(Boolean).join(" / "))];
  return `SP${hash("sha256", parts.join("\n"), "hex").slice(0, 10).toUpperCase()}`;
}

/** Makes up codes for the rows of one product. */
export function skuMaker(listings: Listing[]): (listing: Listing) => string {
  let varying: Set<string> | undefined;
  return (listing) => {
    varying ??= varyingOptions(listings.filter(({ price }) => price));
    return madeUpSku(listing, varying);
  };
}

/** Gives each variant a code of its own. The first to claim a code keeps it, so what refers to it still finds the goods. */
export class Skus {
  readonly #rows = new Map<string, number>();

  /** The codes that rows have themselves, which no made-up one may take. */
  constructor(private readonly written: Set<string>) {}

  rowOf(sku: string): number | undefined {
    return this.#rows.get(sku);
  }

  claim(own: string, options: Option[], row: number): string {
    let sku = own;
    if (this.#rows.has(own)) {
      const stem = [own, ...options.map(([, value]) => termKey(value).toUpperCase())].filter(Boolean).join("-");
      sku = stem;
      for (let copy = 2; this.#rows.has(sku) || this.written.has(sku); copy++) sku = `${stem}-${copy}`;
    }
    this.#rows.set(sku, row);
    return sku;
  }
}

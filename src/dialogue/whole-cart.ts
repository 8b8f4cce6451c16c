import type { Item } from "../domain/command.js";
import type { CartLine } from "../domain/frames.js";
import type { CartNotice } from "../domain/request.js";
import type { Catalog } from "../shop/search/catalog.js";
import { chooseItemOptions } from "./cart-options.js";

export interface WholeCart {
  lines: CartLine[];
  notices: CartNotice[];
  /** Items that are no product's whole name, and so are still to be looked for. */
  others: Item[];
}

/** The lines of a cart that is given whole. Where an option is not made, the line keeps what it had. */
export function wholeCart(items: Item[], before: CartLine[], catalog: Catalog): WholeCart {
  const cart: WholeCart = { lines: [], notices: [], others: [] };
  for (const item of items) {
    const product = catalog.named(item.name);
    if (!product) {
      cart.others.push(item);
      continue;
    }
    const { combinations, lacking } = chooseItemOptions(product, item.wanted, item, catalog.lexicon);
    const [option] = lacking;
    const earlier = option ? before.findLast((line) => line.product === product.name)?.options : undefined;
    if (option) cart.notices.push({ kind: "no-such-option", product: product.name, option });
    const options = { ...earlier, ...combinations[0] };
    cart.lines.push({ product: product.name, options, quantity: item.count?.amount ?? 1 });
  }
  return cart;
}

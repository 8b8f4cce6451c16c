import { purchaseIn } from "../../domain/frames.js";
import type { State } from "../../domain/memory.js";
import { variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import type { TurnProgress } from "../../domain/turn.js";
import type { Catalog } from "../../shop/search/catalog.js";
import { optionNames, valuesOf } from "../../shop/search/options.js";

/** Where a reply leaves the customer, for the Emulator and for scripts. */
export function progressOf({ frames }: State, asking: Answer | undefined, catalog: Catalog): TurnProgress {
  const { lines = [], recipient: { name, phone, address } = {} } = purchaseIn(frames) ?? {};
  const cart = lines.map(({ product: name, options, quantity }) => {
    const product = catalog.named(name);
    const variants = product ? variantsOf(product, options) : [];
    const settled = (product ? optionNames(product) : [])
      .map((option) => valuesOf(variants, option))
      .filter(({ length }) => length === 1);
    return { product: name, options: variants.length > 0 ? settled.flat() : Object.values(options), quantity };
  });
  return {
    awaits: asking?.question?.awaits ?? null,
    cart,
    recipient: { name, phone, address: address?.text, province: address?.province },
  };
}

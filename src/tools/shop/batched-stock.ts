import DataLoader from "dataloader";
import type { Product } from "../../domain/product.js";
import type { Shop } from "../../shop/shop.js";

/** The same products, with the stock that can be sold now. */
export type WithStock = (products: Product[]) => Promise<Product[]>;

const MOST_IN_BATCH = 50;
/** A batch serves several callers, so it has a time limit of its own and no caller's signal. */
const BATCH_TIMEOUT_MS = 3000;

/** Calls that are made together, as a model's parallel calls are, ask the back end once. */
export function batchedStock(shop: Shop): WithStock {
  const loader = new DataLoader<Product, Product>(
    (products) => shop.withStock([...products], AbortSignal.timeout(BATCH_TIMEOUT_MS)),
    { cache: false, maxBatchSize: MOST_IN_BATCH },
  );
  return (products) => Promise.all(products.map((product) => loader.load(product)));
}

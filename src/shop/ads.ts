import { z } from "zod";
import type { Product } from "../domain/product.js";
import { DAY_MS } from "../domain/time.js";
import { parseStored } from "../store/parse.js";
import type { Store } from "../store/ports.js";
import { productAt } from "./links.js";
import { productNamedIn } from "./pointed-at.js";
import type { Catalog } from "./search/catalog.js";
import { shortCode } from "./search/word-index.js";

/** An ad or a post, as its platform describes it. It says nothing of any customer. */
const adSchema = z.object({
  id: z.string(),
  title: z.string(),
  picture: z.string().optional(),
  link: z.string().optional(),
});
export type Ad = z.infer<typeof adSchema>;

const seenSchema = adSchema.extend({ seenAt: z.number() });

export interface KnownAd extends z.infer<typeof seenSchema> {
  product?: string;
  /** Staff have said which product it is, or that it is of no single one. */
  isSettled: boolean;
}

/** How a customer came to the chat. `ref` is what the shop put in its link. */
export interface Referral {
  ad?: Ad;
  ref?: string;
}

const SEEN = "ad-seen:";
const NAMED = "ad-named:";
/** An ad that nobody has clicked for this long leaves the list. What staff said of it stays. */
const LISTED_MS = 30 * DAY_MS;

/** A `ref` is a product's SKU, its code, or the end of its page's address. Loose words such as "sale" name nothing. */
function productOfRef(ref: string, catalog: Catalog): Product | undefined {
  const [coded, other] = catalog.index.codes.get(shortCode(ref)) ?? [];
  return catalog.bySku(ref)?.product ?? productAt(ref, catalog) ?? (other ? undefined : coded?.product);
}

/** Which product each of the shop's ads and posts is about. */
export class Ads {
  constructor(
    private readonly store: Pick<Store, "values" | "directory">,
    private readonly shop: { catalog: Catalog },
  ) {}

  /** The product that a referral leads to. An ad is noted for staff, unless its `ref` says which. */
  async follow({ ad, ref }: Referral): Promise<string | undefined> {
    const { catalog } = this.shop;
    const referred = ref && catalog.isRead ? productOfRef(ref, catalog) : undefined;
    if (referred || !ad) return referred?.name;
    const seen = { ...ad, seenAt: Date.now() };
    await this.store.values.set(SEEN + ad.id, JSON.stringify(seen), LISTED_MS);
    return (await this.#known(seen)).product;
  }

  /** The latest clicked come first. */
  async list(): Promise<KnownAd[]> {
    const { values, directory } = this.store;
    const stored = await Promise.all((await directory.valueKeys([SEEN])).map((key) => values.get(key)));
    const seen = stored.flatMap((each) => (each ? parseStored(seenSchema, each) : []));
    return Promise.all(seen.sort((a, b) => b.seenAt - a.seenAt).map((ad) => this.#known(ad)));
  }

  /** With no product, the ad is of no single one. Says whether there is such an ad. */
  async name(id: string, product = ""): Promise<boolean> {
    const { values } = this.store;
    if (!(await values.get(SEEN + id))) return false;
    await values.set(NAMED + id, JSON.stringify(product));
    return true;
  }

  async #known(ad: z.infer<typeof seenSchema>): Promise<KnownAd> {
    const { catalog } = this.shop;
    const stored = await this.store.values.get(NAMED + ad.id);
    if (!stored) return { ...ad, product: productNamedIn(ad.title, catalog)?.name, isSettled: false };
    const named = parseStored(z.string(), stored);
    // A product that has been renamed or removed must be chosen again.
    const isGone = named !== "" && catalog.isRead && !catalog.named(named);
    return { ...ad, product: isGone ? undefined : named || undefined, isSettled: !isGone };
  }
}

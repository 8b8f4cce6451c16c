import type { CartItem, Draft, ProductPick } from "../../domain/memory.js";
import type { Product, Variant } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";
import { entitiesOf, entityOf, hasEntity, hasMark, markAt, markBefore, marksOf, partOf } from "../../language/spans.js";
import { pickOf, variantsOf } from "../../shop/search/options.js";
import type { Job } from "../skill.js";
import { itemsOf } from "./items.js";
import { type Meant, productsMeant } from "./meant.js";
import { narrow } from "./shortlist.js";
import { variantsAsked } from "./show-products.js";

const MOST_ITEMS = 10;

/** What stopped a part of a message from going into the cart. */
export type Snag = { meant: Meant; reading: Reading } | { product: Product; lacking: string };

/** "10 đôi" of a "lốc 5 đôi" is two of them. */
function countOf(reading: Reading, { name }: Product, { shop }: Job): number | undefined {
  const quantity = entityOf(reading, "quantity");
  const counter = quantity && quantity.to - quantity.from > 1 ? reading.words[quantity.to - 1]?.key : undefined;
  const keys = shop.catalog.lexicon.words(name).map(({ key }) => key);
  const perPack = counter ? Number(keys[keys.lastIndexOf(counter) - 1]) || 1 : 1;
  return quantity && Math.ceil(quantity.count / perPack);
}

/** "không lấy màu nâu, lấy màu đen" asks only for what follows the comma. */
function withoutRetracted(reading: Reading): Reading {
  const from = reading.words.findIndex(({ afterBreak }) => afterBreak);
  const first = partOf(reading, { from: 0, to: Math.max(from, 0) });
  const isRetraction = markAt(first, 0, "remove", "denial") && !hasEntity(first, "goods", "ordinal");
  return isRetraction ? partOf(reading, { from, to: reading.words.length }) : reading;
}

/** "đổi dầu tràm thành xịt muỗi" is what goes out, and then what comes in. */
function swapIn(reading: Reading): [out: Reading, instead: Reading] | undefined {
  const [first, second] = entitiesOf(reading, "goods");
  const turn =
    second && marksOf(reading, "swapCue").findLast(({ from, to }) => from >= (first?.to ?? 0) && to <= second.from);
  if (!turn || !markBefore(reading, first?.from ?? 0, ["exchange"], 2)) return undefined;
  return [partOf(reading, { from: 0, to: turn.from }), partOf(reading, { from: turn.to, to: reading.words.length })];
}

/** A number in a street's name or a house's is no size. */
function isAboutGoods({ request: { reading, answers } }: Job): boolean {
  if (answers === "variant" || answers === "product") return true;
  const mayBeAddress = answers === "address" || answers === "contact";
  const hasSize = entitiesOf(reading, "size").some(({ sure, size }) => sure || !mayBeAddress || !/\d/.test(size));
  return (
    (hasSize ||
      hasMark(reading, "thisGoods") ||
      hasEntity(reading, "goods", "ordinal", "quantity", "color", "measure")) &&
    !hasMark(reading, "houseCue")
  );
}

/** One message's changes to a draft's cart. */
class CartEdit {
  readonly #cart: CartItem[];
  /** Items that an earlier part of this message made or changed. */
  readonly #touched: CartItem[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly job: Job,
  ) {
    draft.cart ??= [];
    this.#cart = draft.cart;
  }

  take(reading: Reading): Snag | undefined {
    const found = this.#productIn(reading);
    if (!("product" in found)) return found;
    const { product, variant } = found;
    const earlier = this.#itemOf(product);
    if (earlier && hasMark(reading, "remove") && !hasEntity(reading, "quantity")) return void this.#drop(earlier);

    const waited = this.#settleWaiting(product);
    const asked = variantsAsked(this.job, product, reading, earlier ?? waited ?? this.job.memory.inView);
    const pick = pickOf(product, variant ? [variant] : asked.variants);
    const quantity = countOf(reading, product, this.job) ?? waited?.quantity;
    if (earlier) this.#change(earlier, { ...pick, quantity }, reading);
    else {
      const last = this.#cart.at(-1);
      if (last && this.#touched.length === 0 && hasMark(reading, "correction")) this.#drop(last);
      this.#add({ ...pick, quantity });
    }
    return asked.lacking ? { product, lacking: asked.lacking } : undefined;
  }

  remove(reading: Reading): void {
    const found = this.#productIn(reading);
    const item = "product" in found && this.#itemOf(found.product);
    if (item) this.#drop(item);
  }

  /** A part that could mean several products waits in the draft until the customer picks one. */
  #productIn(reading: Reading): { product: Product; variant?: Variant } | Exclude<Snag, { product: Product }> {
    const { job } = this;
    const current = job.shop.catalog.named(this.#itemOf()?.product ?? "");
    const pointsAtView = hasMark(reading, "thisGoods") && job.memory.inView !== undefined;
    if (current && !pointsAtView && !hasEntity(reading, "goods", "ordinal") && !this.draft.said)
      return { product: current };
    const meant = productsMeant(job, reading);
    if (meant.kind !== "found") return { meant, reading };
    const products = narrow(meant.products, reading, job).offers.map(({ product }) => product);
    const inCart = products.filter((product) => this.#itemOf(product));
    const [product, other] = inCart.length === 1 ? inCart : products;
    if (product && !other) return { product, variant: meant.variant };
    if (meant.named || !this.draft.said) this.draft.said = reading.text;
    return { meant, reading };
  }

  /** What was said before it was clear that this product was meant still holds. */
  #settleWaiting(product: Product): CartItem | undefined {
    const { shop } = this.job;
    const reading = shop.reader.read(this.draft.said ?? "");
    const match = shop.catalog.search(reading);
    if (!this.draft.said || (match.kind === "found" && !match.products.includes(product))) return undefined;
    this.draft.said = undefined;
    return {
      ...pickOf(product, variantsAsked(this.job, product, reading).variants),
      quantity: countOf(reading, product, this.job),
    };
  }

  #change(earlier: CartItem, { quantity, ...pick }: CartItem, reading: Reading): void {
    const had = earlier.quantity ?? 1;
    const isOtherVariant = !this.#isUndecided(earlier) && (pick.color !== earlier.color || pick.size !== earlier.size);
    const step = hasMark(reading, "more") ? 1 : hasMark(reading, "remove") ? -1 : 0;
    const swapsSome =
      isOtherVariant && quantity !== undefined && quantity < had && hasMark(reading, "exchange", "correction");
    if (swapsSome) earlier.quantity = had - quantity;
    if (swapsSome || (isOtherVariant && (step > 0 || this.#touched.includes(earlier)))) {
      this.#add({ ...pick, quantity });
      return;
    }
    Object.assign(earlier, pick, {
      quantity: quantity && step ? Math.max(had + step * quantity, 1) : (quantity ?? had),
    });
    this.#touched.push(earlier);
  }

  #add(item: CartItem): void {
    if (this.#cart.length < MOST_ITEMS) this.#cart.push(item);
    this.#touched.push(item);
  }

  #drop(item: CartItem): void {
    this.#cart.splice(this.#cart.indexOf(item), 1);
  }

  /** The item that is being asked about, or else the last, of this product or of any. */
  #itemOf(product?: Product): CartItem | undefined {
    const items = this.#cart.filter((item) => !product || item.product === product.name);
    return (
      items.findLast((item) => this.#touched.includes(item)) ??
      items.find((item) => this.#isUndecided(item)) ??
      items.at(-1)
    );
  }

  #isUndecided(item: ProductPick): boolean {
    const product = this.job.shop.catalog.named(item.product);
    return product !== undefined && variantsOf(product, item).length > 1;
  }
}

/** Puts what a message asks for into the draft's cart. */
export function fillCart(draft: Draft, job: Job): Snag | undefined {
  const { reading } = job.request;
  const edit = new CartEdit(draft, job);
  if (draft.said && hasMark(reading, "remove")) draft.said = undefined;
  else if (isAboutGoods(job) || draft.cart?.length === 0) {
    const [out, wanted] = swapIn(reading) ?? [undefined, withoutRetracted(reading)];
    if (out) edit.remove(out);
    const [snag] = itemsOf(wanted).flatMap((item) => edit.take(item) ?? []);
    if (snag) return snag;
  }
  // An item that is still unclear is asked about again, and never just left out.
  return draft.said ? edit.take(job.shop.reader.read(draft.said)) : undefined;
}

import type { Item } from "../domain/command.js";
import type { CartLine } from "../domain/frames.js";
import { preferring, sum } from "../domain/lists.js";
import type { State } from "../domain/memory.js";
import type { Product } from "../domain/product.js";
import type { CartNotice } from "../domain/request.js";
import { foldAccents } from "../language/accents.js";
import type { Catalog } from "../shop/search/catalog.js";
import { isLooselyCalled } from "../shop/search/choose.js";
import { productsMeant } from "../shop/search/meant.js";
import { optionNames, valuesOf } from "../shop/search/options.js";
import { agrees, type CartLines, type CartVerb } from "./cart-lines.js";
import { chooseItemOptions, type ItemOptions, isComplete } from "./cart-options.js";
import { isEmpty, namesGoods } from "./shopping.js";

/** A product that an item is said of, and the item's words that are left to choose its options. */
export interface CartTarget {
  product: Product;
  wanted: string[];
}

/** The products meant, or what the customer must be told, or that they must be asked which. */
type Found = CartTarget[] | CartNotice | "unsettled";

const MOST_NEAR = 3;
const MOST_GUESSED = 2;

const isWaiting = (line: CartLine, product: Product): boolean => !isComplete(line, product) || line.left !== undefined;

/** Works out which products and lines an item is said of: those in the cart, those in view, or any in the catalog. */
export class CartTargets {
  constructor(
    private readonly lines: CartLines,
    private readonly shopping: State["shopping"],
    private readonly catalog: Catalog,
  ) {}

  choice({ product, wanted }: CartTarget, item: Item, current?: CartLine): ItemOptions {
    return chooseItemOptions(product, wanted, item, this.catalog.lexicon, current);
  }

  inCart(item: Item): CartTarget[] {
    const { products } = this.lines;
    const meant = productsMeant(item, { listed: products.map(({ name }) => name) }, this.catalog);
    if (meant.kind !== "found") return [];
    return meant.products
      .filter((each) => products.includes(each))
      .map((product) => ({ product, wanted: meant.wanted }));
  }

  /** "lấy cả hai", "2 cái đó": the products last spoken of, unless it is said of colours. */
  recentlySeen({ count, ...item }: Item): CartTarget[] {
    const { view, recent = [] } = this.shopping;
    const isOfSeveral = count?.way === "all" || count?.way === "designs" || (count?.way === "amount" && !view.inView);
    const names = view.inView ? recent.slice(-(count?.amount ?? 0)) : view.listed;
    if (!isOfSeveral || count.amount < 2 || count.amount !== names.length || namesGoods(item)) return [];
    if (view.inView && item.wanted.length > 0) return [];
    return names.flatMap((name) => this.catalog.named(name) ?? []).map((product) => ({ product, wanted: item.wanted }));
  }

  of(verb: CartVerb, item: Item): Found {
    if (item.description) return "unsettled";
    const { lastTouched } = this.lines;
    if (lastTouched && this.#namesValueOf(lastTouched, item))
      return [{ product: lastTouched, wanted: [item.name, ...item.wanted] }];
    const { inView, listed } = this.shopping.view;
    const isViewInCart = this.lines.products.some(({ name }) => name === inView?.product);
    const pointsIntoList = item.position !== undefined && !inView && listed.length > 0;
    const isOfView =
      verb === "add" && !isViewInCart && (namesGoods(item) ? inView !== undefined : !this.lines.lastTouched);
    const inCart = pointsIntoList || isOfView ? [] : this.inCart(item);
    if (inCart.length > 0) return this.#narrowed(verb, inCart, item);
    return verb === "remove" || verb === "keep" ? { kind: "not-in-cart", item } : this.#inCatalog(item);
  }

  /** Of a product's lines: the one with the value that is turned down, else one that is waiting, else the nearest. */
  lineMeant(target: CartTarget, item: Item): CartLine | undefined {
    const { product } = target;
    const [old = {}] = this.choice({ product, wanted: item.unwanted }, { ...item, unwanted: [] }).combinations;
    const [asked = {}] = this.choice(target, item).combinations;
    const tests = [
      (line: CartLine) => !this.lines.isTouched(line),
      ({ options }: CartLine) => agrees(options, old),
      ({ options }: CartLine) => agrees(options, asked),
      (line: CartLine) => isWaiting(line, product),
      ({ options }: CartLine) => Object.entries(asked).some(([name, value]) => options[name] === value),
    ];
    return tests.reduce((lines, test) => preferring(lines, test), this.lines.of(product)).at(-1);
  }

  /** "đổi áo thun sang áo polo". With nothing named to go, it is the cart's one product, or its one of that kind. */
  replacedBy({ unwanted }: Item, { category }: Product): CartLine[] {
    const named = unwanted.flatMap((name) => this.inCart({ name, wanted: [], unwanted: [] }));
    const alike = preferring(this.lines.products, (each) => each.category === category);
    const going = named.length > 0 || alike.length > 1 ? named.map(({ product }) => product) : alike;
    return going.flatMap((product) => this.lines.of(product));
  }

  /** In "pate 6 cá ngừ 6 cá thu" the later names are flavours of the pate, whatever else the shop calls so. */
  #namesValueOf(product: Product, { name }: Item): boolean {
    const said = foldAccents(name);
    return optionNames(product).some((option) =>
      valuesOf(product.variants, option).some((value) => foldAccents(value) === said),
    );
  }

  #inCatalog(item: Item): Found {
    const { view } = this.shopping;
    const meant = productsMeant(item, view, this.catalog);
    // A bare number that is no code of the shop's is as likely a price.
    if (meant.kind === "not-sold" && !/^\d+$/.test(meant.wanted))
      return {
        kind: "not-sold",
        wanted: meant.wanted,
        isSure: meant.isSure,
        // A few of the many that share only its kind are not like it.
        near:
          meant.near.length > MOST_NEAR && meant.trait ? [] : meant.near.slice(0, MOST_NEAR).map(({ name }) => name),
      };
    const targets = meant.kind === "found" ? meant.products.map((product) => ({ product, wanted: meant.wanted })) : [];
    const isOfList = !namesGoods(item) && targets.length > 1 && targets.length <= view.listed.length;
    if (isOfList && item.count?.way === "each") return targets;
    const fitting = preferring(targets, (target) => this.choice(target, item).lacking.length === 0);
    return fitting.length === 1 && !this.#isGuess(item, fitting) ? fitting : "unsettled";
  }

  /**
   * A product that was not shown, and that is loosely called, is quoted at another price or only options single out: one
   * that is pointed at, many of it, or in a value that it lacks.
   */
  #isGuess(item: Item, [target]: CartTarget[]): boolean {
    const { view, recent = [] } = this.shopping;
    const isSeen = [view.inView?.product, ...view.listed, ...recent].includes(target?.product.name);
    if (isSeen || !target) return false;
    if (isLooselyCalled(item, target.product, this.catalog.index)) return true;
    if (item.price && !item.count && !target.product.variants.some(({ price }) => price === item.price)) return true;
    const byName = productsMeant({ ...item, wanted: [] }, view, this.catalog);
    const rivals = byName.kind === "found" ? byName.products.length : 0;
    if (item.isPointedAt || this.choice(target, item).lacking.length > 0) return rivals > 1;
    return (item.count?.amount ?? 1) > MOST_GUESSED && rivals > MOST_NEAR;
  }

  /** Of several products in the cart: the one that has what is asked for, or else that is waiting for it. */
  #narrowed(verb: CartVerb, targets: CartTarget[], item: Item): Found {
    const fitting = preferring(targets, (target) => this.choice(target, item).fits);
    if (fitting.length === 1) return fitting;
    const goesOn = namesGoods(item) ? [] : fitting.filter(({ product }) => product === this.lines.lastTouched);
    if (verb === "remove") return goesOn.length > 0 && !isEmpty(item) ? goesOn : { kind: "which-line" };
    if (isEmpty(item)) return fitting.slice(-1);

    const waiting = fitting.filter(({ product }) => this.lines.of(product).some((line) => isWaiting(line, product)));
    const pieces = sum(waiting.flatMap(({ product }) => this.lines.of(product)).map(({ quantity }) => quantity));
    if (item.wanted.length > 0 && item.count?.way === "amount" && item.count.amount === pieces) return waiting;
    const isForAll = item.count?.way === "each" || item.count?.way === "all" || item.wanted.length > 1;
    if (isForAll && !namesGoods(item)) return waiting.length > 0 ? waiting : fitting;
    const inView = fitting.filter(
      ({ product }) => verb === "add" && product.name === this.shopping.view.inView?.product,
    );
    const [best] = [...goesOn, ...waiting, ...inView];
    return best ? [best] : { kind: "which-line" };
  }
}

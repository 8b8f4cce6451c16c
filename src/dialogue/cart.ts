import type { Item } from "../domain/command.js";
import type { Line, Purchase } from "../domain/frames.js";
import { preferring, sum, unique } from "../domain/lists.js";
import type { State } from "../domain/memory.js";
import { type Named, type Product, variantsOf } from "../domain/product.js";
import type { CartNotice } from "../domain/request.js";
import type { Catalog } from "../shop/search/catalog.js";
import { productsMeant } from "../shop/search/meant.js";
import { type Choice, choose, isComplete, packsFor, sizeBeside } from "./cart-options.js";
import { isEmpty, namesGoods } from "./shopping.js";

export type Verb = "add" | "change" | "remove" | "keep";

/** A product that an item is said of, and the item's words that are left to choose its options. */
interface Target {
  product: Product;
  wanted: string[];
}

const MOST_LINES = 20;

const agrees = (options: Named, others: Named): boolean =>
  Object.entries(others).every(([name, value]) => (options[name] ?? value) === value);

/** One message's changes to a purchase's lines. */
export class CartEdit {
  readonly notices: CartNotice[] = [];
  /** Lines that this message has made or changed, each with the quantity that it had before. */
  readonly #touched = new Map<Line, number>();

  /** Products that the customer keeps, to the loss of all others. */
  readonly #kept = new Set<string>();

  constructor(
    private readonly purchase: Purchase,
    private readonly shopping: State["shopping"],
    private readonly catalog: Catalog,
  ) {}

  take(verb: Verb, said: Item): void {
    const item = this.#withUnsettled(verb, said);
    if (!item) return;
    const both = verb === "add" ? this.#recentlySeen(item) : [];
    if (verb === "add" && both.length === 0 && item.count?.way === "designs") {
      this.take(verb, { ...item, count: undefined });
      if (this.#touched.size > 0) this.#notice({ kind: "other-designs" });
      return;
    }
    for (const target of both) this.#put(verb, target, { ...item, count: undefined });
    for (const target of both.length > 0 ? [] : this.#targetsOf(verb, item)) {
      if (verb === "remove") this.#remove(target, item);
      else this.#put(verb, target, item);
      if (verb === "keep") this.#kept.add(target.product.name);
    }
  }

  /** "2 đen 1 trắng size L": an option that is said once holds for its neighbours. Lines that end up the same become one. */
  finish(): void {
    const touched = [...this.#touched.keys()];
    for (const line of touched) {
      for (const other of touched.filter(({ product }) => product === line.product))
        line.options = { ...other.options, ...line.options };
    }
    const lines: Line[] = [];
    for (const line of this.purchase.lines.filter(
      ({ product, quantity }) => quantity > 0 && (this.#kept.size === 0 || this.#kept.has(product)),
    )) {
      const isSame = ({ product, options }: Line): boolean =>
        product === line.product &&
        agrees(options, line.options) &&
        Object.keys(options).length === Object.keys(line.options).length;
      const twin = lines.find(isSame);
      if (twin) twin.quantity += line.quantity;
      else lines.push(line);
    }
    if (lines.length > MOST_LINES) this.notices.push({ kind: "too-many-lines" });
    this.purchase.lines = lines.slice(0, MOST_LINES);
  }

  /** An answer to "which product?" takes on what was said before it was clear. */
  #withUnsettled(verb: Verb, item: Item): Item | undefined {
    const { unsettled, awaits } = this.purchase;
    const [waiting] = unsettled;
    if (!waiting || awaits !== "product" || this.#touched.size > 0) return item;
    const isOfLine = namesGoods(item) && verb !== "add" && this.#amongLines(item).length > 0;
    if (verb === "remove" && !isOfLine) {
      unsettled.shift();
      return undefined;
    }
    if (verb === "remove" || (isOfLine && this.shopping.view.listed.length === 0) || item.count?.way === "more")
      return item;
    unsettled.shift();
    const name = namesGoods(item) ? item.name : waiting.name;
    const [wanted, unwanted] = [
      [...waiting.wanted, ...item.wanted],
      [...waiting.unwanted, ...item.unwanted],
    ];
    return { ...item, name, wanted, unwanted, count: item.count ?? waiting.count };
  }

  /** "lấy cả hai", "2 cái đó": the products last spoken of, unless it is said of colours. */
  #recentlySeen({ count, ...item }: Item): Target[] {
    const { view, recent = [] } = this.shopping;
    const isOfSeveral = count?.way === "all" || count?.way === "designs" || (count?.way === "amount" && !view.inView);
    const names = view.inView ? recent.slice(-(count?.amount ?? 0)) : view.listed;
    if (!isOfSeveral || count.amount < 2 || count.amount !== names.length || namesGoods(item)) return [];
    const targets = names
      .flatMap((name) => this.catalog.named(name) ?? [])
      .map((product) => ({ product, wanted: item.wanted }));
    return item.wanted.length === 0 || !view.inView ? targets : [];
  }

  #productsOf(lines: Line[]): Product[] {
    return unique(lines.flatMap(({ product }) => this.catalog.named(product) ?? []));
  }

  #linesOf({ name }: Product): Line[] {
    return this.purchase.lines.filter(({ product }) => product === name);
  }

  #amongLines(item: Item): Target[] {
    const products = this.#productsOf(this.purchase.lines);
    const meant = productsMeant(item, { listed: products.map(({ name }) => name) }, this.catalog);
    if (meant.kind !== "found") return [];
    return meant.products
      .filter((product) => products.includes(product))
      .map((product) => ({ product, wanted: meant.wanted }));
  }

  #targetsOf(verb: Verb, item: Item): Target[] {
    const { inView, listed } = this.shopping.view;
    const isViewInCart = this.purchase.lines.some(({ product }) => product === inView?.product);
    const previous = this.#productsOf([...this.#touched.keys()]).at(-1);
    const pointsIntoList = item.position !== undefined && !inView && listed.length > 0;
    const isOfView = verb === "add" && !isViewInCart && (namesGoods(item) ? inView !== undefined : !previous);
    const inCart = pointsIntoList || isOfView ? [] : this.#amongLines(item);
    if (inCart.length > 0) return this.#narrowed(verb, inCart, item, previous);
    if (verb === "remove" || verb === "keep") return this.#notice({ kind: "not-in-cart", item });

    const meant = productsMeant(item, this.shopping.view, this.catalog);
    if (meant.kind === "not-sold")
      return this.#notice({
        kind: "not-sold",
        wanted: meant.wanted,
        near: meant.near.slice(0, 3).map(({ name }) => name),
      });
    const targets = meant.kind === "found" ? meant.products.map((product) => ({ product, wanted: meant.wanted })) : [];
    if (item.count?.way === "each" && !namesGoods(item) && targets.length <= listed.length && targets.length > 1)
      return targets;
    const fitting = preferring(targets, (target) => this.#choice(target, item).lacking.length === 0);
    if (fitting.length === 1) return fitting;
    this.purchase.unsettled.push(item);
    return [];
  }

  /** Of several products in the cart: the one that has what is asked for, or else that is waiting for it. */
  #narrowed(verb: Verb, targets: Target[], item: Item, previous?: Product): Target[] {
    const fitting = preferring(targets, (target) => this.#choice(target, item).fits);
    const goesOn = namesGoods(item) ? [] : fitting.filter(({ product }) => product === previous);
    const waiting = fitting.filter(({ product }) =>
      this.#linesOf(product).some((line) => !isComplete(line, product) || line.left !== undefined),
    );
    const inView = fitting.filter(
      ({ product }) => verb === "add" && product.name === this.shopping.view.inView?.product,
    );
    const isForAll =
      !namesGoods(item) && (item.count?.way === "each" || item.count?.way === "all" || item.wanted.length > 1);
    if (fitting.length === 1 || isEmpty(item))
      return verb === "remove" && fitting.length > 1 ? this.#notice({ kind: "which-line" }) : fitting.slice(-1);
    if (isForAll && verb !== "remove") return waiting.length > 0 ? waiting : fitting;
    const [best] = [goesOn, verb === "remove" ? [] : waiting, inView].find(({ length }) => length > 0) ?? [];
    return best ? [best] : this.#notice({ kind: "which-line" });
  }

  #notice(notice: CartNotice): [] {
    this.notices.push(notice);
    return [];
  }

  #choice({ product, wanted }: Target, item: Item, current?: Line): Choice {
    return choose(product, wanted, item, this.catalog.lexicon, current);
  }

  #remove(target: Target, item: Item): void {
    const { combinations } = this.#choice(
      { ...target, wanted: [...target.wanted, ...item.unwanted] },
      { ...item, unwanted: [] },
    );
    const lines = this.#linesOf(target.product).filter(({ options }) =>
      combinations.some((each) => agrees(options, each)),
    );
    if (lines.length === 0) this.#notice({ kind: "not-in-cart", item });
    const isSome = item.count && item.count.way !== "all" && lines.length === 1;
    for (const line of lines) line.quantity = isSome ? line.quantity - (item.count?.amount ?? 0) : 0;
  }

  #put(verb: Verb, target: Target, item: Item): void {
    const { product } = target;
    const replaced = verb === "change" && this.#linesOf(product).length === 0 ? this.#replacedBy(item, product) : [];
    const current = this.#lineMeant(target, item);
    const { combinations, lacking, steps, fits } = this.#choice(target, item, current);
    const [option] = lacking;
    // In "L và 38", said of two products, each takes its own.
    if (option && !(fits && !namesGoods(item) && this.#productsOf(this.purchase.lines).length > 1))
      this.#notice({ kind: "no-such-option", product: product.name, option });
    if (option && current && !fits) return;
    if (item.count?.way === "each" && !fits) {
      this.#putEach(target, item);
      return;
    }
    const size = current && steps !== 0 ? sizeBeside(current, product, steps) : undefined;
    if (steps !== 0 && !size) {
      this.#notice({ kind: "no-such-option", product: product.name, option: item.wanted.join(" ") });
      return;
    }

    // "thôi 2 cái đen luôn", said of one black and one white, is all of them.
    const own = this.#linesOf(product);
    const isAll = verb === "change" && this.#touched.size === 0 && own.length > 1 && fits && combinations.length === 1;
    if (isAll && item.count?.way === "amount" && item.count.amount === sum(own.map(({ quantity }) => quantity)))
      for (const line of own) if (line !== current) line.quantity = 0;

    const isShared =
      combinations.length > 1 && item.count?.way === "amount" && item.count.amount === combinations.length;
    const each = isShared ? { ...item, count: { way: "amount" as const, amount: 1 } } : item;
    for (const options of combinations)
      this.#putLine(verb, product, { ...options, ...(size && { size }) }, each, current);
    for (const line of replaced) {
      if (!item.count) (this.purchase.lines.at(-1) as Line).quantity = line.quantity;
      line.quantity = 0;
    }
  }

  /** "đổi áo thun sang áo polo". With nothing named to go, it is the cart's one product, or its one of that kind. */
  #replacedBy({ unwanted }: Item, { category }: Product): Line[] {
    const named = unwanted.flatMap((name) => this.#amongLines({ name, wanted: [], unwanted: [] }));
    const alike = preferring(this.#productsOf(this.purchase.lines), (each) => each.category === category);
    const going = named.length > 0 || alike.length > 1 ? named.map(({ product }) => product) : alike;
    return going.flatMap((product) => this.#linesOf(product));
  }

  /** Of a product's lines: the one with the value that is turned down, else one that is waiting, else the nearest. */
  #lineMeant(target: Target, item: Item): Line | undefined {
    const { product } = target;
    const [old = {}] = this.#choice({ product, wanted: item.unwanted }, { ...item, unwanted: [] }).combinations;
    const [asked = {}] = this.#choice(target, item).combinations;
    const tests = [
      (line: Line) => !this.#touched.has(line),
      ({ options }: Line) => agrees(options, old),
      ({ options }: Line) => agrees(options, asked),
      (line: Line) => !isComplete(line, product) || line.left !== undefined,
      ({ options }: Line) => Object.entries(asked).some(([name, value]) => options[name] === value),
    ];
    return tests.reduce((lines, test) => preferring(lines, test), this.#linesOf(product)).at(-1);
  }

  /** "mỗi màu 2 cái": of the colours already chosen, or else of every colour. */
  #putEach(target: Target, item: Item): void {
    const amount = item.count?.amount ?? 1;
    const lines = this.#linesOf(target.product).filter(({ options }) => options.color);
    for (const line of lines) this.#touch(line).quantity = amount;
    if (lines.length > 1) return;
    const colors = unique(target.product.variants.filter(({ stock }) => stock > 0).map(({ color }) => color));
    const current = this.#linesOf(target.product).at(-1);
    for (const color of colors.filter((each) => each !== lines[0]?.options.color))
      this.#putLine("add", target.product, color ? { color } : {}, item, current);
  }

  #touch(line: Line): Line {
    if (!this.#touched.has(line)) this.#touched.set(line, line.quantity);
    return line;
  }

  #putLine(verb: Verb, product: Product, options: Named, { count, name, unwanted }: Item, current?: Line): Line {
    const amount = count && packsFor(count.amount, count.unit, product, this.catalog.lexicon);
    const { inView } = this.shopping.view;
    const inherited = current?.options ?? (inView?.product === product.name ? inView.options : {});
    const merged = { ...inherited, ...options };
    // An option that was only inherited gives way where the product is not made with both.
    const next = current || variantsOf(product, merged).length > 0 ? merged : options;
    const siblings = [...this.#touched].filter(([line]) => line.product === product.name);
    const add = (quantity: number): Line => {
      const line = { product: product.name, options: next, quantity };
      this.purchase.lines.push(line);
      this.#touched.set(line, 0);
      return line;
    };
    if (count?.way === "each") for (const [line] of siblings) line.quantity = count.amount;
    const stock = current?.left ?? sum(variantsOf(product, next).map((variant) => variant.stock));
    // "size M hết" is said of the lines, and only "lấy hết" of the stock.
    const takesStock = count?.way === "all" && amount === 1 && Object.keys(options).length === 0;
    if (!current) return add(takesStock ? Math.max(stock, 1) : (amount ?? 1));

    const differs = !agrees(current.options, options);
    if (this.#touched.has(current) && differs) {
      const rest = this.#linesOf(product).find((line) => !this.#touched.has(line));
      const left = sum(siblings.map(([line, before]) => before - line.quantity));
      if (!rest) return add(count?.way === "rest" ? Math.max(left, 1) : (amount ?? 1));
    }
    const isAnother = verb === "add" && unwanted.length === 0 && (count?.way === "more" || (name !== "" && count));
    if (differs && isAnother && isComplete(current, product)) return add(amount ?? 1);
    // "1 hồng", said of three, settles one and leaves the others as they were.
    const isPart = count?.way === "amount" && (amount ?? 0) < current.quantity && current.left === undefined;
    if (isPart && JSON.stringify(next) !== JSON.stringify(current.options) && (verb !== "add" || name === "")) {
      current.quantity -= amount ?? 0;
      return add(amount ?? 1);
    }
    const had = current.quantity;
    const quantities = {
      amount,
      each: amount,
      more: had + (amount ?? 0),
      fewer: had - (amount ?? 0),
      rest: had,
      designs: had,
    };
    const all = current.left ?? (takesStock ? stock : had);
    const quantity = count?.way === "all" ? all : count && quantities[count.way];
    Object.assign(this.#touch(current), { options: next, quantity: quantity ?? had, left: undefined });
    // "size L", said of two colours that both wait for a size, is for both.
    for (const line of count ? [] : this.#linesOf(product))
      if (!isComplete(line, product) && agrees(line.options, options)) line.options = { ...line.options, ...options };
    return current;
  }
}

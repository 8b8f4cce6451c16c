import type { Item } from "../domain/command.js";
import type { CartLine, Purchase } from "../domain/frames.js";
import { sum, unique } from "../domain/lists.js";
import type { State } from "../domain/memory.js";
import { countedStock, type NamedValues, type Product, variantsOf } from "../domain/product.js";
import type { CartNotice } from "../domain/request.js";
import type { Catalog } from "../shop/search/catalog.js";
import { productsNamed } from "../shop/search/meant.js";
import { inStock } from "../shop/search/options.js";
import { agrees, areSame, CartLines, type CartVerb, quantityAfter } from "./cart-lines.js";
import { isComplete, packsFor, sizeBeside } from "./cart-options.js";
import { type CartTarget, CartTargets } from "./cart-targets.js";
import { namesGoods } from "./shopping.js";
import { wholeCart } from "./whole-cart.js";

export const MOST_LINES = 20;

/** One message's changes to a purchase's lines. */
export class CartEdit {
  readonly notices: CartNotice[] = [];
  readonly #lines: CartLines;
  readonly #targets: CartTargets;
  /** Products that the customer keeps, to the loss of all others. */
  readonly #kept = new Set<string>();
  #isSecondChoiceNeeded?: boolean;

  constructor(
    private readonly purchase: Purchase,
    private readonly shopping: State["shopping"],
    private readonly catalog: Catalog,
  ) {
    this.#lines = new CartLines(purchase, catalog);
    this.#targets = new CartTargets(this.#lines, shopping, catalog);
  }

  take(verb: CartVerb, said: Item): void {
    if (said.isSecondChoice && !this.#givesWay()) return;
    const item = this.#withUnsettled(verb, said);
    if (!item) return;
    const seen = verb === "add" ? this.#targets.recentlySeen(item) : [];
    const isOfDesigns = verb === "add" && item.count?.way === "designs";
    const each = seen.length > 0 || isOfDesigns ? { ...item, count: undefined } : item;
    const found = seen.length > 0 ? seen : this.#targets.of(verb, each);
    if (found === "unsettled") this.purchase.unsettled.push(each);
    else if (!Array.isArray(found)) this.notices.push(found);
    else if (isOfDesigns && seen.length === 0) this.notices.push({ kind: "other-designs" });
    const targets = Array.isArray(found) ? found : [];
    // "2 set đều size M" counts the products, and asks for no more of either.
    const countsThem = targets.length > 1 && each.count?.way === "amount";
    for (const target of targets) {
      if (verb === "remove") this.#remove(target, each);
      else this.#put(verb, target, countsThem ? { ...each, count: undefined } : each);
      if (verb === "keep") this.#kept.add(target.product.name);
    }
  }

  /** Takes a cart that is given whole. Gives back the items that are still to be looked for. */
  replaceWith(items: Item[]): Item[] {
    const { lines, notices, others } = wholeCart(items, this.purchase.lines, this.catalog);
    Object.assign(this.purchase, { lines, unsettled: [] });
    this.notices.push(...notices);
    return others;
  }

  finish(): void {
    const lines = this.#lines.settled().filter(({ product }) => this.#kept.size === 0 || this.#kept.has(product));
    if (lines.length > MOST_LINES) this.notices.push({ kind: "too-many-lines" });
    this.purchase.lines = lines.slice(0, MOST_LINES);
  }

  /** Whether a second choice is needed. If so, the first goes where it is sold out. */
  #givesWay(): boolean {
    if (this.#isSecondChoiceNeeded === undefined) {
      const first = this.purchase.lines.filter((line) => this.#lines.isTouched(line));
      const soldOut = first.filter(({ product, options }) => {
        const made = this.catalog.named(product);
        return !made || inStock(variantsOf(made, options)).length === 0;
      });
      this.#isSecondChoiceNeeded = first.length === 0 || soldOut.length > 0;
      for (const line of soldOut) line.quantity = 0;
      if (soldOut.length > 0) this.notices.push({ kind: "second-choice" });
    }
    return this.#isSecondChoiceNeeded;
  }

  /** An answer to "which product?" takes on what was said before it was clear. Taking it back gives nothing. */
  #withUnsettled(verb: CartVerb, item: Item): Item | undefined {
    const { unsettled, awaits } = this.purchase;
    const [waiting] = unsettled;
    if (!waiting || awaits !== "product" || this.#lines.lastTouched) return item;
    const isOfLine = namesGoods(item) && verb !== "add" && this.#targets.inCart(item).length > 0;
    const isOther = isOfLine && (verb === "remove" || this.shopping.view.listed.length === 0);
    if (isOther || (verb !== "remove" && item.count?.way === "more")) return item;
    unsettled.shift();
    if (verb === "remove") return undefined;
    return {
      ...item,
      name: namesGoods(item) ? item.name : waiting.name,
      wanted: [...waiting.wanted, ...item.wanted],
      unwanted: [...waiting.unwanted, ...item.unwanted],
      count: item.count ?? waiting.count,
    };
  }

  #remove({ product, wanted }: CartTarget, item: Item): void {
    const going = { product, wanted: [...wanted, ...item.unwanted] };
    const { combinations } = this.#targets.choice(going, { ...item, unwanted: [] });
    const lines = this.#lines.of(product).filter(({ options }) => combinations.some((each) => agrees(options, each)));
    if (lines.length === 0) this.notices.push({ kind: "not-in-cart", item });
    const some = item.count?.way !== "all" && lines.length === 1 ? item.count?.amount : undefined;
    for (const line of lines) line.quantity -= some ?? line.quantity;
  }

  #put(verb: CartVerb, target: CartTarget, item: Item): void {
    const { product } = target;
    const current = this.#targets.lineMeant(target, item);
    const { combinations, lacking, steps, fits } = this.#targets.choice(target, item, current);
    const size = current && steps !== 0 ? sizeBeside(current, product, steps) : undefined;
    const hasNoSuchSize = steps !== 0 && !size;
    const option = hasNoSuchSize ? item.wanted.join(" ") : lacking[0];
    // In "L và 38", said of two products, each takes its own.
    const isForAnother = fits && !hasNoSuchSize && !namesGoods(item) && this.#lines.products.length > 1;
    if (option && !isForAnother) this.notices.push({ kind: "no-such-option", product: product.name, option });
    if (hasNoSuchSize || (option && current && !fits)) return;
    const [only, second] = combinations;
    const isOfEachColor = !fits || (verb === "add" && !current && !second && !only?.color);
    if (item.count?.way === "each" && isOfEachColor) {
      this.#putEach(product, item, only);
      return;
    }

    const replaced = verb === "change" && !current ? this.#targets.replacedBy(item, product) : [];
    const amount = item.count?.way === "amount" ? item.count.amount : undefined;
    if (verb === "change" && fits && combinations.length === 1) this.#gather(product, current, amount);
    // "2 cái, đen và trắng" is one of each, also where the count came before the question of which.
    const pieces = !item.count && current && !isComplete(current, product) ? current.quantity : amount;
    const { language } = this.catalog;
    const unmadeColors = only?.color ? lacking.filter((text) => language.hasColor(language.words(text))) : [];
    const values = combinations.length + unmadeColors.length;
    const isShared = values > 1 && pieces === values;
    const each: Item = isShared ? { ...item, count: { way: "amount", amount: 1 } } : item;
    for (const options of combinations)
      this.#putLine(verb, product, { ...options, ...(size && { size }) }, each, current);
    for (const line of replaced) {
      if (!item.count) (this.purchase.lines.at(-1) as CartLine).quantity = line.quantity;
      line.quantity = 0;
    }
  }

  /** "thôi 2 cái đen luôn", said of one black and one white, is all of them. */
  #gather(product: Product, into: CartLine | undefined, amount?: number): void {
    const lines = this.#lines.of(product);
    if (this.#lines.lastTouched || amount !== sum(lines.map(({ quantity }) => quantity))) return;
    for (const line of lines) if (line !== into) line.quantity = 0;
  }

  /** "mỗi màu 2 cái": of the colours already chosen, or else of every colour. */
  #putEach(product: Product, item: Item, said: NamedValues = {}): void {
    const lines = this.#lines.of(product).filter(({ options }) => options.color);
    for (const line of lines) this.#lines.touch(line).quantity = item.count?.amount ?? 1;
    if (lines.length > 1) return;
    const colors = unique(inStock(variantsOf(product, said)).map(({ color }) => color));
    const current = this.#lines.of(product).at(-1);
    for (const color of colors.filter((each) => each !== lines[0]?.options.color))
      this.#putLine("add", product, { ...said, ...(color && { color }) }, item, current);
  }

  /** The options said, over those of the line and then of what is in view, which give way where it is not made with both. */
  #optionsFor(product: Product, said: NamedValues, current?: CartLine): NamedValues {
    const { inView } = this.shopping.view;
    const seen = inView?.product === product.name ? inView.options : this.#listedFor(product);
    const merged = { ...seen, ...current?.options, ...said };
    return current || variantsOf(product, merged).length > 0 ? merged : said;
  }

  /** The options that a listed product was asked for in. Of "đầm trắng và túi đen", the dress is not black. */
  #listedFor(product: Product): NamedValues {
    if (!this.shopping.view.listed.includes(product.name)) return {};
    const isOfOther = (item: Item): boolean => {
      const meant = productsNamed(item.name, this.catalog);
      return meant.kind === "found" && meant.isNamed && !meant.products.includes(product);
    };
    const asked = this.shopping.asked.findLast(({ item }) => !item || !isOfOther(item))?.item;
    const [only, other] = asked ? this.#targets.choice({ product, wanted: asked.wanted }, asked).combinations : [];
    return only && !other ? only : {};
  }

  /** Whether options are for a line beside the current one, and not a change of it. */
  #isAnotherLine(verb: CartVerb, product: Product, said: NamedValues, item: Item, current: CartLine): boolean {
    if (agrees(current.options, said)) return false;
    if (this.#lines.of(product).every((line) => this.#lines.isTouched(line))) return true;
    const asksForMore = item.count?.way === "more" || (item.name !== "" && item.count !== undefined);
    return verb === "add" && asksForMore && item.unwanted.length === 0 && isComplete(current, product);
  }

  #putLine(verb: CartVerb, product: Product, said: NamedValues, item: Item, current?: CartLine): void {
    const lines = this.#lines;
    const count = item.count && {
      ...item.count,
      amount: packsFor(item.count.amount, item.count.unit, product, this.catalog.lexicon),
    };
    const { way, amount = 1 } = count ?? {};
    const options = this.#optionsFor(product, said, current);
    // "size M hết" is said of the lines, and only "lấy hết" of the stock.
    const takesStock = way === "all" && amount === 1 && Object.keys(said).length === 0;
    const stock = current?.left ?? (takesStock ? countedStock(variantsOf(product, options)) : undefined);
    const rest = Math.max(lines.unplaced(product), 1);
    if (way === "each") for (const line of lines.of(product)) if (lines.isTouched(line)) line.quantity = amount;
    // "1 hồng", said of three, settles one and leaves the others as they were.
    const isPartOf = (line: CartLine): boolean =>
      way === "amount" &&
      !item.isOnly &&
      amount < line.quantity &&
      line.left === undefined &&
      !areSame(options, line.options) &&
      (verb !== "add" || item.name === "");

    if (!current) lines.add(product, options, stock || amount);
    else if (this.#isAnotherLine(verb, product, said, item, current))
      lines.add(product, options, way === "rest" ? rest : amount);
    else if (isPartOf(current)) {
      current.quantity -= amount;
      lines.add(product, options, amount);
    } else {
      const quantity = count ? quantityAfter(current.quantity, count, stock ?? current.quantity) : current.quantity;
      Object.assign(lines.touch(current), { options, quantity, left: undefined });
      // "size L", said of two colours that both wait for a size, is for both.
      for (const line of count ? [] : lines.of(product))
        if (!isComplete(line, product) && agrees(line.options, said)) line.options = { ...line.options, ...said };
    }
  }
}

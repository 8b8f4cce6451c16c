import type { ItemCount } from "../domain/command.js";
import type { CartLine, Purchase } from "../domain/frames.js";
import { sum, unique } from "../domain/lists.js";
import type { NamedValues, Product } from "../domain/product.js";
import type { Catalog } from "../shop/search/catalog.js";

export type CartVerb = "add" | "change" | "remove" | "keep";

export const agrees = (options: NamedValues, others: NamedValues): boolean =>
  Object.entries(others).every(([name, value]) => (options[name] ?? value) === value);

export const areSame = (options: NamedValues, others: NamedValues): boolean =>
  agrees(options, others) && Object.keys(options).sort().join() === Object.keys(others).sort().join();

/** A line's quantity after a count is said of it. `stock` is what "all" comes to. */
export function quantityAfter(had: number, { way, amount }: ItemCount, stock: number): number {
  return { amount, each: amount, more: had + amount, fewer: had - amount, all: stock, rest: had, designs: had }[way];
}

/** A purchase's lines while one message edits them. */
export class CartLines {
  /** Lines that this message has made or changed, each with the quantity that it had before. */
  readonly #touched = new Map<CartLine, number>();

  constructor(
    private readonly purchase: Purchase,
    private readonly catalog: Catalog,
  ) {}

  get products(): Product[] {
    return this.#productsOf(this.purchase.lines);
  }

  /** The product that the message last spoke of. */
  get lastTouched(): Product | undefined {
    return this.#productsOf([...this.#touched.keys()]).at(-1);
  }

  of({ name }: Product): CartLine[] {
    return this.purchase.lines.filter(({ product }) => product === name);
  }

  isTouched(line: CartLine): boolean {
    return this.#touched.has(line);
  }

  /** How many of a product's pieces the message has taken from their lines and not yet placed. */
  unplaced(product: Product): number {
    return sum(this.of(product).map((line) => (this.#touched.get(line) ?? line.quantity) - line.quantity));
  }

  touch(line: CartLine): CartLine {
    if (!this.#touched.has(line)) this.#touched.set(line, line.quantity);
    return line;
  }

  add({ name }: Product, options: NamedValues, quantity: number): void {
    const line = { product: name, options, quantity };
    this.purchase.lines.push(line);
    this.#touched.set(line, 0);
  }

  /** "2 đen 1 trắng size L": an option that is said once holds for its neighbours. Lines that end up the same become one. */
  settled(): CartLine[] {
    const touched = [...this.#touched.keys()];
    for (const line of touched) {
      for (const other of touched.filter(({ product }) => product === line.product))
        line.options = { ...other.options, ...line.options };
    }
    const lines: CartLine[] = [];
    for (const line of this.purchase.lines.filter(({ quantity }) => quantity > 0)) {
      const twin = lines.find(({ product, options }) => product === line.product && areSame(options, line.options));
      if (twin) twin.quantity += line.quantity;
      else lines.push(line);
    }
    return lines;
  }

  #productsOf(lines: CartLine[]): Product[] {
    return unique(lines.flatMap(({ product }) => this.catalog.named(product) ?? []));
  }
}

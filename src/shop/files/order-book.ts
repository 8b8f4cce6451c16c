import { codeKey, type Order } from "../../domain/order.js";

const PAGE_BYTES = 2 ** 20;
const LENGTH_BYTES = 4;
/** Places count pages in steps that no page outgrows. */
const PAGE_STEP = 2 ** 32;

const FIELDS = [
  "code",
  "createdOn",
  "deliveredOn",
  "customerName",
  "phone",
  "address",
  "status",
  "paymentMethod",
  "paymentStatus",
  "carrier",
  "trackingCode",
  "lines",
  "total",
] as const satisfies (keyof Order)[];

/** Orders by code, packed into buffers: as objects, a million would fill the heap and slow every collection of it. */
export class OrderBook {
  readonly #places = new Map<string, number>();
  /** By phone, as a number to keep it small: the place of its newest order. */
  readonly #latest = new Map<number, number>();
  readonly #pages: Buffer[] = [];
  #used = 0;

  get size(): number {
    return this.#places.size;
  }

  get(code: string): Order | undefined {
    return this.#at(this.#places.get(codeKey(code)));
  }

  latestOf(phone: string): Order | undefined {
    return this.#at(this.#latest.get(Number(phone)));
  }

  #at(place?: number): Order | undefined {
    if (place === undefined) return undefined;
    const page = this.#pages[Math.floor(place / PAGE_STEP)] as Buffer;
    const start = (place % PAGE_STEP) + LENGTH_BYTES;
    const end = start + page.readUInt32LE(start - LENGTH_BYTES);
    const values: unknown[] = JSON.parse(page.toString("utf8", start, end));
    return Object.fromEntries(FIELDS.map((field, at) => [field, values[at] ?? undefined])) as Order;
  }

  /** Replaces any order with the same code. */
  put(order: Order): void {
    const packed = JSON.stringify(FIELDS.map((field) => order[field]));
    const page = this.#pageWithRoom(LENGTH_BYTES + packed.length * 3);
    const length = page.write(packed, this.#used + LENGTH_BYTES);
    page.writeUInt32LE(length, this.#used);
    // A copy, since a slice of the file's text would keep all of that text in memory.
    const key = Buffer.from(codeKey(order.code), "latin1").toString("latin1");
    const place = (this.#pages.length - 1) * PAGE_STEP + this.#used;
    this.#places.set(key, place);
    if (order.createdOn >= (this.latestOf(order.phone)?.createdOn ?? "")) this.#latest.set(Number(order.phone), place);
    this.#used += LENGTH_BYTES + length;
  }

  remove(code: string): void {
    this.#places.delete(codeKey(code));
  }

  #pageWithRoom(bytes: number): Buffer {
    const last = this.#pages.at(-1);
    if (last && this.#used + bytes <= last.length) return last;
    const page = Buffer.alloc(Math.max(PAGE_BYTES, bytes));
    this.#pages.push(page);
    this.#used = 0;
    return page;
  }
}

import { codeKey, type Order } from "../../domain/order.js";

const PAGE_BYTES = 2 ** 20;
/** Before each order stand its length, and the place of the next under its phone or -1. */
const LENGTH_BYTES = 4;
const HEAD_BYTES = LENGTH_BYTES + 8;
/** A shop's own number may be on every order. */
const MOST_UNDER_PHONE = 200;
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

  /** Newest first. */
  allOf(phone: string): Order[] {
    const orders: Order[] = [];
    let place = this.#latest.get(Number(phone)) ?? -1;
    for (let read = 0; place >= 0 && read < MOST_UNDER_PHONE; read++) {
      const order = this.#at(place) as Order;
      if (this.#places.get(codeKey(order.code)) === place) orders.push(order);
      place = this.#from(place).readDoubleLE(LENGTH_BYTES);
    }
    return orders.sort((a, b) => b.createdOn.localeCompare(a.createdOn));
  }

  #from(place: number): Buffer {
    return (this.#pages[Math.floor(place / PAGE_STEP)] as Buffer).subarray(place % PAGE_STEP);
  }

  #at(place?: number): Order | undefined {
    if (place === undefined) return undefined;
    const bytes = this.#from(place);
    const values: unknown[] = JSON.parse(bytes.toString("utf8", HEAD_BYTES, HEAD_BYTES + bytes.readUInt32LE()));
    return Object.fromEntries(FIELDS.map((field, at) => [field, values[at] ?? undefined])) as Order;
  }

  /** Replaces any order with the same code. */
  put(order: Order): void {
    const packed = JSON.stringify(FIELDS.map((field) => order[field]));
    const page = this.#pageWithRoom(HEAD_BYTES + packed.length * 3);
    const length = page.write(packed, this.#used + HEAD_BYTES);
    page.writeUInt32LE(length, this.#used);
    // A copy, since a slice of the file's text would keep all of that text in memory.
    const key = Buffer.from(codeKey(order.code), "latin1").toString("latin1");
    const place = (this.#pages.length - 1) * PAGE_STEP + this.#used;
    this.#places.set(key, place);
    this.#chain(order, place);
    this.#used += HEAD_BYTES + length;
  }

  /** A phone's orders are a chain that begins with its newest, so listing them needs no second map. */
  #chain({ phone, createdOn }: Order, place: number): void {
    const first = this.#latest.get(Number(phone));
    const link = (from: number, to: number): unknown => this.#from(from).writeDoubleLE(to, LENGTH_BYTES);
    if (first === undefined || createdOn >= (this.#at(first)?.createdOn ?? "")) {
      link(place, first ?? -1);
      this.#latest.set(Number(phone), place);
    } else {
      link(place, this.#from(first).readDoubleLE(LENGTH_BYTES));
      link(first, place);
    }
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

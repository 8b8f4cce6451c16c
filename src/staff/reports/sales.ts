import { setImmediate as letOthersRun } from "node:timers/promises";
import { keyOfLack } from "../../conversation/visit.js";
import { append, sum, unique } from "../../domain/lists.js";
import { codeKey, type Order } from "../../domain/order.js";
import type { MissingGoods } from "../../domain/review.js";
import type { Ticket } from "../../domain/ticket.js";
import { dayOf } from "../../domain/time.js";
import type { Shop } from "../../shop/shop.js";
import type { Period } from "../../store/periods.js";
import type { Store } from "../../store/ports.js";
import { addTo } from "../../store/statistics.js";
import { about } from "../../tickets/subjects.js";
import { MOST_TURNS, ROWS_A_PAGE } from "./counted-conversations.js";
import { ofKind, periodsOf } from "./report.js";
import type { CountedPage, ReportRange, Sales, Takings } from "./wire.js";

export interface SalesParts {
  store: Store;
  shop: Shop;
  settings: { RETENTION_DAYS: number };
}

/** An order that was placed in the chat, as it stands now. */
interface Sale {
  ticket: Ticket;
  order: Order;
  state: "confirmed" | "unconfirmed" | "cancelled";
  /** By the products' names. */
  quantities: Map<string, number>;
}

const MOST_LACKS = 50;
const SOLD = "sold:";

const isDone = ({ result, verdict }: Ticket): boolean => verdict === "done" || (result === "done" && !verdict);

/** A large order that was only passed on to staff, or one that the shop's system never answered, is no sale until they say so. */
function stateOf(ticket: Ticket, isCancelled: boolean, isOnlyAsked: boolean): Sale["state"] | undefined {
  if (isCancelled || ticket.withdrawnAt !== undefined || ticket.verdict === "declined") return "cancelled";
  if (isDone(ticket)) return "confirmed";
  return isOnlyAsked || ticket.result === "unknown" ? undefined : "unconfirmed";
}

/** Read from the orders' own tickets, so that what staff or customers have since done with them counts. Oldest first. */
async function salesIn({ store, shop }: SalesParts, periods: Period[]): Promise<Sale[]> {
  const tickets: Ticket[] = [];
  for (const subject of unique(periods.map(({ start }) => about.sales(dayOf(start))))) {
    tickets.push(
      ...(await store.tickets.openAbout([subject])),
      ...(await store.tickets.closedAbout([about.closed(subject)], 0)),
    );
    await letOthersRun();
  }
  const cancelled = new Set(
    tickets.flatMap((ticket) =>
      ticket.change?.action === "cancel_order" && isDone(ticket) ? codeKey(ticket.change.code) : [],
    ),
  );
  const sales = tickets.flatMap((ticket): Sale | [] => {
    if (ticket.change?.action !== "place_order" || ticket.openedAt < (periods[0]?.start ?? 0)) return [];
    const { order, unheld } = ticket.change;
    const state = stateOf(ticket, cancelled.has(codeKey(order.code)), unheld !== undefined);
    const quantities = new Map<string, number>();
    for (const { sku, quantity } of order.lines) {
      const name = shop.catalog.bySku(sku)?.product.name ?? sku;
      quantities.set(name, (quantities.get(name) ?? 0) + quantity);
    }
    return state ? { ticket, order, state, quantities } : [];
  });
  return sales.sort((a, b) => a.ticket.openedAt - b.ticket.openedAt);
}

const stands = ({ state }: Sale): boolean => state !== "cancelled";
const takingsOf = (sales: Sale[]): Takings => ({
  orders: sales.length,
  revenue: sum(sales.map(({ order }) => order.total)),
});

function productsOf(sales: Sale[]): Sales["products"] {
  const bought = new Map<string, number[]>();
  for (const [name, quantity] of sales.flatMap(({ quantities }) => [...quantities])) append(bought, name, quantity);
  return [...bought]
    .map(([name, quantities]) => ({ name, quantity: sum(quantities), orders: quantities.length }))
    .sort((a, b) => b.quantity - a.quantity);
}

/** The totals have only a digest of a customer's words, so those are read from a conversation that is still kept. */
async function lackOf({ directory, conversations }: Store, key: string): Promise<MissingGoods | undefined> {
  const [latest] = await directory.withFigure(`lacks:${key}`, 1);
  const turns = latest ? await conversations.transcript(latest, MOST_TURNS) : [];
  return turns.flatMap(({ review }) => review?.lacks ?? []).find((lack) => keyOfLack(lack) === key);
}

async function lacksIn(store: Store, periods: Period[]): Promise<Sales["lacks"]> {
  const total = (await store.statistics.read(periods.map(({ name }) => name))).reduce(addTo, {});
  const lacks: Sales["lacks"] = [];
  for (const [key, conversations] of Object.entries(ofKind(total, "lacks"))
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_LACKS)) {
    const lack = await lackOf(store, key);
    if (lack) lacks.push({ ...lack, key, conversations });
    await letOthersRun();
  }
  return lacks;
}

export async function readSales(parts: SalesParts, range: ReportRange): Promise<Sales> {
  const periods = periodsOf(range);
  const sales = await salesIn(parts, periods);
  const standing = sales.filter(stands);
  const within = (at: number): Sale[] =>
    standing.filter(
      ({ ticket: { openedAt } }) =>
        openedAt >= (periods[at]?.start ?? 0) && openedAt < (periods[at + 1]?.start ?? Infinity),
    );
  return {
    total: takingsOf(standing),
    unconfirmed: takingsOf(sales.filter(({ state }) => state === "unconfirmed")),
    cancelled: takingsOf(sales.filter(({ state }) => state === "cancelled")),
    periods: periods.map((_, at) => takingsOf(within(at))),
    products: productsOf(standing),
    lacks: await lacksIn(parts.store, periods),
    keptDays: parts.settings.RETENTION_DAYS,
  };
}

function testFor(figure: string): ((sale: Sale) => boolean) | undefined {
  if (figure === "orders") return stands;
  if (figure.startsWith("orders:")) return ({ state }) => figure === `orders:${state}`;
  return figure.startsWith(SOLD) ? (sale) => stands(sale) && sale.quantities.has(figure.slice(SOLD.length)) : undefined;
}

/** The orders that make up a figure. Gives nothing if it is not one of sales. */
export function ordersBehind(
  parts: SalesParts,
  figure: string,
  range: ReportRange,
  from: number,
): Promise<CountedPage> | undefined {
  const test = testFor(figure);
  if (!test) return undefined;
  return salesIn(parts, periodsOf(range)).then((sales) => {
    const all = sales.filter(test).reverse();
    const rows = all.slice(from, from + ROWS_A_PAGE).map(({ ticket, order, quantities }) => ({
      conversation: ticket.conversation,
      name: order.customerName,
      at: ticket.openedAt,
      said: `${order.code}: ${[...quantities].map(([name, quantity]) => `${quantity} × ${name}`).join("; ")}`,
      total: order.total,
    }));
    return { rows, next: all.length > from + ROWS_A_PAGE ? from + ROWS_A_PAGE : undefined };
  });
}

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { ChangeOf } from "../../src/domain/change.js";
import type { Ticket } from "../../src/domain/ticket.js";
import { openSqliteStore } from "../../src/store/sqlite/store.js";
import { Desk } from "../../src/tickets/desk.js";
import { productAt, SMALL_SHOP, wellStocked } from "../large-shop.js";
import { ERRANDS, timeErrand } from "../mix/selling.js";
import { figure, inTurn, median, ms, range, timed } from "../support/figures.js";
import { staysFlat } from "../support/growth.js";
import { type Findings, table, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { type Server, startTongdai } from "../support/servers.js";
import { Owner } from "../support/staff.js";

const PURCHASES = 5000;
const REPEATS = 30;
const WARM_UP_ROUNDS = 3;
const PRICE = "A price question";
const [PRODUCT = productAt(0)] = wellStocked(SMALL_SHOP);

/** Copies the one purchase that waits, as so many other customers' own, straight into the idle server's store. */
async function fill({ dir }: Server): Promise<void> {
  const store = openSqliteStore(join(dir, "data"));
  const desk = new Desk(store.tickets);
  const [placed] = (await desk.open()) as [Ticket];
  const change = placed.change as ChangeOf<"place_order">;
  const copies = range(PURCHASES - 1).map((at): Ticket => {
    const [id, code] = [randomUUID(), `${change.order.code}${at}`];
    const own = { id, conversation: id, sources: [id], orderCode: code };
    return { ...placed, ...own, change: { ...change, order: { ...change.order, code } } };
  });
  await Promise.all(copies.map((ticket) => desk.save(ticket)));
  await store.close();
}

async function timeAll({ url }: Server, owner: Owner): Promise<Record<string, number>> {
  const jobs: Record<string, (at: number) => Promise<number>> = {
    [PRICE]: () => timeErrand(url, ERRANDS.price(PRODUCT)),
    "Reading an order back": (at) => timeErrand(url, ERRANDS.readBack(PRODUCT, at)),
    "The console's inbox": () => timed(() => owner.get("inbox")),
    "The sales report": () => timed(() => owner.get("reports/sales", { range: "30d" })),
  };
  return Object.fromEntries(
    await inTurn(Object.entries(jobs), async ([name, job]) => [name, median(await inTurn(range(REPEATS), job))]),
  );
}

export async function measure(scope: Scope): Promise<Findings> {
  const bot = await startTongdai(scope, { SHOP_DIR: scope.shop(SMALL_SHOP) });
  const owner = await Owner.signIn(bot);
  await timeErrand(bot.url, ERRANDS.order(PRODUCT, REPEATS));
  await inTurn(range(WARM_UP_ROUNDS), () => timeAll(bot, owner));
  const few = await timeAll(bot, owner);
  await fill(bot);
  const { requests } = (await owner.get("inbox")).counts;
  if (requests !== PURCHASES) throw new Error(`${requests} purchases wait, and not ${PURCHASES}.`);
  const many = await timeAll(bot, owner);

  const [before = 0, after = 0] = [few[PRICE], many[PRICE]];
  const method = `Every waiting purchase is of the product that is asked about, as after a livestream. Each time is the median
of ${REPEATS} requests, in milliseconds.`;
  const rows = Object.keys(few).map((name) => ({
    Request: name,
    "1 waiting": few[name] ?? "",
    [`${figure(PURCHASES)} waiting`]: many[name] ?? "",
  }));
  return {
    details: [method, table(rows)],
    targets: [
      {
        measure: `A price question while ${figure(PURCHASES)} purchases wait`,
        ours: ms(after),
        against: `while one waits: ${ms(before)}`,
        target: "within twice that, plus 1 ms",
        result: verdict(staysFlat(before, after)),
      },
    ],
  };
}

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import Libsql from "libsql";
import { storeFileIn } from "../../src/store/sqlite/folder.js";
import { type ShopSize, SMALL_SHOP, wellStocked, writePictures } from "../large-shop.js";
import { type Conversation, KINDS, Mix, stepsOf } from "../mix/mix.js";
import { ERRANDS, timeErrand } from "../mix/selling.js";
import { call, say } from "../support/client.js";
import { requireWholeTurns } from "../support/crowd.js";
import { figure, inTurn, mean, median, range, timed } from "../support/figures.js";
import { growthFindings, staysFlat } from "../support/growth.js";
import type { Findings } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { type Server, startTongdai } from "../support/servers.js";
import { Owner } from "../support/staff.js";
import { Visitor, WEB_CHAT_SECRET } from "../support/visitor.js";

/** Milliseconds, by the name of what was timed. */
type Timings = Record<string, number>;
type Jobs = Record<string, (at: number) => unknown>;

const LONG = 500;
const REPEATS = 30;
/** A person takes minutes over these turns, where a benchmark takes a second. */
const MESSAGES_PER_MINUTE = "100000";
const SELLING = {
  "Turn: a product's pictures": ERRANDS.pictures,
  "Turn: a discount code": ERRANDS.code,
  "Turn: changing a waiting order": ERRANDS.change,
};

async function medians(jobs: Jobs): Promise<Timings> {
  const time = async (job: Jobs[string]): Promise<number> =>
    median(await inTurn(range(REPEATS), (at) => timed(() => job(at))));
  return Object.fromEntries(await inTurn(Object.entries(jobs), async ([name, job]) => [name, await time(job)]));
}

async function botFramework({ url }: Server, mix: Mix, count: number, customer?: string): Promise<Timings> {
  const play = async ({ kind, steps }: Conversation, who: string = randomUUID()) => ({
    kind,
    times: await inTurn(steps, ({ text }) => timed(() => say(url, who, text))),
  });
  const played = await inTurn(mix.take(count), (conversation) => play(conversation, customer));
  const timesOf = (name: string): number[] => played.flatMap(({ kind, times }) => (kind === name ? times : []));
  return Object.fromEntries(KINDS.map((kind) => [`Turn: ${kind}`, mean(timesOf(kind))]));
}

async function selling({ url }: Server, size: ShopSize): Promise<Timings> {
  const products = [...wellStocked(size).slice(0, REPEATS).entries()];
  const times = await inTurn(Object.entries(SELLING), async ([name, errandOf]) => [
    name,
    median(await inTurn(products, ([at, product]) => timeErrand(url, errandOf(product, at)))),
  ]);
  return Object.fromEntries(times);
}

async function webChat(visitor: Visitor, mix: Mix): Promise<Timings> {
  await visitor.listen();
  const steps = stepsOf(mix.take(REPEATS)).slice(0, REPEATS);
  return {
    "Web chat: a message and its reply": mean(await inTurn(steps, ({ text }) => timed(() => visitor.say(text)))),
    ...(await medians({
      "Web chat: reconnecting": () => visitor.reconnect(),
      "Web chat: a page of history": () => visitor.history(),
    })),
  };
}

function pages({ url }: Server): Promise<Timings> {
  return medians({
    "Web chat: a new conversation": () => Visitor.arrive(url),
    "The demo page": () => call("GET", `${url}/demo`),
    "Readiness and metrics": () => inTurn(["/readyz", "/metrics"], (path) => call("GET", url + path)),
  });
}

async function dailyWork(owner: Owner, size: ShopSize): Promise<Timings> {
  const products = wellStocked(size);
  const nameAt = (at: number): string => products[at % products.length]?.name ?? "";
  const [{ conversation }] = await owner.get("conversations");
  return medians({
    "Console: the inbox": () => owner.get("inbox"),
    "Console: a conversation": () => owner.get("conversation", { conversation }),
    "Console: looking a product up": (at) => owner.get("lookup", { find: nameAt(at).toLowerCase() }),
    "Console: the reports": () => inTurn(["reports", "reports/sales"], (path) => owner.get(path, { range: "30d" })),
    "Console: the teaching list": () => owner.get("teaching"),
    "Console: the set-up page": () => inTurn(["setup", "setup/checklist"], (path) => owner.get(path)),
    "Console: a turn of the trial chat": (at) => owner.post("setup/try", { text: `${nameAt(at)} giá bao nhiêu` }),
    "Console: trying a question": (at) => owner.post("teaching/try", { text: `${nameAt(at)} còn hàng không` }),
  });
}

/** What each turn of these conversations adds to the SQLite file, indexes included. */
async function bytesPerWebChatTurn({ url, dir }: Server, conversations: Conversation[]): Promise<number> {
  const database = new Libsql(storeFileIn(join(dir, "data")));
  const used =
    "SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
  const bytes = (): number => (database.prepare(used).get() as { bytes: number }).bytes;
  const before = bytes();
  for (const { steps } of conversations) {
    const visitor = await Visitor.arrive(url);
    await visitor.listen();
    await inTurn(steps, ({ text }) => visitor.say(text));
  }
  const added = bytes() - before;
  database.close();
  return added / stepsOf(conversations).length;
}

async function timeShop(scope: Scope, size: ShopSize): Promise<{ fresh: Timings; long: Timings; bytes: number }> {
  // Fewer would leave out the rarest kinds.
  const count = Math.max(100, scope.options.conversations);
  const SHOP_DIR = scope.shop(size);
  writePictures(SHOP_DIR, size);
  const bot = await startTongdai(scope, { SHOP_DIR, WEB_CHAT_SECRET, MESSAGES_PER_MINUTE });
  const owner = await Owner.signIn(bot);
  const mix = new Mix(size);
  await botFramework(bot, mix, 2 * count);
  const bytes = await bytesPerWebChatTurn(bot, mix.take(count));
  const fresh = {
    ...(await botFramework(bot, mix, count)),
    ...(await selling(bot, size)),
    ...(await webChat(await Visitor.arrive(bot.url), mix)),
    ...(await pages(bot)),
    ...(await dailyWork(owner, size)),
  };

  const past = stepsOf(new Mix(SMALL_SHOP).take(LONG))
    .slice(0, LONG)
    .map(({ text }) => text);
  await inTurn(past, (text) => say(bot.url, "regular", text));
  const regular = await Visitor.arrive(bot.url);
  await regular.writePast(scope, bot, past);
  const long = { ...(await botFramework(bot, mix, count, "regular")), ...(await webChat(regular, mix)) };
  await requireWholeTurns(bot);
  await scope.close();
  return { fresh, long, bytes };
}

export async function measure(scope: Scope): Promise<Findings> {
  const { variants, orders } = scope.options;
  const small = await timeShop(scope, SMALL_SHOP);
  const large = await timeShop(scope, { variants, orders });
  const lines = Object.entries(small.fresh).map(([name, base]) => {
    const others = {
      "Large shop": large.fresh[name],
      [`Small, after ${LONG} turns`]: small.long[name],
      [`Large, after ${LONG} turns`]: large.long[name],
    };
    const keepsPace = Object.values(others).every((time = base) => staysFlat(base, time));
    return { name, times: { "Small shop": base, ...others }, keepsPace };
  });
  const method = `The small shop has ${SMALL_SHOP.variants} variants and ${SMALL_SHOP.orders} orders, and the large one ${figure(variants)} and ${figure(orders)}.
Each product has a picture. Requests go over HTTP one at a time, and the last two columns are for one customer's long
conversation. A row is flagged when it takes more than twice the small shop's time plus 1 ms.`;
  const { details, targets } = growthFindings("Requests", lines);
  const stored = { measure: "Stored for each web chat turn", ours: `${figure(small.bytes / 1000)} KB`, target: "none" };
  return { details: [method, ...details], targets: [...targets, { ...stored, result: "reported" }] };
}

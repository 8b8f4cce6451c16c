import { type ShopSize, SMALL_SHOP } from "../large-shop.js";
import { type Conversation, KINDS, Mix, stepsOf } from "../mix/mix.js";
import { call, say } from "../support/client.js";
import { requireWholeTurns } from "../support/crowd.js";
import { inTurn, mean, percentile, range, timed } from "../support/figures.js";
import { growthFindings, staysFlat } from "../support/growth.js";
import type { Findings } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { type Server, startTongdai } from "../support/servers.js";
import { Visitor, WEB_CHAT_SECRET } from "../support/visitor.js";

/** Milliseconds, by the name of what was timed. */
type Timings = Record<string, number>;

const LONG = 500;
const REPEATS = 30;
/** A person takes minutes over these turns, where a benchmark takes a second. */
const MESSAGES_PER_MINUTE = "100000";

async function median(work: () => unknown): Promise<number> {
  return percentile(await inTurn(range(REPEATS), () => timed(work)), 0.5);
}

async function botFramework({ url }: Server, mix: Mix, count: number, customer?: string): Promise<Timings> {
  const play = async ({ kind, steps }: Conversation, who: string = crypto.randomUUID()) => ({
    kind,
    times: await inTurn(steps, ({ text }) => timed(() => say(url, who, text))),
  });
  const played = await inTurn(mix.take(count), (conversation) => play(conversation, customer));
  const timesOf = (name: string): number[] => played.flatMap(({ kind, times }) => (kind === name ? times : []));
  return Object.fromEntries(KINDS.map((kind) => [`Bot Framework turn: ${kind}`, mean(timesOf(kind))]));
}

async function directLine(visitor: Visitor, mix: Mix): Promise<Timings> {
  await visitor.listen();
  const steps = stepsOf(mix.take(REPEATS)).slice(0, REPEATS);
  return {
    "Direct Line: message to streamed reply": mean(await inTurn(steps, ({ text }) => timed(() => visitor.say(text)))),
    "Direct Line: reconnect": await median(() => visitor.reconnect()),
    "Direct Line: a page of history": await median(() => visitor.history()),
  };
}

async function pages({ url }: Server): Promise<Timings> {
  const paths = ["/widget.js", "/demo", "/readyz", "/metrics"];
  return {
    "Direct Line: new conversation": await median(() => Visitor.arrive(url)),
    ...Object.fromEntries(await inTurn(paths, async (path) => [path, await median(() => call("GET", url + path))])),
  };
}

async function timeShop(scope: Scope, size: ShopSize): Promise<{ fresh: Timings; long: Timings }> {
  // Fewer would leave out the rarest kinds.
  const count = Math.max(100, scope.options.conversations);
  const bot = await startTongdai(scope, { SHOP_DIR: scope.shop(size), WEB_CHAT_SECRET, MESSAGES_PER_MINUTE });
  const mix = new Mix(size);
  await botFramework(bot, mix, 2 * count);
  await directLine(await Visitor.arrive(bot.url), mix);
  const fresh = {
    ...(await botFramework(bot, mix, count)),
    ...(await directLine(await Visitor.arrive(bot.url), mix)),
    ...(await pages(bot)),
  };

  const past = stepsOf(new Mix(SMALL_SHOP).take(LONG))
    .slice(0, LONG)
    .map(({ text }) => text);
  await inTurn(past, (text) => say(bot.url, "regular", text));
  const regular = await Visitor.arrive(bot.url);
  await regular.writePast(scope, bot, past);
  const long = { ...(await botFramework(bot, mix, count, "regular")), ...(await directLine(regular, mix)) };
  await requireWholeTurns(bot);
  await scope.close();
  return { fresh, long };
}

export async function measure(scope: Scope): Promise<Findings> {
  const small = await timeShop(scope, SMALL_SHOP);
  const large = await timeShop(scope, scope.options);
  const lines = Object.entries(small.fresh).map(([name, base]) => {
    const others = {
      [`Small, after ${LONG} turns`]: small.long[name],
      "Large shop": large.fresh[name],
      [`Large, after ${LONG} turns`]: large.long[name],
    };
    const keepsPace = Object.values(others).every((time = base) => staysFlat(base, time));
    return { name, times: { "Small shop": base, ...others }, keepsPace };
  });
  return growthFindings("HTTP interfaces", lines);
}

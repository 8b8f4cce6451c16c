import type { ChangeOf } from "../../domain/change.js";
import type { OrderMatter } from "../../domain/frames.js";
import { sum } from "../../domain/lists.js";
import type { OrderLine } from "../../domain/order.js";
import { optionsOf, variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { ALLOWED_WHILE, type OrderRecord } from "../../shop/rules.js";
import { chooseOptions, inStock } from "../../shop/search/options.js";
import type { Shop } from "../../shop/shop.js";
import { answered, ask, bulleted, declined, lines } from "../answers.js";
import { handOff } from "../call-staff.js";
import { stockKey } from "../catalog/stock-words.js";
import { optionList } from "../catalog/wording.js";
import type { Action, Proposal } from "../flow/action.js";
import { refusalByRules } from "../flow/on-order.js";
import { describeStatus, lineName } from "../order-words.js";
import type { Job } from "../skill.js";
import { withProof } from "../with-order.js";
import { linesMeant } from "./order-lines.js";
import { isNeverReturned, namesOf } from "./return-policy.js";

type Returning = ChangeOf<"request_return">;

function isExcluded({ sku }: OrderLine, shop: Shop): boolean {
  const product = shop.catalog.bySku(sku)?.product;
  return isNeverReturned([sku, ...(product ? namesOf(product) : [])], shop);
}

/** The order's lines, less what has already been asked to go back. */
function remaining({ lines: ordered, requested }: OrderRecord): OrderLine[] {
  const going = requested.flatMap(({ change }) => (change.action === "request_return" ? change.lines : []));
  return ordered
    .map(({ sku, quantity }) => ({
      sku,
      quantity: quantity - sum(going.filter((line) => line.sku === sku).map((line) => line.quantity)),
    }))
    .filter(({ quantity }) => quantity > 0);
}

/** What the one item of an exchange is to be swapped for, and whether the shop has it. */
async function swapFor(
  { items }: OrderMatter,
  [line, other]: OrderLine[],
  job: Job,
): Promise<{ wanted: string; note: string } | undefined> {
  const { shop, signal, voice } = job;
  const own = line && !other ? shop.catalog.bySku(line.sku) : undefined;
  const said = items.findLast(({ wanted }) => wanted.length > 0)?.wanted;
  if (!own || !said) return undefined;
  const { chosen, lacking } = chooseOptions(own.product, said, [], shop.catalog.lexicon);
  const asked = Object.fromEntries(Object.entries(chosen).map(([name, values]) => [name, values.at(-1) ?? ""]));
  const [product = own.product] = await shop.withStock([own.product], signal);
  const variants = variantsOf(product, { ...optionsOf(own.variant), ...asked }).filter(
    ({ sku }) => sku !== own.variant.sku,
  );
  const wanted = lacking[0] ?? optionList(job, variants);
  const key =
    inStock(variants).length > 0 && lacking.length === 0
      ? stockKey("request_return.swap", variants)
      : "request_return.swapSoldOut";
  return wanted ? { wanted, note: voice.say(key, { wanted }) } : undefined;
}

async function propose(matter: OrderMatter, order: OrderRecord, job: Job): Promise<Proposal<Returning> | Answer> {
  const { voice, shop, intent } = job;
  const { code } = order;
  const { reason, isExchange: exchange = false } = matter;
  const named = (some: OrderLine[]): string[] => some.map((line) => lineName(job, line));
  const open = remaining(order);
  if (open.length === 0) return answered(describeStatus(job, order));

  const meant = linesMeant(open, matter.items, shop.catalog);
  const chosen = meant.length > 0 || open.length > 1 ? meant : open;
  // Goods that have left the catalog may be of a kind that the shop never takes back.
  if (chosen.some(({ sku }) => !shop.catalog.bySku(sku)) && shop.profile.noReturns.length > 0)
    return handOff(job, voice.say("staff.withOrder"), order);
  const wanted = chosen.length > 0 ? chosen : open;
  const excluded = wanted.filter((line) => isExcluded(line, shop));
  const exclusion = excluded.length > 0 && voice.say("request_return.excluded", { items: voice.list(named(excluded)) });
  if (exclusion && excluded.length === wanted.length) return declined(job, exclusion);
  if (chosen.length === 0) {
    const items = lines(...named(open).map((name, at) => `${at + 1}. ${name.replace(/^1 × /, "")}`));
    return {
      ...ask(job, "items", "request_return.whichItems"),
      text: voice.say("request_return.items", { code, items }),
    };
  }
  if (!reason) return ask(job, "reason", "request_return.why", { code });

  const going = chosen.filter((line) => !excluded.includes(line));
  const swap = exchange ? await swapFor(matter, going, job) : undefined;
  const kind = voice.say(`request_return.${exchange ? "exchange" : intent.fault ? "either" : "return"}`);
  return {
    ofOrder: order,
    change: { action: "request_return", code, lines: going, reason, exchange, wanted: swap?.wanted },
    readBack: lines(
      intent.fault && matter.awaits === undefined && voice.say("sorry"),
      voice.say("request_return.readBack", { kind, code, items: bulleted(named(going)), reason }),
      swap?.note,
      exclusion,
    ),
    question: voice.say("request_return.question", { kind }),
  };
}

export const requestReturn: Action<Returning, OrderMatter> = {
  name: "request_return",

  prepare: (matter, job) =>
    withProof(job, (order) => {
      // Another size or colour of goods that have not been sent yet is a change to the order, which staff make.
      if (matter.isExchange && ALLOWED_WHILE.cancel_order.includes(order.status))
        return handOff(job, lines(describeStatus(job, order), job.voice.say("staff.withOrder")), order);
      return refusalByRules("request_return", order, job) ?? propose(matter, order, job);
    }),

  perform: (change, { shop, signal }) => shop.apply(change, signal),

  receipt: ({ code }, _result, { voice }) => answered(voice.say("request_return.accepted", { code })),
};

import type { ChangeOf } from "../../domain/change.js";
import type { Purchase } from "../../domain/frames.js";
import { type Choice, sourcesOf } from "../../domain/message.js";
import type { Order } from "../../domain/order.js";
import { writePayload } from "../../domain/payload.js";
import { type Variant, variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { dayOf } from "../../domain/time.js";
import { formatMoney } from "../../language/format.js";
import { entitiesOf } from "../../language/spans.js";
import { type Bill, billFor, methodFor } from "../../shop/bill.js";
import { newOrderCode } from "../../shop/code-shapes.js";
import { zoneFor } from "../../shop/delivery.js";
import { answered, ask, lines } from "../answers.js";
import type { Proposal } from "../flow/action.js";
import { methodName } from "../order-words.js";
import { quoteOn } from "../pages.js";
import { cashLimitText } from "../payment/payments.js";
import { claimsOf, destinationOf, onceOnlyCode } from "../selling/claims.js";
import { discountLine, whyNotApplied } from "../selling/promotion-words.js";
import type { Job } from "../skill.js";
import { costOf, describeLines, nameOfLine, type StockedLine } from "./cart-words.js";
import { hasUnknownStock } from "./stock-words.js";

export type OrderPlacement = ChangeOf<"place_order">;

const LEAST_CASH_LIMIT = 1_000_000;

/** Where a limit on cash on delivery is only in the pages, an order past an amount named there shows what they say. */
function cashLimit({ paymentMethod, total }: Order, job: Job): string | undefined {
  const { codLimit } = job.shop.profile;
  if (codLimit !== undefined) return total > codLimit ? cashLimitText(job) : undefined;
  const passage = paymentMethod === "cod" && total > LEAST_CASH_LIMIT ? quoteOn(job, "cod") : undefined;
  const amounts = entitiesOf(job.shop.reader.read(passage ?? ""), "money").map(({ min, max }) =>
    max === Infinity ? min : max,
  );
  return amounts.some((amount) => amount >= LEAST_CASH_LIMIT && amount < total) ? passage : undefined;
}

function backorders(cart: StockedLine[], job: Job): string[] {
  return cart
    .filter(({ line, product }) => variantsOf(product, line.options)[0]?.isBackordered)
    .map((each) => job.voice.say("place_order.backordered", { name: nameOfLine(job, each) }));
}

function stockToCheck(cart: StockedLine[], job: Job): string | false {
  const names = cart
    .filter(({ line, product }) => hasUnknownStock(variantsOf(product, line.options)))
    .map((each) => nameOfLine(job, each));
  if (names.length === 0) return false;
  return job.voice.say(names.length < cart.length ? "stock.toCheck" : "stock.toCheckAll", {
    names: job.voice.list(names),
  });
}

/** An order that is changed keeps its code and its day. */
function orderOf(
  cart: StockedLine[],
  purchase: Purchase,
  { total, promotion }: Bill,
  job: Job,
  revised?: Order,
): Order {
  const { name = "", phone = "", address } = purchase.recipient;
  const earlier = purchase.readBack?.change;
  return {
    code: revised?.code ?? (earlier?.action === "place_order" ? earlier.order.code : newOrderCode()),
    createdOn: revised?.createdOn ?? dayOf(Date.now()),
    customerName: name,
    phone,
    address: address?.text ?? "",
    status: "pending",
    paymentMethod: methodFor(job.shop.profile, total, purchase.paymentMethod),
    paymentStatus: "unpaid",
    lines: cart.map(({ line, product }) => ({
      sku: (variantsOf(product, line.options)[0] as Variant).sku,
      quantity: line.quantity,
    })),
    total,
    promotion,
  };
}

const contentOf = ({ customerName, phone, address, paymentMethod, lines, total }: Order): string =>
  JSON.stringify([
    customerName,
    phone,
    address,
    paymentMethod,
    lines.map(({ sku, quantity }) => [sku, quantity]),
    total,
  ]);

/** The question and its buttons. A returning customer hears whose details these are, and that a waiting order can take it in. */
function questionOf(
  { order, unheld, replaces }: OrderPlacement,
  purchase: Purchase,
  job: Job,
): Pick<Proposal, "question" | "choices"> {
  const { voice } = job;
  const waiting = replaces ? undefined : job.waitingOrders.at(-1);
  const joinable = waiting?.recipient.address?.text === order.address && waiting.recipient.phone === order.phone;
  const offers = ["wants_change", joinable && "merge_orders", purchase.isRecipientKept && "new_recipient"];
  const button = (intent: string): Choice => ({
    label: voice.labelOf(intent),
    payload: writePayload({ kind: "intent", intent }),
  });
  const key = unheld ? "place_order.unheld.question" : replaces ? "revision.question" : "place_order.question";
  const hint = joinable
    ? voice.say("revision.mayMerge", { code: waiting.code })
    : purchase.isRecipientKept && voice.say("place_order.keptRecipient");
  return { question: lines(hint, voice.say(key)), choices: offers.flatMap((intent) => (intent ? button(intent) : [])) };
}

/** The order that a complete cart comes to, and its read-back. `revised` are the waiting orders that it replaces. */
export async function propose(
  cart: StockedLine[],
  purchase: Purchase,
  revised: Order[],
  job: Job,
): Promise<Proposal<OrderPlacement> | Answer> {
  const { shop, voice } = job;
  const place = destinationOf(purchase, job);
  const zone = place && zoneFor(shop.profile.shipping, place);
  if (!zone) {
    const text = voice.say("delivery.notServed", { place: place?.province ?? "" });
    return { ...ask(job, "address", "place_order.otherAddress"), text };
  }
  const claims = await claimsOf(job, purchase);
  const bill = billFor(shop.profile, costOf(cart), zone, claims);
  const [first, ...merged] = revised;
  const order = orderOf(cart, purchase, bill, job, first);
  const notApplied = whyNotApplied(job, [bill], claims);
  const hasNoNewRemark = job.waitingOrders.some(
    ({ code, remarks }) => code === order.code && remarks.length === purchase.remarks.length,
  );
  if (first && merged.length === 0 && contentOf(first) === contentOf(order) && hasNoNewRemark)
    return { ...answered(notApplied, voice.say("revision.same", { code: order.code })), order: { code: order.code } };

  const placing: OrderPlacement = { action: "place_order", order, replaces: purchase.revises };
  const products = cart.map(({ product }) => product);
  const change = { ...placing, unheld: await shop.whyUnheld(placing, products, sourcesOf(job.message), job.signal) };
  const others = voice.list(merged.map(({ code }) => code));
  const once = await onceOnlyCode(order, purchase, job);
  const redirected = revised.find(({ address }) => address !== order.address);
  const readBack = lines(
    first && voice.say(others ? "revision.merging" : "revision.changing", { code: first.code, others }),
    voice.say("place_order.readBack", {
      items: lines(describeLines(job, cart), discountLine(job, bill.promotion)),
      name: order.customerName,
      phone: order.phone,
      address: order.address,
      days: zone.days,
      fee: bill.fee === 0 ? voice.say("place_order.free") : formatMoney(bill.fee),
      total: formatMoney(order.total),
      method: methodName(job, order.paymentMethod),
    }),
    redirected && voice.say("revision.redirected", { address: redirected.address }),
    notApplied,
    once && voice.say("promotion.checked", { code: once.code }),
    ...backorders(cart, job),
    stockToCheck(cart, job),
    cashLimit(order, job),
    change.unheld && voice.say(`place_order.unheld.${change.unheld}`),
  );
  const forStaff = once?.isUsedByPhone ? voice.say("promotion.usedByPhone", { code: once.code }) : undefined;
  return { change, readBack, forStaff, ...questionOf(change, purchase, job) };
}

import type { ChangeOf } from "../../domain/change.js";
import { detailSchema, type Purchase } from "../../domain/frames.js";
import { sourcesOf } from "../../domain/message.js";
import type { Order } from "../../domain/order.js";
import { writePayload } from "../../domain/payload.js";
import { type Variant, variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { dayOf } from "../../domain/time.js";
import { formatMoney } from "../../language/format.js";
import { entitiesOf, marksOf } from "../../language/spans.js";
import { newOrderCode } from "../../shop/code-shapes.js";
import { feeFor, zoneFor } from "../../shop/delivery.js";
import { inStock } from "../../shop/search/options.js";
import { answered, ask, askForProvince, declined, lines } from "../answers.js";
import type { Action, Proposal } from "../flow/action.js";
import { methodName } from "../order-words.js";
import { quoteOn } from "../pages.js";
import { transferDetails } from "../payment/transfer.js";
import type { Job } from "../skill.js";
import {
  costOf,
  describeLines,
  describeNotice,
  isPriced,
  nameOfLine,
  type Stocked,
  withProducts,
} from "./cart-words.js";
import { askWhichIsMeant, questionOn } from "./check-cart.js";
import { hasUnknownStock, stockKey } from "./stock-words.js";

type Placing = ChangeOf<"place_order">;

const LEAST_CASH_LIMIT = 1_000_000;

/** A limit on cash on delivery is known only from the pages, so an order past an amount named there shows what they say. */
function cashLimit({ paymentMethod, total }: Order, job: Job): string | undefined {
  const passage = paymentMethod === "cod" && total > LEAST_CASH_LIMIT ? quoteOn(job, "cod") : undefined;
  const amounts = entitiesOf(job.shop.reader.read(passage ?? ""), "money").map(({ min, max }) =>
    max === Infinity ? min : max,
  );
  return amounts.some((amount) => amount >= LEAST_CASH_LIMIT && amount < total) ? passage : undefined;
}

function backorders(cart: Stocked[], job: Job): string[] {
  return cart
    .filter(({ line, product }) => variantsOf(product, line.options)[0]?.isBackordered)
    .map((each) => job.voice.say("place_order.backordered", { name: nameOfLine(job, each) }));
}

function stockToCheck(cart: Stocked[], job: Job): string | false {
  const names = cart
    .filter(({ line, product }) => hasUnknownStock(variantsOf(product, line.options)))
    .map((each) => nameOfLine(job, each));
  if (names.length === 0) return false;
  return job.voice.say(names.length < cart.length ? "stock.toCheck" : "stock.toCheckAll", {
    names: job.voice.list(names),
  });
}

/** The cart and what it comes to, with delivery where that is already known. */
function summaryOf(cart: Stocked[], { recipient }: Purchase, job: Job): string {
  const { voice, shop, memory, request } = job;
  const isAsked = request.purpose === "review";
  const items = isAsked ? describeLines(job, cart) : voice.say("cart.summary", { items: describeLines(job, cart) });
  if (!cart.every(isPriced) || (cart.length === 1 && !isAsked)) return items;
  const { shipping } = shop.profile;
  const goods = costOf(cart);
  const province = recipient.address?.province;
  const place = province ? { province } : memory.shopping.place;
  const zone = place && zoneFor(shipping, place);
  const fees = new Set((zone ? [zone] : shipping.zones).map((each) => feeFor(shipping, each, goods)));
  const [fee = 0] = fees;
  const total = fees.size > 1 ? "cart.beforeDelivery" : fee === 0 ? "cart.freeDelivery" : "cart.withDelivery";
  const amounts = { goods: formatMoney(goods), fee: formatMoney(fee), total: formatMoney(goods + fee) };
  return isAsked ? lines(voice.say(total, amounts), items) : lines(items, voice.say(total, amounts));
}

function askForRecipient({ recipient: { name, phone, address } }: Purchase, job: Job): Answer | undefined {
  const missing = Object.entries({ name, phone, address }).flatMap(([detail, given]) => (given ? [] : detail));
  if (missing.length === 0) return address?.province ? undefined : askForProvince(job, address?.text ?? "");
  const details = job.voice.list(missing.map((detail) => job.voice.say(`contact.${detail}`)));
  return ask(job, missing.join() === "address" ? "address" : "contact", "place_order.contact", { details });
}

async function propose(cart: Stocked[], purchase: Purchase, job: Job): Promise<Proposal<Placing> | Answer> {
  const { shop, voice } = job;
  const { name = "", phone = "", address: { text: address = "", province = "" } = {} } = purchase.recipient;
  const { shipping, bank } = shop.profile;
  const zone = zoneFor(shipping, shop.catalog.lexicon.gazetteer.locate(address) ?? { province });
  if (!zone)
    return {
      ...ask(job, "address", "place_order.otherAddress"),
      text: voice.say("delivery.notServed", { place: province }),
    };
  const fee = feeFor(shipping, zone, costOf(cart));
  const earlier = purchase.readBack?.change;
  const order: Order = {
    code: earlier?.action === "place_order" ? earlier.order.code : newOrderCode(),
    createdOn: dayOf(Date.now()),
    customerName: name,
    phone,
    address,
    status: "pending",
    paymentMethod: (bank && purchase.paymentMethod) || "cod",
    paymentStatus: "unpaid",
    lines: cart.map(({ line, product }) => ({
      sku: (variantsOf(product, line.options)[0] as Variant).sku,
      quantity: line.quantity,
    })),
    total: costOf(cart) + fee,
  };
  const money = {
    fee: fee === 0 ? voice.say("place_order.free") : formatMoney(fee),
    total: formatMoney(order.total),
    method: methodName(job, order.paymentMethod),
  };
  const items = describeLines(job, cart);
  const products = cart.map(({ product }) => product);
  const unheld = await shop.whyUnheld(order, products, sourcesOf(job.message), job.signal);
  return {
    change: { action: "place_order", order, unheld },
    readBack: lines(
      voice.say("place_order.readBack", { items, name, phone, address, days: zone.days, ...money }),
      ...backorders(cart, job),
      stockToCheck(cart, job),
      cashLimit(order, job),
      unheld && voice.say(`place_order.unheld.${unheld}`),
    ),
    question: voice.say(unheld ? "place_order.unheld.question" : "place_order.question"),
    choices: [
      { label: voice.labelOf("wants_change"), payload: writePayload({ kind: "intent", intent: "wants_change" }) },
    ],
  };
}

/** What the customer's own words leave open, which comes before anything that the cart lacks. */
function questionOnMessage(job: Job): Answer | undefined {
  const { purpose, reading, notices = [] } = job.request;
  if (purpose === "doubt")
    return { ...ask(job, "choice", "cart.changeOrDrop"), offers: ["wants_change", "checkout", "never_mind"] };
  const wrong = marksOf(reading, "orderDetail")[0]?.value;
  const awaits = detailSchema.catch("choice").parse(wrong);
  if (purpose === "amend") return ask(job, awaits, [`cart.correct.${wrong}`, "cart.whatToChange"]);
  if (notices.some(({ kind }) => kind === "which-line")) return ask(job, "variant", "cart.whichLine");
  return notices.some(({ kind }) => kind === "no-such-option") ? ask(job, "variant", "cart.whichInstead") : undefined;
}

async function stockedLines({ lines: wanted }: Purchase, { shop, signal }: Job): Promise<Stocked[]> {
  const listed = withProducts(wanted, shop.catalog);
  const products = await shop.withStock(
    listed.map(({ product }) => product),
    signal,
  );
  return listed.map(({ line, product }, at) => ({ line, product: products[at] ?? product }));
}

export const placeOrder: Action<Placing, Purchase> = {
  name: "place_order",

  async prepare(purchase, job) {
    const { voice, request } = job;
    const wanted = await stockedLines(purchase, job);
    if (wanted.some(({ product }) => product.variants.some(({ asOf }) => asOf)))
      return { ...declined(job, voice.say("place_order.outdated")), staysOpen: true };
    const cart = wanted.filter(({ product }) => inStock(product.variants).length > 0);
    const gone = purchase.lines.filter((line) => !cart.some((each) => each.line === line));
    const told = [
      ...(request.notices ?? []).map((notice) => describeNotice(job, notice)),
      ...gone.map(({ product }) => voice.say("cart.soldOut", { name: product })),
    ];
    const [unsettled] = purchase.unsettled;
    if (cart.length === 0 && !unsettled && told.length > 0)
      return { outcome: "declined", text: lines(...told), offers: ["browse_catalog", "talk_to_human"] };

    const questions = cart.map((each) => questionOn(each, job, cart.length === 1));
    const settled = cart.map(({ line }, at) => ({ ...line, left: questions[at]?.left }));
    const inView = (cart[questions.findIndex(Boolean)] ?? cart.at(-1))?.line;
    const shown = { inView: inView && { product: inView.product, options: inView.options }, listed: [] };
    const next =
      (unsettled || cart.length === 0 ? await askWhichIsMeant(unsettled, job) : questionOnMessage(job)) ??
      questions.find(Boolean) ??
      askForRecipient(purchase, job) ??
      (await propose(cart, purchase, job));
    if ("change" in next) {
      const total =
        request.purpose === "review" && voice.say("cart.comesTo", { total: formatMoney(next.change.order.total) });
      return { ...next, readBack: lines(total, ...told, next.readBack), lines: settled, shown };
    }
    // The only line is not "noted" while what was asked of it cannot be had.
    const isRefused = cart.length === 1 && request.notices?.some(({ kind }) => kind === "no-such-option");
    const isSummed =
      !isRefused &&
      cart.some(({ line, product }) => inStock(variantsOf(product, line.options)).length > 0) &&
      (request.isEdited || request.purpose === "review" || purchase.awaits === undefined || request.followsOn);
    const text = lines(...told, isSummed && summaryOf(cart, purchase, job), next.text);
    return { shown, ...next, text: text || undefined, lines: settled };
  },

  perform: (change, { shop, signal }) => shop.apply(change, signal),

  receipt({ order, unheld }, result, job) {
    const { code, phone, total } = order;
    job.orders.adopt(code);
    const inView = { order: { code, phone }, shown: { listed: [] } };
    if (unheld) return { outcome: "handoff", text: job.voice.say("place_order.unheld.accepted", { code }), ...inView };
    const { hours } = job.shop.profile.holds;
    const transfer = order.paymentMethod === "bank_transfer" ? transferDetails(job, order) : undefined;
    const variants = order.lines.flatMap(({ sku }) => job.shop.catalog.bySku(sku)?.variant ?? []);
    const key = `place_order.${result}`;
    const placed = job.voice.say([stockKey(key, variants), key], { code, total: formatMoney(total), hours });
    return {
      ...answered(placed, transfer?.text),
      cards: transfer?.cards,
      ...inView,
    };
  },
};

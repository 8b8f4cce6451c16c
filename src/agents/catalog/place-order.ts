import { detailSchema, type Purchase } from "../../domain/frames.js";
import { unique } from "../../domain/lists.js";
import { variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { formatMoney } from "../../language/format.js";
import { marksOf } from "../../language/spans.js";
import { inStock } from "../../shop/search/options.js";
import { answered, ask, askForProvince, declined, lines } from "../answers.js";
import { handOff } from "../call-staff.js";
import type { Action } from "../flow/action.js";
import { transferDetails } from "../payment/transfer.js";
import { billsOf, claimsOf } from "../selling/claims.js";
import { discountLine, whyNotApplied } from "../selling/promotion-words.js";
import { stillWaiting } from "../selling/waiting-orders.js";
import type { Job } from "../skill.js";
import { costOf, describeLines, describeNotice, isPriced, type StockedLine, withProducts } from "./cart-words.js";
import { askWhichIsMeant, questionOn } from "./check-cart.js";
import { type OrderPlacement, propose } from "./propose-order.js";
import { stockKey } from "./stock-words.js";

/** The cart and what it comes to, with delivery where that is already known. */
async function summaryOf(cart: StockedLine[], purchase: Purchase, job: Job): Promise<string> {
  const { voice, request, memory } = job;
  const isAsked = request.purpose === "review";
  const listed = (items: string): string => (isAsked ? items : voice.say("cart.summary", { items }));
  const hasCode = Boolean(memory.shopping.promotions?.given.length);
  if (!cart.every(isPriced)) return lines(listed(describeLines(job, cart)), hasCode && voice.say("promotion.later"));
  if (cart.length === 1 && !isAsked && !hasCode) return listed(describeLines(job, cart));

  const claims = await claimsOf(job, purchase);
  const bills = billsOf(purchase, costOf(cart), claims, job);
  const [{ goods = 0, fee = 0, total = 0, promotion } = {}] = bills;
  const isOneDiscount = unique(bills.map((bill) => JSON.stringify(bill.promotion))).length === 1;
  const isOneTotal = isOneDiscount && bills.every((bill) => bill.fee === fee);
  const items = listed(lines(describeLines(job, cart), isOneDiscount && discountLine(job, promotion)));
  const key = !isOneTotal ? "beforeDelivery" : fee === 0 ? "freeDelivery" : "withDelivery";
  const amounts = { goods, fee, total, off: promotion?.off ?? 0 };
  const comesTo = voice.say(
    [isOneDiscount && promotion ? `promotion.${key}` : [], `cart.${key}`].flat(),
    Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, formatMoney(amount)])),
  );
  const note = whyNotApplied(job, bills, claims) ?? (!isOneDiscount && voice.say("promotion.later"));
  return isAsked ? lines(comesTo, items, note) : lines(items, comesTo, note);
}

function askForRecipient({ recipient: { name, phone, address } }: Purchase, job: Job): Answer | undefined {
  const missing = Object.entries({ name, phone, address }).flatMap(([detail, given]) => (given ? [] : detail));
  if (missing.length === 0) return address?.province ? undefined : askForProvince(job, address?.text ?? "");
  const details = job.voice.list(missing.map((detail) => job.voice.say(`contact.${detail}`)));
  return ask(job, missing.join() === "address" ? "address" : "contact", "place_order.contact", { details });
}

/** What the customer's own words leave open, which comes before anything that the cart lacks. */
function questionOnMessage({ revises }: Purchase, job: Job): Answer | undefined {
  const { purpose, reading, notices = [] } = job.request;
  if (purpose === "doubt")
    return {
      ...ask(job, "choice", revises ? "revision.goOnOrDrop" : "cart.changeOrDrop"),
      offers: ["wants_change", "checkout", "never_mind"],
    };
  const wrong = marksOf(reading, "orderDetail")[0]?.value;
  const awaits = detailSchema.catch("choice").parse(wrong);
  if (purpose === "amend") return ask(job, awaits, [`cart.correct.${wrong}`, "cart.whatToChange"]);
  if (notices.some(({ kind }) => kind === "which-line")) return ask(job, "variant", "cart.whichLine");
  return notices.some(({ kind }) => kind === "no-such-option") ? ask(job, "variant", "cart.whichInstead") : undefined;
}

async function stockedLines({ lines: wanted }: Purchase, { shop, signal }: Job): Promise<StockedLine[]> {
  const listed = withProducts(wanted, shop.catalog);
  const products = await shop.withStock(
    listed.map(({ product }) => product),
    signal,
  );
  return listed.map(({ line, product }, at) => ({ line, product: products[at] ?? product }));
}

export const placeOrder: Action<OrderPlacement, Purchase> = {
  name: "place_order",

  async prepare(purchase, job) {
    const { voice, request } = job;
    const revised = purchase.revises ? await stillWaiting(purchase.revises, job) : [];
    if (!revised) return handOff(job, voice.say("revision.tooLate"), await job.orders.inView(job.signal));
    if (purchase.revises && purchase.lines.length + purchase.unsettled.length === 0)
      return { outcome: "answered", question: { text: voice.say("revision.emptied") }, offers: ["cancel_order"] };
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
      return {
        outcome: "declined",
        text: lines(...told),
        offers: ["browse_catalog", "talk_to_human"],
        shown: gone[0] && { inView: { product: gone[0].product, options: gone[0].options }, listed: [] },
      };

    const questions = cart.map((each) => questionOn(each, job, cart.length === 1));
    const settled = cart.map(({ line }, at) => ({ ...line, left: questions[at]?.left }));
    const inView = (cart[questions.findIndex(Boolean)] ?? cart.at(-1))?.line;
    const shown = { inView: inView && { product: inView.product, options: inView.options }, listed: [] };
    const next =
      (unsettled || cart.length === 0 ? await askWhichIsMeant(unsettled, job) : questionOnMessage(purchase, job)) ??
      questions.find(Boolean) ??
      askForRecipient(purchase, job) ??
      (await propose(cart, purchase, revised, job));
    if ("change" in next) {
      const total =
        request.purpose === "review" && voice.say("cart.comesTo", { total: formatMoney(next.change.order.total) });
      return { ...next, readBack: lines(total, ...told, next.readBack), lines: settled, shown };
    }
    // The only line is not "noted" while what was asked of it cannot be had.
    const isRefused =
      cart.length === 1 &&
      request.notices?.some(({ kind }) => kind === "no-such-option") &&
      !(request.isEdited && cart[0]?.line.options.color);
    const isSummed =
      !isRefused &&
      next.question !== undefined &&
      cart.some(({ line, product }) => inStock(variantsOf(product, line.options)).length > 0) &&
      (request.isEdited || request.purpose === "review" || purchase.awaits === undefined || request.followsOn);
    const text = lines(...told, isSummed && (await summaryOf(cart, purchase, job)), next.text);
    return { shown, ...next, text: text || undefined, lines: settled };
  },

  perform: (change, { shop, signal }) => shop.apply(change, signal),

  receipt({ order, unheld, replaces }, result, job) {
    const { code, phone, total } = order;
    job.orders.adopt(code);
    const inView = { order: { code, phone }, shown: { listed: [] } };
    if (unheld) return { outcome: "handoff", text: job.voice.say("place_order.unheld.accepted", { code }), ...inView };
    const { hours } = job.shop.profile.holds;
    const transfer = order.paymentMethod === "bank_transfer" && total > 0 ? transferDetails(job, order) : undefined;
    const variants = order.lines.flatMap(({ sku }) => job.shop.catalog.bySku(sku)?.variant ?? []);
    const key = replaces ? "revision.accepted" : `place_order.${result}`;
    const placed = job.voice.say([stockKey(key, variants), key], { code, total: formatMoney(total), hours });
    return {
      ...answered(placed, transfer?.text, replaces && transfer && job.voice.say("revision.newTransfer")),
      cards: transfer?.cards,
      ...inView,
    };
  },
};

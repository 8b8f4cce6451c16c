import { purchaseIn } from "../../domain/frames.js";
import type { Answer } from "../../domain/request.js";
import { formatMoney } from "../../language/format.js";
import { hasMark, marksOf } from "../../language/spans.js";
import { CUES } from "../../shop/pages/cues.js";
import { isRequested, type OrderRecord } from "../../shop/rules.js";
import { withAge } from "../age.js";
import { answered, declined, lines } from "../answers.js";
import { handOff } from "../call-staff.js";
import { mergerOf, methodName } from "../order-words.js";
import { answerFromPages, fromPages, isGeneral, quoteOn } from "../pages.js";
import { discountNote } from "../selling/promotion-words.js";
import type { Job, Skill } from "../skill.js";
import { askForProof, lookUpOrder, withOrder } from "../with-order.js";
import { transferDetails } from "./transfer.js";

const isLive = (order: OrderRecord): boolean =>
  !["cancelled", "returned"].includes(order.status) && !isRequested(order, "cancel_order");
/** Money is asked for only on an order that is known, as of now, to be waiting for it. */
const isDue = (order: OrderRecord): boolean =>
  order.paymentStatus === "unpaid" &&
  isLive(order) &&
  !["sent", "delivered", "unknown"].includes(order.status) &&
  !order.asOf;

function describePayment(order: OrderRecord, job: Job): string {
  const { code, paymentStatus, paymentMethod } = order;
  const unpaid = !isLive(order) ? "nothingDue" : paymentMethod === "cod" && isDue(order) ? "dueOnDelivery" : "unpaid";
  const values = { code, total: formatMoney(order.total), method: methodName(job, paymentMethod) };
  const text = job.voice.say(`payment.${paymentStatus === "unpaid" ? unpaid : paymentStatus}`, values);
  return withAge(job, lines(mergerOf(job, order), text, isLive(order) && discountNote(job, order.promotion)), [order]);
}

function withTransfer(text: string, transfer: Answer | undefined): Answer {
  return { ...answered(text, transfer?.text), cards: transfer?.cards };
}

/** A shop that gave the bot no account may take transfers all the same, and say so in its pages. */
const namesOtherWay = ({ request: { reading }, shop }: Job): boolean =>
  marksOf(reading, "policySynonyms").some(({ value }) => CUES.beyondFacts.paying?.includes(value)) ||
  (!shop.profile.bank && marksOf(reading, "paymentMethod").some(({ value }) => value === "bank_transfer"));

/** The shop's limit on cash on delivery, if `shop.yaml` has one. */
export function cashLimitText({ shop, voice }: Job): string | undefined {
  const { codLimit } = shop.profile;
  if (codLimit === undefined) return undefined;
  return voice.say(codLimit === 0 ? "payment.noCod" : "payment.codLimit", { limit: formatMoney(codLimit) });
}

/** Whoever hears of cash on delivery hears of its limit. */
function withCashLimit(answer: Answer, job: Job): Answer {
  const { shop, request } = job;
  const limit = cashLimitText(job);
  if (!limit || answer.text?.includes(shop.profile.codLimit ? formatMoney(shop.profile.codLimit) : limit))
    return answer;
  const ways = marksOf(shop.reader.read(`${request.reading.text}, ${answer.text}`), "paymentMethod");
  return ways.some(({ value }) => value === "cod") ? { ...answer, text: lines(answer.text, limit) } : answer;
}

/** The bot knows the ways that it takes orders by. They answer only a question that asks about no other. */
export const paymentMethods: Skill = async (job) => {
  const { bank, codLimit } = job.shop.profile;
  const own = job.voice.say(!bank ? "payment.codOnly" : codLimit === 0 ? "payment.noCod" : "payment.codOrTransfer");
  const answer = fromPages(job) ?? (isGeneral(job) && !namesOtherWay(job) ? answered(own) : answerFromPages(job));
  return withCashLimit(await answer, job);
};

export const paymentStatus: Skill = withOrder((order, job) => {
  const text = describePayment(order, job);
  if (order.paymentStatus === "unknown") return declined(job, text);
  const awaitsRefund =
    order.paymentStatus === "refund_pending" ||
    (order.paymentStatus === "paid" && (!isLive(order) || isRequested(order, "request_return")));
  if (awaitsRefund) return answered(text, quoteOn(job, "refund") ?? job.voice.say("cancel_order.refundByStaff"));
  return withTransfer(
    text,
    isDue(order) && order.paymentMethod === "bank_transfer" ? transferDetails(job, order) : undefined,
  );
});

export const bankDetails: Skill = async (job) => {
  const lookup = await lookUpOrder(job);
  const order = lookup.kind === "found" ? lookup.order : undefined;
  const isAboutOrder = job.request.frame !== undefined;
  // A code with no amount on it would pass for the order's own.
  if (isAboutOrder && lookup.kind !== "found") {
    const asking = await askForProof(job, lookup);
    const wasJustAsked = job.memory.last.awaits === "proof" && asking.outcome === "asked" && !asking.text;
    return wasJustAsked ? { ...asking, text: job.voice.say("transfer.afterProof") } : asking;
  }
  if (order && isAboutOrder && !isDue(order)) return answered(describePayment(order, job));
  const purchase = purchaseIn(job.memory.frames);
  // While a cart is open, the order in view is an earlier one, and its amount is not what they mean to pay.
  const due = order && isDue(order) && (isAboutOrder || !purchase) ? order : undefined;
  const transfer = transferDetails(job, due);
  if (!transfer) return answerFromPages(job);
  const hasOrderInMind = purchase || (!order && job.memory.claim.code) || hasMark(job.request.reading, "orderCue");
  return due || !hasOrderInMind ? transfer : answered(transfer.text, purchase && job.voice.say("transfer.afterOrder"));
};

/** Only staff can see the bank account, so money that the order does not show yet is theirs to find. */
export const checkTransfer: Skill = withOrder((order, job) => {
  return order.paymentStatus === "unpaid" || order.paymentStatus === "unknown"
    ? handOff(job, job.voice.say("staff.transfer_made", { code: order.code }), order)
    : answered(describePayment(order, job));
});

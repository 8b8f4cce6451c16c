import type { Answer } from "../../domain/request.js";
import { formatMoney } from "../../language/format.js";
import { marksOf } from "../../language/spans.js";
import { CUES } from "../../shop/pages/cues.js";
import { isRequested, type OrderRecord } from "../../shop/rules.js";
import { withAge } from "../age.js";
import { answered, declined } from "../answers.js";
import { handOff } from "../call-staff.js";
import { methodName } from "../order-words.js";
import { answerFromPages, fromPages, isGeneral, quoteOn } from "../pages.js";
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
  return withAge(job, job.voice.say(`payment.${paymentStatus === "unpaid" ? unpaid : paymentStatus}`, values), [order]);
}

function withTransfer(text: string, transfer: Answer | undefined): Answer {
  return { ...answered(text, transfer?.text), cards: transfer?.cards };
}

const namesOtherWay = ({ request }: Job): boolean =>
  marksOf(request.reading, "policySynonyms").some(({ value }) => CUES.beyondFacts.paying?.includes(value));

/** The bot knows the ways that it takes orders by. They answer only a question that asks about no other. */
export const paymentMethods: Skill = (job) => {
  const own = job.voice.say(job.shop.profile.bank ? "payment.codOrTransfer" : "payment.codOnly");
  return fromPages(job) ?? (isGeneral(job) && !namesOtherWay(job) ? answered(own) : answerFromPages(job));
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
  if (isAboutOrder && lookup.kind !== "found") return askForProof(job, lookup);
  if (order && isAboutOrder && !isDue(order)) return answered(describePayment(order, job));
  const transfer = transferDetails(job, order && isDue(order) ? order : undefined);
  return transfer ?? answerFromPages(job);
};

/** Only staff can see the bank account, so money that the order does not show yet is theirs to find. */
export const checkTransfer: Skill = withOrder((order, job) => {
  return order.paymentStatus === "unpaid" || order.paymentStatus === "unknown"
    ? handOff(job, job.voice.say("staff.transfer_made", { code: order.code }), order)
    : answered(describePayment(order, job));
});

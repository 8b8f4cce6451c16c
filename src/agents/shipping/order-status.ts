import type { Answer } from "../../domain/request.js";
import { dayOf, daysBetween } from "../../domain/time.js";
import { formatMoney } from "../../language/format.js";
import { hasEntity, hasMark } from "../../language/spans.js";
import { dayRange, type Zone, zoneFor } from "../../shop/delivery.js";
import { isRequested, type OrderRecord } from "../../shop/rules.js";
import { answered, bulleted, declined } from "../answers.js";
import { handOff } from "../call-staff.js";
import { withdraw } from "../flow/never-mind.js";
import { describeStatus, lineName, orderCard } from "../order-words.js";
import { isAstray } from "../parcel-words.js";
import type { Job, Skill } from "../skill.js";
import { staffWithOrder } from "../support/staff.js";
import { withOrder } from "../with-order.js";

/** Zones count days with the carrier, and packing comes before that. */
const PACKING_DAYS = 2;

function zoneOf(order: OrderRecord, { shop }: Job): Zone | undefined {
  const province = shop.catalog.lexicon.gazetteer.locate(order.address)?.province;
  return province ? zoneFor(shop.profile.shipping, { province }) : undefined;
}

/** The shop's usual time is all that is known of when an order will come. */
function usualDays(order: OrderRecord, job: Job): string | false {
  const days = zoneOf(order, job)?.days;
  const isComing = ["pending", "confirmed", "shipping"].includes(order.status) && !isRequested(order, "cancel_order");
  return isComing && days !== undefined && job.voice.say("order.usualDays", { days });
}

function isLate(order: OrderRecord, job: Job): boolean {
  const { shipping } = job.shop.profile;
  const zone = zoneOf(order, job);
  const allowed = {
    pending: PACKING_DAYS,
    confirmed: PACKING_DAYS + 1,
    shipping: PACKING_DAYS + dayRange(zone ? [zone] : shipping.zones).most,
  };
  const limit = allowed[order.status as keyof typeof allowed] ?? Infinity;
  return !isRequested(order, "cancel_order") && daysBetween(order.createdOn, dayOf(Date.now())) > limit;
}

function tellStatus(order: OrderRecord, job: Job): Answer {
  const status = describeStatus(job, order);
  return {
    ...(isAstray(order) ? declined(job, status) : answered(status, ...particulars(order, job))),
    cards: [orderCard(job, order)],
  };
}

/** What the order holds and where it goes, for a customer who asks more than where it is. */
function particulars(order: OrderRecord, job: Job): (string | false)[] {
  const { voice, request } = job;
  const reading = job.shop.reader.read((request.frame?.story ?? [request.reading.text]).join("\n"));
  const items = bulleted(order.lines.map((line) => lineName(job, line)));
  return [
    hasMark(reading, "asksWhen") && usualDays(order, job),
    hasMark(reading, "asksItems", "asksTotal") && voice.say("order.items", { items, total: formatMoney(order.total) }),
    hasMark(reading, "asksRecipient") &&
      voice.say("order.recipient", { name: order.customerName, address: order.address }),
  ];
}

export const orderStatus: Skill = withOrder(tellStatus);

/** An order that is overdue, or shows as delivered to someone still waiting, goes to staff. */
export const lateOrder: Skill = withOrder((order, job) => {
  const status = describeStatus(job, order);
  if (["sent", "delivered"].includes(order.status) && job.intent.name === "order_late")
    return handOff(job, `${status}\n${job.voice.say("staff.delivery_failed")}`, order);
  if (isLate(order, job)) return handOff(job, `${status}\n${job.voice.say("staff.order_late")}`, order);
  return tellStatus(order, job);
});

/** "Đừng hủy": a cancellation that was already filed is withdrawn, and one that was carried out is for staff to undo. */
export const keepOrder: Skill = async (job) => {
  const { voice } = job;
  const order = await job.orders.inView(job.signal);
  if (order && isRequested(order, "cancel_order")) return withdraw("cancel_order", order.code, job);
  if (order?.status === "cancelled") {
    return handOff(job, `${describeStatus(job, order)}\n${voice.say("staff.keep_order")}`, order);
  }
  if (!order && hasEntity(job.reading, "orderCode")) return orderStatus(job);
  // With nothing of the bot's own to call off, it is the shop that is asked to keep the order.
  const isCallingOff = (job.request.frame?.story.length ?? 0) > 1;
  const isWithStaff = job.request.frame?.kind === "order" && job.request.frame.isWithStaff;
  if (!order && (isWithStaff || !isCallingOff)) return staffWithOrder(job);
  return answered(voice.say("say.keep_order"), order && describeStatus(job, order));
};

import type { Answer } from "../../domain/request.js";
import { dayOf } from "../../domain/time.js";
import { formatDay } from "../../language/format.js";
import { type OrderAction, type OrderRecord, refusalOf } from "../../shop/rules.js";
import { answered, declined } from "../answers.js";
import { describeStatus } from "../order-words.js";
import type { Job, Skill } from "../skill.js";
import { withOrder } from "../with-order.js";

/** Why the shop's rules forbid an action on an order, if they do. */
export function refusalByRules(action: OrderAction, order: OrderRecord, job: Job): Answer | undefined {
  const { returnDays } = job.shop.profile;
  const reason = refusalOf(action, order, returnDays, dayOf(Date.now()));
  if (!reason) return undefined;
  const status = describeStatus(job, order);
  if (action === "cancel_order" && (reason === "cancel_requested" || order.status === "cancelled"))
    return answered(status);
  const why = job.voice.say([`${action}.refused.${reason}`, `refused.${reason}`, `${action}.refused.status`], {
    days: returnDays,
    day: formatDay(order.deliveredOn ?? ""),
  });
  return declined(job, `${status} ${why}`);
}

/** Asking whether something can be done gets an answer and a button, and leaves nothing waiting for a yes. */
export function whetherAllowed(action: OrderAction, offers: string[]): Skill {
  return withOrder((order, job) => {
    const allowed = job.voice.say(`${action}.allowed`, { code: order.code, days: job.shop.profile.returnDays });
    return refusalByRules(action, order, job) ?? { ...answered(allowed), offers };
  });
}

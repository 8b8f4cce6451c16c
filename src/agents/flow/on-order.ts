import type { Draft } from "../../domain/memory.js";
import { dayOf } from "../../domain/time.js";
import { formatDay } from "../../language/format.js";
import { entityOf, hasMark } from "../../language/spans.js";
import { type OrderAction, type OrderRecord, refusalOf } from "../../shop/rules.js";
import { answered, declined } from "../answers.js";
import type { OrderLookup } from "../order-access.js";
import { describeStatus } from "../order-words.js";
import type { Job } from "../skill.js";
import { askForProof, lookUpOrder } from "../with-order.js";
import type { Halt } from "./action.js";

/** Ties a draft to its order, so that asking about another on the way does not change which one is meant. */
export function absorbOrderCode(draft: Draft, { request, memory }: Job): undefined {
  const pointedAt = hasMark(request.reading, "thisOrder") ? memory.claim.code : undefined;
  draft.code = entityOf(request.reading, "orderCode")?.code ?? pointedAt ?? draft.code ?? memory.claim.code;
}

/** The draft's order, if the customer has proved it theirs and the shop's rules allow the action. */
export async function allowedOrder(
  action: OrderAction,
  draft: Draft,
  job: Job,
  found?: OrderLookup,
): Promise<{ kind: "allowed"; order: OrderRecord } | Halt> {
  const lookup = found ?? (await lookUpOrder(job, draft.code));
  if (lookup.kind !== "found")
    return { kind: lookup.kind === "too-many-tries" ? "refuse" : "ask", answer: askForProof(job, lookup) };
  const { order } = lookup;
  const { returnDays } = job.shop.profile;
  const refusal = refusalOf(action, order, returnDays, dayOf(Date.now()));
  if (!refusal) return { kind: "allowed", order };
  const status = describeStatus(job, order);
  const isAlreadySo = action === "cancel_order" && (refusal === "cancel_requested" || order.status === "cancelled");
  if (isAlreadySo) return { kind: "refuse", answer: answered(status) };
  const why = job.voice.say([`${action}.refused.${refusal}`, `refused.${refusal}`, `${action}.refused.status`], {
    days: returnDays,
    day: formatDay(order.deliveredOn ?? ""),
  });
  return { kind: "refuse", answer: declined(job, `${status} ${why}`) };
}

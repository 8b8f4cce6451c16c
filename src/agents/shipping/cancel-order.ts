import type { ChangeOf } from "../../domain/change.js";
import type { Order } from "../../domain/order.js";
import { formatMoney } from "../../language/format.js";
import { entitiesOf, markBefore } from "../../language/spans.js";
import { answered, bulleted } from "../answers.js";
import { handOff } from "../call-staff.js";
import type { Action } from "../flow/action.js";
import { absorbOrderCode, allowedOrder } from "../flow/on-order.js";
import { lineName, methodName } from "../order-words.js";
import { quoteOn } from "../quote.js";
import type { Job } from "../skill.js";
import { linesMeant } from "../support/order-lines.js";
import { lookUpOrder } from "../with-order.js";

function whatHappensToMoney(order: Order, job: Job): string | undefined {
  if (order.paymentStatus === "unpaid") return undefined;
  if (order.paymentStatus === "unknown") return job.voice.say("cancel_order.ifPaid");
  const paid = job.voice.say("cancel_order.paid", {
    total: formatMoney(order.total),
    method: methodName(job, order.paymentMethod),
  });
  return `${paid}\n${quoteOn(job, "refund") ?? job.voice.say("cancel_order.refundByStaff")}`;
}

export const cancelOrder: Action<ChangeOf<"cancel_order">> = {
  name: "cancel_order",

  absorb(draft, job) {
    absorbOrderCode(draft, job);
    const { reading } = job.request;
    // "hủy cái quần" may mean one line, while "hủy đơn cái quần" only says which order.
    const isOfLine = entitiesOf(reading, "goods").some(
      ({ from }) =>
        markBefore(reading, from, ["cancel_order", "remove"], 2) && !markBefore(reading, from, ["orderCue"], 2),
    );
    if (isOfLine) draft.said = reading.text;
  },

  async prepare(draft, job) {
    const step = await allowedOrder("cancel_order", draft, job);
    if (step.kind !== "allowed") return step;
    const { code, lines, total } = step.order;
    const named = draft.said ? linesMeant(lines, job.shop.reader.read(draft.said), job.shop.catalog) : [];
    if (named.length > 0 && named.length < lines.length) {
      return {
        kind: "refuse",
        answer: await handOff(job, job.voice.say("cancel_order.partOnly", { code }), step.order),
      };
    }
    const items = bulleted(lines.map((line) => lineName(job, line)));
    const summary = job.voice.say("cancel_order.readBack", { code, items, total: formatMoney(total) });
    return {
      kind: "ready",
      order: step.order,
      change: { action: "cancel_order", code },
      readBack: [summary, whatHappensToMoney(step.order, job)].filter(Boolean).join("\n"),
      question: job.voice.say(lines.length > 1 ? "cancel_order.questionOfAll" : "cancel_order.question", { code }),
    };
  },

  perform: (change, { shop, signal }) => shop.apply(change, signal),

  async receipt({ code }, result, job) {
    const lookup = await lookUpOrder(job, code).catch(() => undefined);
    return answered(
      job.voice.say(`cancel_order.${result}`, { code }),
      lookup?.kind === "found" && whatHappensToMoney(lookup.order, job),
    );
  },
};

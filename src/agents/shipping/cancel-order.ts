import type { ChangeOf } from "../../domain/change.js";
import type { OrderMatter } from "../../domain/frames.js";
import type { Order } from "../../domain/order.js";
import { formatMoney } from "../../language/format.js";
import { answered, bulleted, lines } from "../answers.js";
import { handOff } from "../call-staff.js";
import type { Action } from "../flow/action.js";
import { refusalByRules } from "../flow/on-order.js";
import { lineName, methodName } from "../order-words.js";
import { quoteOn } from "../pages.js";
import type { Job } from "../skill.js";
import { linesMeant } from "../support/order-lines.js";
import { withProof } from "../with-order.js";

function whatHappensToMoney(order: Order, job: Job): string | undefined {
  if (order.paymentStatus === "unpaid") return undefined;
  if (order.paymentStatus === "unknown") return job.voice.say("cancel_order.ifPaid");
  const paid = job.voice.say("cancel_order.paid", {
    total: formatMoney(order.total),
    method: methodName(job, order.paymentMethod),
  });
  return `${paid}\n${quoteOn(job, "refund") ?? job.voice.say("cancel_order.refundByStaff")}`;
}

export const cancelOrder: Action<ChangeOf<"cancel_order">, OrderMatter> = {
  name: "cancel_order",

  prepare: (matter, job) =>
    withProof(job, (order) => {
      const { code, lines: ordered, total } = order;
      const refused = refusalByRules("cancel_order", order, job);
      if (refused) return refused;
      const named = linesMeant(ordered, matter.items, job.shop.catalog);
      if (named.length > 0 && named.length < ordered.length)
        return handOff(job, job.voice.say("cancel_order.partOnly", { code }), order);
      const items = bulleted(ordered.map((line) => lineName(job, line)));
      const summary = job.voice.say("cancel_order.readBack", { code, items, total: formatMoney(total) });
      return {
        ofOrder: order,
        change: { action: "cancel_order" as const, code },
        readBack: lines(summary, whatHappensToMoney(order, job)),
        question: job.voice.say(ordered.length > 1 ? "cancel_order.questionOfAll" : "cancel_order.question", { code }),
      };
    }),

  perform: (change, { shop, signal }) => shop.apply(change, signal),

  async receipt({ code }, result, job) {
    const lookup = await job.orders.lookUp(job.signal, { code }).catch(() => undefined);
    return answered(
      job.voice.say(`cancel_order.${result}`, { code }),
      lookup?.kind === "found" && whatHappensToMoney(lookup.order, job),
    );
  },
};

import type { ChangeOf } from "../../domain/change.js";
import { sum } from "../../domain/lists.js";
import type { Order } from "../../domain/order.js";
import { codeKey } from "../../domain/order.js";
import { formatMoney } from "../../language/format.js";
import { entityOf, hasEntity } from "../../language/spans.js";
import { feeFor, zoneFor } from "../../shop/delivery.js";
import type { Shop } from "../../shop/shop.js";
import { addressFrom, askForAddress } from "../address.js";
import { answered, declined } from "../answers.js";
import type { Action } from "../flow/action.js";
import { absorbOrderCode, allowedOrder } from "../flow/on-order.js";
import { addRemark } from "../flow/remarks.js";

/** What delivering an order to a province costs, by today's prices. */
function feeTo(province: string | undefined, order: Order, { profile, catalog }: Shop): number | undefined {
  const zone = province ? zoneFor(profile.shipping, { province }) : undefined;
  const goods = sum(
    order.lines.map(({ sku, quantity }) => (catalog.bySku(sku)?.variant.price ?? Number.NaN) * quantity),
  );
  return zone && !Number.isNaN(goods) ? feeFor(profile.shipping, zone, goods) : undefined;
}

export const changeAddress: Action<ChangeOf<"change_address">> = {
  name: "change_address",
  takesRemarks: true,

  absorb(draft, job) {
    absorbOrderCode(draft, job);
    draft.address = addressFrom(job, draft.address);
    const { reading } = job.request;
    // Only staff can change who receives it.
    const [name, phone] = [entityOf(reading, "name"), entityOf(reading, "phone")];
    const isNewPhone =
      phone && job.memory.verified.includes(codeKey(draft.code ?? "")) && !hasEntity(reading, "orderCode");
    if (name || isNewPhone)
      addRemark(
        draft,
        job.voice.say("change_address.recipient", {
          recipient: [name?.text, isNewPhone && phone.phone].filter(Boolean).join(" "),
        }),
      );
  },

  async prepare(draft, job) {
    const { shop, voice } = job;
    const step = await allowedOrder("change_address", draft, job);
    if (step.kind !== "allowed") return step;
    const { order } = step;
    const { text: address, province } = draft.address ?? {};
    if (!address || !province) return { kind: "ask", answer: askForAddress(job, draft.address, "change_address.ask") };
    if (!zoneFor(shop.profile.shipping, { province }))
      return { kind: "refuse", answer: declined(job, voice.say("delivery.notServed", { place: province })) };

    const old = shop.reader.read(order.address);
    const oldProvince = entityOf(old, "address")?.province ?? entityOf(old, "place")?.province;
    const [before, after] = [feeTo(oldProvince, order, shop), feeTo(province, order, shop)];
    const feeChange =
      oldProvince === province ? 0 : before === undefined || after === undefined ? undefined : after - before;
    // Code and phone are both printed on the parcel, so they are not enough to send paid goods elsewhere.
    const callFirst = order.paymentStatus !== "unpaid";
    const fee = feeChange === undefined ? "feeUnknown" : feeChange === 0 ? "feeSame" : "feeChanges";
    return {
      kind: "ready",
      order: step.order,
      change: { action: "change_address", code: order.code, address, feeChange, callFirst },
      readBack: [
        voice.say("change_address.readBack", { code: order.code, address }),
        voice.say(`change_address.${fee}`, { before: formatMoney(before ?? 0), after: formatMoney(after ?? 0) }),
        ...(callFirst ? [voice.say("change_address.callFirst")] : []),
      ].join("\n"),
      question: voice.say("change_address.question"),
    };
  },

  perform: (change, { shop, signal }) => shop.apply(change, signal),

  receipt: ({ code, address, callFirst }, result, { voice }) =>
    answered(
      voice.say(`change_address.${result}`, { code, address }),
      callFirst && voice.say("change_address.callFirst"),
    ),
};

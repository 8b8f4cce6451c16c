import type { ChangeOf } from "../../domain/change.js";
import type { OrderMatter } from "../../domain/frames.js";
import { sum } from "../../domain/lists.js";
import type { Order } from "../../domain/order.js";
import type { Answer } from "../../domain/request.js";
import { formatMoney } from "../../language/format.js";
import { billFor } from "../../shop/bill.js";
import { zoneFor } from "../../shop/delivery.js";
import { promotionCalled } from "../../shop/promotions.js";
import type { Shop } from "../../shop/shop.js";
import { answered, ask, askForProvince, declined, lines } from "../answers.js";
import type { Action, Proposal } from "../flow/action.js";
import { refusalByRules } from "../flow/on-order.js";
import type { Job } from "../skill.js";
import { withProof } from "../with-order.js";

/** What delivering an order to a province costs, by today's prices and with its code for free delivery. */
function feeTo(province: string | undefined, order: Order, { profile, catalog }: Shop): number | undefined {
  const zone = province ? zoneFor(profile.shipping, { province }) : undefined;
  const goods = sum(
    order.lines.map(({ sku, quantity }) => (catalog.bySku(sku)?.variant.price ?? Number.NaN) * quantity),
  );
  if (!zone || Number.isNaN(goods)) return undefined;
  const earned = order.promotion ? [order.promotion.code] : [];
  const promotions = earned
    .flatMap((code) => promotionCalled(code, profile.promotions) ?? [])
    .filter((each) => each.freeDelivery);
  return billFor(profile, goods, zone, { promotions, earned, spent: [], today: order.createdOn }).total - goods;
}

function propose(
  { address: given }: OrderMatter,
  order: Order,
  job: Job,
): Proposal<ChangeOf<"change_address">> | Answer {
  const { shop, voice } = job;
  if (!given) return ask(job, "address", "change_address.ask");
  const { text: address, province } = given;
  if (!province) return askForProvince(job, address);
  if (!zoneFor(shop.profile.shipping, { province }))
    return declined(job, voice.say("delivery.notServed", { place: province }));

  const oldProvince = shop.catalog.lexicon.gazetteer.locate(order.address)?.province;
  const [before, after] = [feeTo(oldProvince, order, shop), feeTo(province, order, shop)];
  const feeChange =
    oldProvince === province ? 0 : before === undefined || after === undefined ? undefined : after - before;
  // Code and phone are both printed on the parcel, so they are not enough to send paid goods elsewhere.
  const callFirst = order.paymentStatus !== "unpaid";
  const fee = feeChange === undefined ? "feeUnknown" : feeChange === 0 ? "feeSame" : "feeChanges";
  return {
    ofOrder: order,
    change: { action: "change_address", code: order.code, address, feeChange, callFirst },
    readBack: lines(
      voice.say("change_address.readBack", { code: order.code, address }),
      voice.say(`change_address.${fee}`, { before: formatMoney(before ?? 0), after: formatMoney(after ?? 0) }),
      callFirst && voice.say("change_address.callFirst"),
    ),
    question: voice.say("change_address.question"),
  };
}

export const changeAddress: Action<ChangeOf<"change_address">, OrderMatter> = {
  name: "change_address",
  prepare: (matter, job) =>
    withProof(job, (order) => refusalByRules("change_address", order, job) ?? propose(matter, order, job)),
  perform: (change, { shop, signal }) => shop.apply(change, signal),

  receipt: ({ code, address, callFirst }, result, { voice }) =>
    answered(
      voice.say(`change_address.${result}`, { code, address }),
      callFirst && voice.say("change_address.callFirst"),
    ),
};

import type { Card } from "../domain/message.js";
import type { OrderLine } from "../domain/order.js";
import { optionsOf } from "../domain/product.js";
import { formatDay } from "../language/format.js";
import type { OrderRecord } from "../shop/rules.js";
import { withAge } from "./age.js";
import { variantName } from "./catalog/wording.js";
import { describeParcel } from "./parcel-words.js";
import type { Turn } from "./skill.js";

export function lineName(turn: Turn, { sku, quantity }: OrderLine): string {
  const item = turn.shop.catalog.bySku(sku);
  return `${quantity} × ${item ? variantName(item.product, optionsOf(item.variant), turn) : sku}`;
}

export function methodName({ voice }: Turn, method: string): string {
  return voice.sayOr(`method.${method}`, method);
}

/** Why another code is told of than the one that was asked about. */
export function mergerOf({ voice }: Turn, { code, mergedFrom }: OrderRecord): string | undefined {
  return mergedFrom && voice.say("revision.mergedInto", { old: mergedFrom, code });
}

/** Where an order stands. A request that waits for staff comes first, since the shop's data does not show it yet. */
export function describeStatus(turn: Turn, order: OrderRecord): string {
  const { voice } = turn;
  const declined =
    order.declined && voice.say("declined.earlier", { request: voice.say(`requestName.${order.declined}`) });
  return withAge(turn, [mergerOf(turn, order), statusSentences(turn, order), declined].filter(Boolean).join(" "), [
    order,
  ]);
}

function statusSentences(turn: Turn, order: OrderRecord): string {
  const { voice } = turn;
  const { code, status, carrier, trackingCode, deliveredOn } = order;
  const requests = new Map(order.requested.map((request) => [request.change.action, request]));
  const notes = [...requests.values()].map(({ change, result, verdict }) =>
    voice.say(verdict ? `finished.${change.action}` : `requested.${result === "unknown" ? result : change.action}`, {
      code,
      address: change.action === "change_address" ? change.address : "",
    }),
  );
  if (requests.has("cancel_order")) return notes[[...requests.keys()].indexOf("cancel_order")] ?? "";
  if (requests.has("place_order")) return notes.join(" ");
  const isUnderWay = ["confirmed", "shipping", "sent", "unknown"].includes(status);
  return [
    voice.say(`status.${status}`, { code, day: formatDay(order.createdOn) }),
    status === "delivered" && deliveredOn && voice.say("order.deliveredOn", { day: formatDay(deliveredOn) }),
    (isUnderWay || status === "delivered") &&
      trackingCode &&
      voice.say(carrier ? "order.tracking" : "order.trackingOnly", { carrier: carrier ?? "", trackingCode }),
    describeParcel(turn, order),
    ...notes,
  ]
    .filter(Boolean)
    .join(" ");
}

export function orderCard(turn: Turn, order: OrderRecord): Card {
  const { voice } = turn;
  const waiting = order.requested.findLast(({ verdict }) => !verdict)?.change.action;
  const facts = {
    status: voice.say(waiting ? `card.requested.${waiting}` : `card.status.${order.status}`),
    tracking: order.status === "shipping" ? [order.carrier, order.trackingCode].filter(Boolean).join(" ") : "",
  };
  return {
    kind: "order",
    title: voice.say("card.order", { code: order.code }),
    facts: Object.entries(facts)
      .filter(([, value]) => value)
      .map(([name, value]) => ({ name: voice.say(`card.fact.${name}`), value })),
  };
}

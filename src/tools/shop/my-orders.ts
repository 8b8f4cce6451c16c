import type { OrderLine } from "../../domain/order.js";
import { dayOf } from "../../domain/time.js";
import { ALLOWED_WHILE, type OrderAction, type OrderRecord, refusalOf } from "../../shop/rules.js";
import type { Shop } from "../../shop/shop.js";
import type { Tool } from "../tool.js";
import { noArguments } from "./arguments.js";

const MOST_ORDERS = 5;
const ORDER_ACTIONS = Object.keys(ALLOWED_WHILE) as OrderAction[];

function itemOf({ sku, quantity }: OrderLine, { catalog }: Shop): object {
  const { product, variant } = catalog.bySku(sku) ?? {};
  return { name: product?.name ?? sku, color: variant?.color || undefined, size: variant?.size || undefined, quantity };
}

/** Fields are picked one by one, so that nothing which says who the customer is or where they live can come along. */
function summaryOf(order: OrderRecord, shop: Shop): object {
  const { code, status, createdOn, deliveredOn, paymentMethod, paymentStatus, carrier, trackingCode, total } = order;
  const today = dayOf(Date.now());
  return {
    code,
    status,
    createdOn,
    deliveredOn,
    paymentMethod,
    paymentStatus,
    carrier,
    trackingCode,
    total,
    items: order.lines.map((line) => itemOf(line, shop)),
    waitingForStaff: order.requested.flatMap(({ change, verdict }) => (verdict ? [] : change.action)),
    doneByStaff: order.requested.flatMap(({ change, verdict }) => (verdict ? change.action : [])),
    declinedByStaff: order.declined,
    mayAskFor: ORDER_ACTIONS.filter((action) => !refusalOf(action, order, shop.profile.returnDays, today)),
  };
}

export function myOrders(shop: Shop): Tool {
  return {
    name: "my_orders",
    description:
      "Gives the orders that this customer has proved theirs, the one in view first, with totals in đồng. " +
      "If there are none, the customer must give an order's code and the phone number on it.",
    input: noArguments,
    readOnly: true,
    personal: true,
    async run(_, context) {
      const orders = await context.ownOrders();
      return { orders: orders.slice(0, MOST_ORDERS).map((order) => summaryOf(order, shop)) };
    },
  };
}

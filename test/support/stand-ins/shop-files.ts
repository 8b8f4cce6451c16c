import Papa from "papaparse";
import { demoShopWith } from "../scratch.js";
import type { SampleShop } from "./sample-shop.js";

/** A shop folder with the demo's profile and pages, and these goods and orders. */
export function shopFolderOf({ products, orders }: SampleShop) {
  const productRows = products.flatMap(({ variants, ...product }) => variants.map((each) => ({ ...product, ...each })));
  const orderRows = orders.flatMap((order) =>
    order.lines.map((line) => ({
      code: order.code,
      created_at: order.createdOn,
      customer_name: order.customerName,
      phone: order.phone,
      address: order.address,
      status: order.status,
      payment_method: order.paymentMethod,
      payment_status: order.paymentStatus,
      carrier: order.carrier,
      tracking_code: order.trackingCode,
      delivered_at: order.deliveredOn,
      ...line,
      total: order.total,
    })),
  );
  return demoShopWith({ "products.csv": Papa.unparse(productRows), "orders.csv": Papa.unparse(orderRows) });
}

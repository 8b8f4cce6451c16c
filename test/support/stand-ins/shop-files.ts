import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { DEMO_SHOP, demoShopWith } from "../scratch.js";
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
  // The demo moves its orders' dates along with today, and these must stay as they are.
  const profile = readFileSync(join(DEMO_SHOP, "shop.yaml"), "utf8").replace(/^sampleDate:.*$/m, "");
  return demoShopWith({
    "shop.yaml": profile,
    "products.csv": Papa.unparse(productRows),
    "orders.csv": Papa.unparse(orderRows),
  });
}

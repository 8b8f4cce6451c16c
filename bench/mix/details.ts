import { parse } from "yaml";
import { readText } from "../../src/dialogs/yaml-file.js";
import type { Order } from "../../src/domain/order.js";
import type { Product, Variant } from "../../src/domain/product.js";
import { packagePath } from "../../src/settings/paths.js";
import { kindOf, pick, type Roll } from "../large-shop.js";

interface Zone {
  fee: number;
  days: string;
  provinces: string[];
}

// Read apart from the bot's own loader, so that what a reply must hold does not come from the code under test.
const profile = parse(readText(packagePath("examples/shop/shop.yaml")));
const zones: Zone[] = profile.shipping.zones.filter(({ provinces }: Zone) => provinces);
const dong = (amount: number): string => `${amount.toLocaleString("vi-VN")}đ`;

/** Customers give a product's whole name, or only its kind, brand and model. */
export function calledBy(product: Product, roll: Roll): string {
  const brandAndModel = product.name.split(" ").slice(-2).join(" ");
  return pick([product.name, `${kindOf(product)} ${brandAndModel}`.toLowerCase()], roll);
}

/** What fills the `{slots}` of one conversation. */
export function detailsOf(product: Product, order: Order, roll: Roll): Record<string, string | undefined> {
  const inStock = product.variants.filter(({ stock }) => stock > 0);
  const { color, size, price }: Variant = pick(inStock, roll);
  const { fee, days, provinces } = pick(zones, roll);
  return {
    product: calledBy(product, roll),
    kind: kindOf(product).toLowerCase(),
    color: color.toLowerCase(),
    size,
    price: dong(price),
    budget: `${Math.ceil(price / 1e6)} triệu`,
    code: order.code,
    phone: order.phone,
    name: order.customerName,
    address: order.address,
    tracking: order.trackingCode,
    province: pick(provinces, roll),
    fee: dong(fee),
    days,
    account: profile.bank.account,
    returnDays: String(profile.returnDays),
    hours: profile.hours,
  };
}

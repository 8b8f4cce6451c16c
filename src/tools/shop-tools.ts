import type { Shop } from "../shop/shop.js";
import { deliveryQuote } from "./shop/delivery-quote.js";
import { myOrders } from "./shop/my-orders.js";
import { productTools } from "./shop/products.js";
import { searchPolicies } from "./shop/search-policies.js";
import { shopInfo } from "./shop/shop-info.js";
import type { Tool } from "./tool.js";

/** The tools over the shop's own data. All are read-only, and only `my_orders` is personal. */
export function shopTools(shop: Shop): Tool[] {
  const tools = [...productTools(shop), searchPolicies(shop), deliveryQuote(shop), shopInfo(shop), myOrders(shop)];
  return tools.map((tool) => ({ ...tool, isBuiltIn: true }));
}

import type { Row } from "./row.js";
import type { PRODUCT_COLUMNS } from "./settings.js";

type PlatformField =
  | "id"
  | "group"
  | "parent"
  | "kind"
  | "listed"
  | "hidden"
  | "counted"
  | "in_stock"
  | "backorders"
  | "sale_from"
  | "sale_until"
  | "attributes"
  | "noted"
  | "unit"
  | "option_name"
  | "option_value"
  | "option_shown";

export type ProductRow = Row<keyof typeof PRODUCT_COLUMNS | PlatformField>;

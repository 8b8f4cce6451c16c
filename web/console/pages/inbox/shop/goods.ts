import type { CartLine } from "../../../../../src/domain/frames.js";
import { formatMoney } from "../../../../../src/language/format.js";
import type { ProductView } from "../../../../../src/staff/inbox/wire.js";
import { t } from "../strings.js";

export type VariantView = ProductView["variants"][number];

export const describeLine = ({ product, options, quantity }: CartLine): string =>
  [`${quantity} × ${product}`, ...Object.values(options)].join(", ");

export const optionsOf = ({ options, sku }: VariantView): string => Object.values(options).join(", ") || sku;
export const stockOf = ({ stock }: VariantView): string =>
  stock === undefined ? t.stock.uncounted : stock > 0 ? t.stock.left(stock) : t.stock.none;
export const describeVariant = (variant: VariantView): string =>
  [optionsOf(variant), formatMoney(variant.price), stockOf(variant)].join(" · ");

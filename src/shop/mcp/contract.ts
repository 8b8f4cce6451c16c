import { z } from "zod";
import { orderSchema } from "../../domain/order.js";
import { tidyPhone } from "../../language/entities/phones.js";

const filled = z.string().trim().normalize().min(1);
const text = z
  .string()
  .normalize()
  .nullish()
  .transform((written) => written ?? "");
const absent = <Schema extends z.ZodType>(schema: Schema) => schema.nullish().transform((value) => value || undefined);
const dong = z.int().min(0);

const variant = z.object({ sku: filled, color: text, size: text, price: dong, stock: z.int() });

export const productsSchema = z.array(
  z.object({ name: filled, category: text, description: text, url: text, variants: z.array(variant).min(1) }),
);

const order = orderSchema.extend({
  createdOn: z.iso.date(),
  deliveredOn: absent(z.iso.date()),
  customerName: text,
  // An order with no usable number can never be verified.
  phone: text.transform((written) => tidyPhone(written) ?? ""),
  address: text,
  carrier: absent(z.string()),
  trackingCode: absent(z.string()),
  total: dong,
});

const outcome = z.object({ done: z.boolean() });

/** A server may lack any of these, and that change is then left to staff. */
const CHANGES = { cancel_order: outcome, change_address: outcome, request_return: outcome, place_order: outcome };

/** The tools that make an MCP server a shop's back end, and what each answers. docs/mcp.md describes them. */
export const ANSWERS = {
  list_products: z.object({ products: productsSchema, nextCursor: absent(z.string()) }),
  get_stock: z.object({ variants: z.array(z.object({ sku: filled, stock: z.int(), price: dong.nullish() })) }),
  get_order: z.object({ order: order.nullable() }),
  ...CHANGES,
};

export type BackEndTool = keyof typeof ANSWERS;
export type AnswerOf<Name extends BackEndTool> = z.output<(typeof ANSWERS)[Name]>;

export const BACK_END_TOOLS = Object.keys(ANSWERS);
export const CHANGE_TOOLS = Object.keys(CHANGES);

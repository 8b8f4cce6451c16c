import { z } from "zod";
import { orderSchema } from "../../domain/order.js";
import type { Product, Variant } from "../../domain/product.js";
import { tidyPhone } from "../../language/entities/phones.js";
import { audienceOf } from "../attributes/names.js";
import { asChoices, type Option, optionName, withoutEmpty } from "../attributes/options.js";
import { forCustomers, higherThan, publicAttributes, publicPictures } from "../attributes/published.js";

const filled = z.string().trim().normalize().min(1);
const text = z
  .string()
  .normalize()
  .nullish()
  .transform((written) => written ?? "");
const absent = <Schema extends z.ZodType>(schema: Schema) => schema.nullish().transform((value) => value || undefined);
const dong = z.int().min(0);

/** A server that was written before these were read may send anything under their names, which is then passed over. */
const named = z
  .record(z.string(), z.union([text, z.number(), z.boolean()]).transform(String))
  .transform(Object.entries<string>)
  .catch([]);
const texts = z.array(filled).catch([]);

const variant = z
  .object({
    sku: filled,
    color: text,
    size: text,
    options: named,
    attributes: named,
    price: dong,
    oldPrice: dong.catch(0),
    stock: z.int(),
    pictures: texts,
  })
  .transform(
    ({ color, size, options, attributes, oldPrice, pictures, ...sale }): Variant => ({
      ...sale,
      ...asChoices([
        ["color", color],
        ["size", size],
        ...options
          .filter(([name]) => audienceOf(name).kind !== "internal")
          .map(([name, value]): Option => [optionName(name), value]),
      ]),
      ...withoutEmpty({
        attributes: publicAttributes(attributes),
        oldPrice: higherThan(sale.price, oldPrice),
        pictures: publicPictures(pictures),
      }),
    }),
  );

const product = z
  .object({
    name: filled,
    category: text,
    description: text,
    url: text,
    variants: z.array(variant).min(1),
    attributes: named,
    pictures: texts,
    tags: texts,
    codes: texts,
  })
  .transform(
    ({ name, category, url, variants, codes, ...published }): Product => ({
      name,
      category,
      url,
      variants,
      ...forCustomers(published),
      ...withoutEmpty({ codes }),
    }),
  );

export const productsSchema = z.array(product);

const order = orderSchema.omit({ promotion: true }).extend({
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

/** The tools that make an MCP server a shop's back end, and what each answers. docs/live-data.md describes them. */
export const ANSWERS = {
  list_products: z.object({ products: productsSchema, nextCursor: absent(z.string()) }),
  get_stock: z.object({ variants: z.array(z.object({ sku: filled, stock: z.int(), price: dong.nullish() })) }),
  get_order: z.object({ order: order.nullable() }),
  get_latest_order: z.object({ order: order.nullable() }),
  ...CHANGES,
};

export type BackEndTool = keyof typeof ANSWERS;
export type AnswerOf<Name extends BackEndTool> = z.output<(typeof ANSWERS)[Name]>;

export const BACK_END_TOOLS = Object.keys(ANSWERS);
export const REQUIRED_TOOLS: BackEndTool[] = ["list_products", "get_stock", "get_order"];
export const CHANGE_TOOLS = Object.keys(CHANGES);

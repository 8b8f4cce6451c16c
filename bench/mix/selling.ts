import { randomUUID } from "node:crypto";
import type { Product } from "../../src/domain/product.js";
import { orderAt } from "../large-shop.js";
import { say } from "../support/client.js";
import { timed } from "../support/figures.js";

/** Made-up lines that lead up to a turn, the turn, and what its reply must hold. */
export interface Errand {
  before?: string[];
  text: string;
  has: string;
}

function buying({ name, variants }: Product): string {
  const { color, size } = variants.find(({ stock }) => stock > 0) ?? {};
  return `lấy 1 ${name} màu ${color} size ${size}`;
}

function ordering(product: Product, customer: number): string {
  const { customerName, phone, address } = orderAt(customer);
  return `${buying(product)}, tên ${customerName}, ${phone}, ${address}`;
}

/** The steps of a sale, for one product and one customer's number. */
export const ERRANDS = {
  price: ({ name }) => ({ text: `${name} giá bao nhiêu`, has: ".000đ" }),
  pictures: ({ name }) => ({ text: `cho xem ảnh ${name}`, has: "gửi hình" }),
  code: (product) => ({ before: [buying(product)], text: "áp mã CHAONANG giúp mình", has: "CHAONANG" }),
  readBack: (product, customer) => ({ text: ordering(product, customer), has: "Tổng cộng" }),
  order: (product, customer) => ({ before: [ordering(product, customer)], text: "đồng ý", has: "TD" }),
  change: (product, customer) => ({
    before: [ordering(product, customer), "đồng ý"],
    text: "sửa thành 2 cái giúp mình",
    has: "sửa lại đơn",
  }),
} satisfies Record<string, (product: Product, customer: number) => Errand>;

/** The time of an errand's last turn, for a new customer. */
export async function timeErrand(url: string, { before = [], text, has }: Errand): Promise<number> {
  const customer = randomUUID();
  for (const line of before) await say(url, customer, line);
  return timed(async () => {
    const reply = await say(url, customer, text);
    if (!reply.includes(has)) throw new Error(`"${text}" got a reply without "${has}": ${reply}`);
  });
}

import type { CartLine } from "./frames.js";

/** An order as staff fill it in. */
export interface OrderForm {
  lines: CartLine[];
  name: string;
  phone: string;
  address: string;
  paymentMethod?: string;
}

/** The order in the words that the bot would read it back in, or with no `total`, what stands in its way. */
export interface Quotation {
  text: string;
  total?: number;
}

import type { Order } from "../../../src/domain/order.js";
import type { Product } from "../../../src/domain/product.js";

/** A shop in the bot's own words, which each stand-in serves in its vendor's. */
export interface SampleShop {
  products: Product[];
  orders: Order[];
}

export const SAMPLE_PHONE = "0901555234";
export const SAMPLE_CODES = { pending: "10231", confirmed: "10232", shipping: "10233", cancelled: "10234" };

export const anOrder = (order: Partial<Order> = {}): Order => ({
  code: SAMPLE_CODES.pending,
  createdOn: "2026-12-28",
  customerName: "Lê Thu Vân",
  phone: SAMPLE_PHONE,
  address: "12 đường Mây Trắng, Phường Tân Định, Hồ Chí Minh",
  status: "pending",
  paymentMethod: "cod",
  paymentStatus: "unpaid",
  lines: [{ sku: "AK1-DEN-M", quantity: 2 }],
  total: 720_000,
  ...order,
});

/** Everything in it is made up. Each call gives a copy that a test may change. */
export const sampleShop = (): SampleShop => ({
  products: [
    {
      name: "Áo khoác gió Heo May",
      category: "Áo khoác",
      description: "Vải dù hai lớp, cản gió & mưa nhẹ.",
      url: "",
      variants: [
        { sku: "AK1-DEN-M", color: "Đen", size: "M", price: 350_000, stock: 7 },
        { sku: "AK1-DEN-L", color: "Đen", size: "L", price: 360_000, stock: 0 },
      ],
    },
    {
      name: "Túi vải Lá Me",
      category: "Túi",
      description: "Vải bố dày.",
      url: "",
      variants: [{ sku: "TV2", color: "", size: "", price: 90_000, stock: 3 }],
    },
  ],
  orders: [
    anOrder(),
    anOrder({
      code: SAMPLE_CODES.confirmed,
      status: "confirmed",
      paymentMethod: "bank_transfer",
      paymentStatus: "paid",
    }),
    anOrder({ code: SAMPLE_CODES.shipping, status: "shipping", carrier: "GHN", trackingCode: "LK7M2Q" }),
    anOrder({ code: SAMPLE_CODES.cancelled, status: "cancelled" }),
  ],
});

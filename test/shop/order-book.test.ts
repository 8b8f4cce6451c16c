import { expect, it } from "vitest";
import type { Order } from "../../src/domain/order.js";
import { OrderBook } from "../../src/shop/files/order-book.js";

it("lists a phone's orders newest first, without those that were replaced or removed", () => {
  const book = new OrderBook();
  const orders = ["A 03 0901", "B 01 0901", "C 05 0901", "D 02 0901", "E 04 0902", "F 04 0901", "B 01 0902"];
  for (const [code, day, phone] of orders.map((order) => order.split(" ")))
    book.put({ code, createdOn: `2027-01-${day}`, phone } as Order);
  book.remove("F");

  const codesOf = (phone: string) => book.allOf(phone).map(({ code }) => code);
  expect([codesOf("0901"), codesOf("0902"), codesOf("0903")]).toEqual([["C", "A", "D"], ["E", "B"], []]);
  expect(book.latestOf("0901").code).toBe("C");
});

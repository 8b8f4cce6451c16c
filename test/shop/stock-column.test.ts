import { expect, it } from "vitest";
import { holdsStock } from "../../src/shop/files/column-guesses.js";

it.each([
  ["Tồn thực tế", ["4", "0"]],
  ["currentStockLevel", ["4", "0"]],
  ["Còn hay hết", ["x", ""]],
  ["TT", ["còn", "HẾT", "còn hàng"]],
])("takes %s for the stock", (title, cells) => expect(holdsStock(title, cells)).toBe(true));

it.each([
  ["Số lượng đã bán", ["4", "0"]],
  ["Số lượng khe sim", ["2", "1"]],
  ["trong_luong", ["170", "185"]],
  ["Tồn tối thiểu", ["2", "1"]],
  ["Chống nước", ["có", "không"]],
  ["Tình trạng máy", ["còn", "trầy nhẹ"]],
])("does not take %s for it", (title, cells) => expect(holdsStock(title, cells)).toBe(false));

import { describe, expect, it } from "vitest";
import { detailsOf } from "../../src/understanding/details.js";
import { clauseOf, lexicon, tagged, testRules, writeItems } from "./notation.js";

const detailsIn = (given) => detailsOf(tagged(given), lexicon);

function itemsIn(given) {
  const { intent, reading } = clauseOf(given);
  return writeItems(detailsOf(reading, lexicon, intent.command === "ask").items);
}

describe("another thing begins", () => {
  testRules(itemsIn, {
    "at a second place in a list": ["buy: lấy mẫu [nth 1] với mẫu [nth 3] → #1 + #3"],
    "at a second count": ["buy: [n 1] [o kem] [n 2] [o hồng] → 1 (kem) + 2 (hồng)"],
    "at a count between two names": ["buy: lấy [g váy] [n 2] [g áo thun] → váy + 2 áo thun"],
    "at a count after a value and a joiner": ["buy: lấy [o kem] với [n 2] [o hồng] → (kem) + 2 (hồng)"],
    "at a value that is set apart from a counted one": [
      "buy: [n 1] [o kem] nha, [o hồng] thì [n 3] → 1 (kem) + 3 (hồng)",
      "buy: [n 1] [o kem], [o L] → 1 (kem, L)",
    ],
    "at a name after a joiner or a comma": [
      "buy: lấy [g váy] và [g áo thun] → váy + áo thun",
      "buy: lấy [g váy], [g áo thun] → váy + áo thun",
      "buy: lấy [g váy] loại [g xếp ly] → váy xếp ly",
    ],
    "at a name after a choice": ["buy: [g váy] [o kem] [g áo thun] [o đen] → váy (kem) + áo thun (đen)"],
    "at a name after goods that are pointed at": ["buy: lấy [g váy] này nha [g áo thun] nữa → 1 váy + 1 áo thun"],
    "at each name in a question": ["product_advice: [g váy] khác gì [g đầm] → váy + đầm"],
    "after what is only pointed at": ["buy: lấy cái này với [g áo thun] → this + áo thun"],
  });
});

describe("an item", () => {
  it.each([
    ["lấy [n ba] cái", { count: { way: "amount", amount: 3 } }],
    ["lấy thêm [g váy]", { count: { way: "more", amount: 1 } }],
    ["mỗi màu [n 2] cái", { count: { way: "each", amount: 2 } }],
    ["cho xem [n 3] mẫu", { count: { way: "designs", amount: 3 } }],
    ["lấy cái [nth cuối]", { position: -1 }],
    ["lấy [o kem] hoặc [o hồng]", { wanted: ["kem", "hồng"], isEither: true }],
    ["[g váy] dưới 400k", { budget: { max: 400_000 } }],
    ["[g váy 350k] còn không", { name: "váy", price: 350_000 }],
    ["co n [g va y] kho ng", { name: "vay" }],
  ])("in %j has %j", (given, item) => {
    expect(detailsIn(given).items).toMatchObject([item]);
  });
});

describe("a clause's details", () => {
  it.each([
    ["a tag stops short of a phone", "[addr 7 Hàng Bài 0905555123]", { address: { text: "7 Hàng Bài" } }],
    ["a name ends before shorthand", "[name Thu Loan sđt] 0905555123", { name: "Thu Loan" }],
    ["a code that is denied is not meant", "không phải DH10234 mà DH10243", { codes: ["DH10243"] }],
    ["nor is one that is tagged as unwanted", "[x DH10234] ghi lộn, DH10243 nha", { codes: ["DH10243"] }],
    ["a phone that is given up is not meant", "0905555123 mất rồi, gọi 0905555456", { phone: "0905555456" }],
    ["a later phone corrects an earlier", "0905555123 à nhầm 0905555456", { phone: "0905555456" }],
    ["a way to pay that is negated is not chosen", "chuyển khoản nha, không cod", { paymentMethod: "bank_transfer" }],
    ["a place needs no tag", "ship ra Đà Nẵng", { places: [{ name: "Đà Nẵng" }] }],
    ["an unknown place is kept as typed", "ship về [place Xẻo Mây]", { places: [], unknownPlace: "Xẻo Mây" }],
    [
      "a district and its province are one place",
      "[place Tân Phú], [place Đồng Nai]",
      { places: [{ province: "Đồng Nai" }] },
    ],
    ["two places with a joiner are two", "[place Huế] với [place Bến Tre]", { places: [{}, {}] }],
  ])("%s: %s", (_, given, details) => {
    expect(detailsIn(given)).toMatchObject(details);
  });
});

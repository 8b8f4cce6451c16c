import { describe, expect, it } from "vitest";
import { typedText } from "../../src/language/spans.js";
import { codesIn, refusesUnnamedCode } from "../../src/understanding/promotion-codes.js";
import { reader, testRules } from "./notation.js";

const KNOWN = ["BANMOI", "FREESHIP", "SALE-50"];

const typedIn = (text, situation) => codesIn(reader.read(text), KNOWN, () => situation === "readback");
const codeIn = (text, { situation }) => typedIn(text, situation)[0]?.code ?? "none";

describe("a code that the shop has", () => {
  testRules(codeIn, {
    "is one wherever it stands": ["mình có banmoi nè → BANMOI"],
    "that is also a word must be shouted, labelled or alone": [
      "có freeship không → none",
      "mình có FREESHIP nè → FREESHIP",
      "áp mã freeship nha → FREESHIP",
      "FREESHIP → FREESHIP",
      "CÓ FREESHIP KHÔNG → none",
    ],
    "is no word if it has a figure": ["mình có sale-50 nè → SALE50"],
  });
});

describe("a code that the shop lacks", () => {
  testRules(codeIn, {
    "is one where it is called one": ["áp mã HE2027 nha → HE2027"],
    "is no word or amount": ["voucher sinh nhật còn không → none", "có voucher 50k không → none"],
    "is no goods": ["có voucher SAMSUNG không → none"],
    "needs only a bare label where a code is expected": ["@readback mã HE2027 → HE2027", "mã HE2027 → none"],
  });
});

describe("the words that go with a code", () => {
  testRules((text) => typedText(reader.read(text), typedIn(text)[0].span), {
    "leave out a size": ["lấy size M áp mã BANMOI giúp mình → áp mã BANMOI giúp mình"],
    "begin after a comma": ["váy còn không, áp mã BANMOI → áp mã BANMOI"],
  });
});

it.each([
  ["thôi không dùng voucher nữa", true],
  ["mình không dùng được voucher", false],
])("whether %j refuses the code in use is %s", (text, refuses) => {
  expect(refusesUnnamedCode(reader.read(text))).toBe(refuses);
});

import { describe } from "vitest";
import { mendedLabels } from "../../src/understanding/mended-labels.js";
import { withMendedTags } from "../../src/understanding/mended-tags.js";
import { withMissedTags } from "../../src/understanding/missed-tags.js";
import { withTags } from "../../src/understanding/tagger/tagger.js";
import { clauseOf, labelled, lexicon, testRules, writeTags } from "./notation.js";

function beforeClassifying(given, setting) {
  const { reading, labels } = labelled(given);
  return writeTags(withTags(reading, mendedLabels(reading, labels, setting, lexicon)));
}

function mended(given) {
  const { intent, reading } = clauseOf(given);
  return writeTags(withMendedTags(reading, intent.command));
}

function completed(given, setting) {
  const { intent, reading } = clauseOf(given);
  return writeTags(withMissedTags(reading, intent.command, setting, lexicon));
}

describe("in a wrongly tagged address", () => {
  testRules(beforeClassifying, {
    "one that nobody asked for must be somewhere": [
      "còn [addr 2 Bông Mai] không → còn 2 Bông Mai không",
      "gửi về [addr 2 Bông Mai, Cần Thơ]",
      "@contact [addr 2 Bông Mai]",
    ],
    "a word and a number answer a question on size": ["@option [addr 38 nhen] → 38 nhen"],
    "a company before it is part of it": [
      "@contact công ty Sao Mai [addr 18 Lý Tự Trọng] → [addr công ty Sao Mai 18 Lý Tự Trọng]",
    ],
    "a street's name runs on to the comma": [
      "@contact [addr 9 Tô Hiến] Thành, gọi trước nha → [addr 9 Tô Hiến Thành], gọi trước nha",
      "@contact [addr 9 Tô Hiến] [name Thành], [name Loan] → [addr 9 Tô Hiến Thành], [name Loan]",
      "@contact [addr 9 Lê Lợi] nhé, gọi trước nha",
    ],
    "nobody is called Sang": [
      "đổi địa chỉ [name sang] [addr 30 Trần Phú, Huế] → đổi địa chỉ sang [addr 30 Trần Phú, Huế]",
      "@contact người nhận [name Sang]",
    ],
    "a house number is no place in a list": [
      "@newaddress số [nth 6] [addr Hàng Bài] → [addr số 6 Hàng Bài]",
      "@list số [nth 6]",
    ],
  });
});

describe("in wrongly tagged goods", () => {
  testRules(beforeClassifying, {
    "talk names none": ["[g vậy] giá sao → vậy giá sao", "[g vay] gia sao"],
    "a call is no telephone": ["khỏi [g điện thoại] nha → khỏi điện thoại nha", "có bán [g điện thoại] không"],
    "the first word of a question is none": [
      "pin được [g bao] lâu → pin được bao lâu",
      "[g bánh bao] bao nhiêu",
      "[g vay] con size [o L] khong",
    ],
    "a code is one name": ["lấy [g QJ07]-[o DEN]-[o L] → lấy [g QJ07-DEN-L]"],
    "nobody is called by a code": ["@contact [name QJ07] → [g QJ07]"],
    "a name runs on as the catalog has it": [
      "[g đầm] suông giá sao → [g đầm suông] giá sao",
      "[g đầm] linen giá sao → [g đầm linen] giá sao",
    ],
    "a model follows its series": ["[g oppo] a57 còn không → [g oppo a57] còn không", "[g oppo] 8g còn không"],
  });
});

describe("in wrongly tagged counts, options and measures", () => {
  testRules(beforeClassifying, {
    "days count no goods": ["[n 4] ngày có tới không → 4 ngày có tới không", "lấy [n 4] cái"],
    "a number and a counter alone are a count": ["[g ba hộp] → [n ba] hộp"],
    "a count ends with its counter": ["lấy [n 2 túi 5kg] → lấy [n 2 túi] [o 5kg]"],
    "x and a figure is a count, unless the shop has such a model": [
      "[g áo thun x4] → [g áo thun] [n x4]",
      "[g loa x2]",
    ],
    "both of a list are not an option": ["@list lấy [o cả hai size M] → lấy [n cả hai] size [o M]"],
    "a label parts two values": ["[o trắng size L] → [o trắng] size [o L]"],
    "a weight after a colour is the wearer's": ["lấy [o đen 58kg] → lấy [o đen] [body 58kg]", "lấy [o trắng 5kg]"],
    "so is a weight given as a size": ["lấy [o size 58kg] → lấy [o size] [body 58kg]"],
    "a girth is the wearer's": ["eo [o 72] mặc vừa không → [body eo 72] mặc vừa không"],
  });
});

describe("once the command is known", () => {
  testRules(mended, {
    "what is replaced is not wanted": ["change_item: đổi [o trắng] sang [o kem] → đổi [x trắng] sang [o kem]"],
    "nor is what is refused": ["buy: [g áo thun], đừng lấy [o hồng] → [g áo thun], đừng lấy [x hồng]"],
    "goods that are dropped keep their name": ["never_mind: không lấy [g váy] nữa → không lấy [g váy] nữa"],
    "goods that are kept are not removed": ["remove_item: bỏ [g váy], giữ [g đầm] → bỏ [g váy], giữ đầm"],
    "goods that are removed are not kept": ["keep_only: lấy [g đầm] thôi, bỏ [g váy] → lấy [g đầm] thôi, bỏ [x váy]"],
    "what stays as it is has no part in a change": [
      "change_item: [g váy] lên [o L], [g đầm] để nguyên → [g váy] lên [o L], đầm để nguyên",
    ],
    "a count is turned down only by some word": [
      "buy: lấy [x 3] [g áo thun] → lấy [n 3] [g áo thun]",
      "buy: không phải [x 3] đâu → không phải [x 3] đâu",
    ],
    "a size that is turned down is no count": [
      "buy: lấy [o 40] nha, [x 39] hơi chật → lấy [o 40] nha, [x 39] hơi chật",
      "buy: lấy [x 12] hộp → lấy [n 12] hộp",
    ],
    "m after a verb of giving is the customer": ["buy: gửi [o m] [n 2] cái → gửi m [n 2] cái"],
    "of two addresses only the second is new": [
      "change_address: đổi từ [addr 4 Hàng Bài qua 61 Bà Triệu] → đổi từ 4 Hàng Bài qua [addr 61 Bà Triệu]",
    ],
  });
});

describe("goods that the tagger passed over", () => {
  testRules(completed, {
    "are found by the catalog's words": [
      "product_stock: gạo tám còn không → [g gạo tám] còn không",
      "product_stock: cái linen còn không → cái [g linen] còn không",
    ],
    "by a brand": ["product_stock: có samsung không → có [g samsung] không"],
    "by a model's number": ["product_price: zx500 giá sao → [g zx500] giá sao"],
    "by their kind, unless that is a call or the label of a number": [
      "give_contact: điện thoại 0905555123 → điện thoại 0905555123",
      "product_stock: có tủ lạnh không → có [g tủ lạnh] không",
      "order_note: khỏi điện thoại nha → khỏi điện thoại nha",
    ],
    "by a short code, unless the talk is of an order": [
      "buy: chốt mã b7 → chốt [g mã b7]",
      "@proof give_proof: mã 417 → mã 417",
    ],
  });
});

describe("options that the tagger passed over", () => {
  testRules(completed, {
    "a colour with no diacritics is one where it is asked for": [
      "@option acknowledge: vang nha → [o vang] nha",
      "@product acknowledge: vang nha → vang nha",
    ],
    "a colour is asked for of the product in view": ["@product product_stock: còn hồng không → còn [o hồng] không"],
    "a colour is chosen": ["@cart change_item: doi sang hong → doi sang [o hong]"],
    "a colour after its label is wanted, though the shop lacks it": [
      "buy: lấy [g váy] màu cam → lấy [g váy] màu [o cam]",
    ],
    "a colour may open a message": [
      "@product size_advice: kem, [body 52kg] vừa không → [o kem], [body 52kg] vừa không",
    ],
    "every colour is a choice, and no count or place in a list": [
      "@list mention: mẫu [nth 2] màu [o kem] → mẫu [nth 2] màu [o kem]",
      "buy: lấy [n cả 2] màu → lấy [o cả 2 màu]",
    ],
    "a size follows its label": ["product_stock: còn size xl không → còn size [o xl] không"],
    "a bare number is asked for of the product in view": [
      "@product product_stock: có 128 không → có [o 128] không",
      "@product delivery_time: có 10 ngày không → có 10 ngày không",
    ],
  });
});

describe("numbers that the tagger passed over", () => {
  testRules(completed, {
    "count goods before a counter": ["buy: lấy 3 hộp → lấy [n 3] hộp"],
    "count goods before any one word and a name": ["buy: 2 xấp [g vải lụa] → [n 2] xấp [g vải lụa]"],
    "are a house's, at a read-back": ["@readback give_contact: số nhà là 27 → số nhà là [addr 27]"],
    "are the whole order, when asked what goes back": ["@reason give_reason: cả đơn luôn → [n cả đơn] luôn"],
  });
});

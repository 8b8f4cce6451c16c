import { describe } from "vitest";
import { shareDetails } from "../../src/dialogue/share-details.js";
import { commandsOf, intents, testRules, writeCommand } from "../understanding/notation.js";

const shared = (given) => shareDetails(commandsOf(given), intents).map(writeCommand).join(" | ");

describe("a code or a phone", () => {
  testRules(shared, {
    "in a clause of its own is for the request beside it, whatever it was taken for": [
      "cancel_order: hủy giúp chị | give_proof: DH10234 → cancel_order DH10234",
      "cancel_order: hủy giúp chị | order_status: đơn DH10234 → cancel_order DH10234",
      "cancel_order: hủy giúp chị | store_contact: số chị 0905555123 → cancel_order 0905555123",
    ],
    "is the buyer's, if it is a phone beside a purchase": [
      "order_late: đơn cũ lâu quá | buy: lấy [g váy] | give_contact: 0905555123 → order_late | buy váy | give_contact 0905555123",
    ],
    "is the order's, if it is a phone right after a code": [
      "order_status: DH10234 tới đâu rồi | invoice: 0905555123 có hóa đơn không → order_status DH10234 0905555123 | invoice",
    ],
    "serves a second request too": [
      "cancel_order: hủy DH10234 | refund_status: bao giờ có tiền → cancel_order DH10234 | refund_status DH10234",
    ],
  });
});

describe("what one clause names", () => {
  testRules(shared, {
    "its neighbours ask about too": [
      "product_price: [g váy] giá sao | product_photos: có ảnh không → product_price váy | product_photos váy",
      "shipping_fee: ship [place Cà Mau] nhiêu | delivery_time: mấy ngày → shipping_fee Cà Mau | delivery_time Cà Mau",
    ],
    "is the subject of the question after it": [
      "mention: [g váy] [o M] | size_advice: mấy ký vừa → size_advice váy (M)",
    ],
    "is what the order after it takes": [
      "product_price: size [o L] giá sao | buy: lấy [n 1] cái → product_price (L) | buy 1 (L)",
    ],
  });
});

describe("in a purchase of several clauses", () => {
  testRules(shared, {
    "an address is for the cart that has just been opened": [
      "buy: lấy [g váy] | change_address: gửi qua địa chỉ khác → buy váy | give_contact",
    ],
    "a count may be of all the colours": ["buy: [n 2] cái [o kem] | buy: với [o hồng] → buy 1 (kem) | buy (hồng)"],
    "later counts may only share out the first": [
      "buy: lấy [n 3] cái [o kem] | buy: [n 1] cái biếu dì → buy 3 (kem) | buy",
    ],
    "goods that are joined to a question are not ordered": [
      "product_price: báo giá [g váy] | buy: với [g đầm] luôn → product_price váy | product_price đầm",
    ],
    "a count may be of all the goods": ["buy: lấy [n cả 2], [g váy] | buy: [g đầm] → buy váy | buy đầm"],
  });
});

describe("a story on an earlier order", () => {
  testRules(shared, {
    "orders nothing": [
      "buy: chị đặt [g váy] | wrong_item: mà nhận được cái khác → wrong_item",
      "buy: đợt trước lấy [g váy] | exchange_request: giờ muốn đổi → exchange_request",
      "wrong_item: giao sai rồi | buy: của chị là [g váy] → wrong_item",
      "wrong_item: giao sai rồi | buy: sẵn đặt cái [g váy] → wrong_item | buy váy",
    ],
    "looks for nothing, unless it asks": [
      "mention: cái [g váy] á | damaged_item: bung chỉ rồi → damaged_item",
      "damaged_item: bung chỉ rồi | product_search: có [g váy] nào khác không → damaged_item | product_search váy",
    ],
    "asks for no fee": ["shipping_fee: ship ghi 25k | order_problem: mà bị thu 40k → order_problem"],
    "only leads up to the request after it": [
      "order_status?: bữa chị có nhận hàng | return_request: giờ muốn trả → return_request",
    ],
  });
});

describe("a question is not answered twice", () => {
  testRules(shared, {
    "on stock, beside an order": ["product_stock: còn [g váy] không | buy: lấy [n 1] cái → buy 1 váy"],
    "on price, beside one on stock": ["product_stock: còn [g váy] không | product_price: giá sao → product_stock váy"],
    "on a transfer, beside one on what is due": [
      "payment_status: còn thiếu bao nhiêu | transfer_made: tiền vô chưa → payment_status",
    ],
  });
});

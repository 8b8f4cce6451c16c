import { describe, expect, it } from "vitest";
import { isClearNo, isClearYes } from "../../src/language/consent.js";
import { reader } from "./reading.js";

describe("agreeing to a cancellation", () => {
  it.each([
    "ok",
    "okeee",
    "Đồng ý",
    "dong y",
    "vâng ạ",
    "dạ",
    "ừ",
    "uh",
    "đúng rồi",
    "dung roi",
    "xác nhận nhé shop",
    "hủy đi",
    "huy giup minh",
    "ok hủy luôn nha",
    "có",
    "yes please",
    "chuẩn rồi em",
    "được",
    "ok 👍",
  ])("%j is a yes", (text) => {
    const reading = reader.read(text);
    expect([isClearYes(reading, "cancel_order"), isClearNo(reading, "cancel_order")]).toEqual([true, false]);
  });

  it.each([
    "không",
    "ko",
    "thôi",
    "thôi khỏi",
    "đừng hủy",
    "không hủy nữa",
    "không đồng ý",
    "ko phải",
    "no",
    "thôi để vậy đi",
    "dạ không",
    "dạ thôi ạ",
    "chưa",
  ])("%j is a no", (text) => {
    const reading = reader.read(text);
    expect([isClearYes(reading, "cancel_order"), isClearNo(reading, "cancel_order")]).toEqual([false, true]);
  });

  it.each([
    "dung huy",
    "dung",
    "ok?",
    "được không",
    "ok nhưng đổi địa chỉ",
    "khoan đã",
    "để mình nghĩ",
    "hủy thì có mất phí",
    "đặt hàng",
    "cảm ơn",
    "ok đơn DH10555",
    "kkk",
    "hủy à",
    "có hủy được ko",
    "shop ơi",
    "ok 😡",
    "đồng ý ❌",
    "hủy luôn？",
    "bạn hủy rồi đó",
  ])("%j is not a yes", (text) => {
    expect(isClearYes(reader.read(text), "cancel_order")).toBe(false);
  });
});

import { describe, expect, it } from "vitest";
import { reader } from "./reading.js";

describe("spelling", () => {
  it.each([
    ["sp này bn v", "sản phẩm này bao nhiêu vậy"],
    ["ko dc", "không được"],
    ["Hok bik", "không biết"],
    ["e ck r nha", "em chuyển khoản rồi nha"],
    ["cho mk xin stk", "cho mình xin số tài khoản"],
    ["sz38", "size 38"],
    ["ib mik vs", "nhắn tin mình với"],
    ["ship ntn z", "ship như thế nào vậy"],
  ])("undoes the chat spellings in %j", (typed, standard) => {
    expect(
      reader
        .read(typed)
        .words.map(({ text }) => text)
        .join(" "),
    ).toBe(standard);
  });

  it.each([
    ["đẹppppp quáaaa", "đẹp quá"],
    ["shoppp ơiiii", "shop ơi"],
    ["koooo", "không"],
    ["okeee", "ok"],
    ["nhanhhh lênnn", "nhanh lên"],
    ["ạạạ", "ạ"],
  ])("shortens the stretched letters in %j", (typed, standard) => {
    expect(
      reader
        .read(typed)
        .words.map(({ text }) => text)
        .join(" "),
    ).toBe(standard);
  });

  it.each([
    ["ddown hangf", "đơn hàng"],
    ["mauf ddor", "màu đỏ"],
    ["bao nhieeu tieenf", "bao nhiêu tiền"],
    ["dduowcj", "được"],
    ["chuyeenr khoanr", "chuyển khoản"],
    ["trar gops", "trả góp"],
    ["raats toots", "rất tốt"],
    ["xuaats", "xuất"],
    ["giaf", "già"],
  ])("undoes the Telex keys in %j", (typed, standard) => {
    expect(
      reader
        .read(typed)
        .words.map(({ text }) => text)
        .join(" "),
    ).toBe(standard);
  });

  it.each([
    ["samsnug", "samsung"],
    ["iphoen", "iphone"],
    ["vouhcer", "voucher"],
    ["panasonik", "panasonic"],
    ["khnog", "khong"],
    ["delivry", "delivery"],
    ["bao nhiweu", "bao nhieu"],
  ])("mends the typo %j", (typed, standard) => {
    expect(
      reader
        .read(typed)
        .words.map(({ text }) => text)
        .join(" "),
    ).toBe(standard);
  });

  it.each([
    ["hoà", "hòa"],
    ["thuỷ", "thủy"],
    ["KHOẺ", "khỏe"],
    ["quý", "quý"],
    ["hoàn", "hoàn"],
    ["Ðen", "đen"],
    ["1,5 lít", "1.5l"],
    ["52 ký", "52kg"],
    ["Q.7", "q7"],
    ["38,39", "38 39"],
  ])("has one form for %j", (typed, standard) => {
    expect(
      reader
        .read(typed)
        .words.map(({ text }) => text)
        .join(" "),
    ).toBe(standard);
  });

  it.each([
    "live",
    "satin",
    "model",
    "light",
    "mother",
    "cart",
    "next",
    "left",
    "taxi",
    "kkk",
    "zzz",
    "table",
    "story",
    "jeans",
    "mist",
    "tarot",
  ])("leaves %j alone", (typed) => {
    expect(reader.read(typed).words.map(({ text }) => text)).toEqual([typed]);
  });

  it("reads decomposed text as it reads composed", () => {
    const text = "Gửi về 8 Lê Duẩn, Đà Nẵng 2 cái màu đỏ nhé";
    expect(reader.read(text.normalize("NFD"))).toEqual(reader.read(text));
  });

  it.each([
    ["mình muốn mua cái này", "place_order", true],
    ["minh muon mua cai nay", "place_order", true],
    ["trời đang mưa to lắm", "place_order", false],
    ["đúng rồi đó", "negator", false],
    ["đừng gửi nữa", "negator", true],
    ["dung gui nua", "negator", true],
  ])("takes typed diacritics as evidence in %j", (text, kind, isThere) => {
    expect(reader.read(text).marks.some((mark) => mark.kind === kind)).toBe(isThere);
  });
});

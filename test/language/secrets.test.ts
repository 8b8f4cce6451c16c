import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { alsoBare, reader, readerFor } from "./reading.js";

describe("secrets", () => {
  it.each([
    ["4111111111111111", "••••"],
    ["thẻ 4111 1111 1111 1111 nhé", "thẻ •••• nhé"],
    ["5500-0000-0000-0004", "••••"],
    ["9704.1234.5678.9012", "••••"],
    ["9704 1234 5678 9012 345", "••••"],
    ["3782 822463 10005", "••••"],
    ["số thẻ 41111111 11111111", "số thẻ ••••"],
    ["trả đơn 4111 1111 1111 1111", "trả đơn ••••"],
    ["4111 1111 1111 1111 0912345678", "•••• 0912345678"],
    ["4111111111111111 cvv 123", "•••• cvv ••••"],
    ["otp 482913", "otp ••••"],
    ["OTP482913", "••••"],
    ["otp: 482 913", "otp: ••••"],
    ["otp 4 8 2 9 1 3", "otp ••••"],
    ["otp 48291", "otp ••••"],
    ["ma otp cua em la 482000", "ma otp cua em la ••••"],
    ["mã xác thực ngân hàng báo 482913", "mã xác thực ngân hàng báo ••••"],
    ["482913 là mã otp", "•••• là mã otp"],
    ["otp 482913 à nhầm 482931", "otp •••• à nhầm ••••"],
    ["otp 482913 0912345678", "otp •••• 0912345678"],
    ["otp 482913, 350000", "otp ••••, 350000"],
    ["đơn DH10555 otp 482913", "đơn DH10555 otp ••••"],
    ["my verification code is 4829", "my verification code is ••••"],
    [
      "cái mã otp mà bên ngân hàng mới nhắn qua máy chị ghi 735104",
      "cái mã otp mà bên ngân hàng mới nhắn qua máy chị ghi ••••",
    ],
    ["7351 la so ma ngan hang bao dung lam otp", "•••• la so ma ngan hang bao dung lam otp"],
    ["OTP cho giao dich 350,000 VND cua ban la 73510462", "OTP cho giao dich 350,000 VND cua ban la ••••"],
    ["otp chuyển khoản 735104", "otp chuyển khoản ••••"],
    ["otp 735104, 208 Trần Phú, Đà Nẵng", "otp ••••, 208 Trần Phú, Đà Nẵng"],
    ["otp 735104 20 Trần Phú, Đà Nẵng", "otp •••• 20 Trần Phú, Đà Nẵng"],
    ["otp 7351, 1208 Trần Phú, Đà Nẵng", "otp ••••, 1208 Trần Phú, Đà Nẵng"],
    ...["/", ",", ", ", "_", "–", " — ", "\u200b"].map((gap) => [["5555", "5555", "5555", "4444"].join(gap), "••••"]),
    ["visa4012888888881882", "••••"],
    ["đây nè4012888888881881", "đây ••••"],
    ["55555555 55554444", "••••"],
    ["40128 88888 881881", "••••"],
    ["970436 1234 567890 nhé", "•••• nhé"],
    ["４０１２８８８８８８８８１８８１", "••••"],
    ["4012888888881881|07|29|456", "••••"],
    ["4012 8888 8888 1881 07/29 456 nhé", "•••• nhé"],
    ["4012888888881881, 12/28 Trần Phú, Đà Nẵng", "••••, 12/28 Trần Phú, Đà Nẵng"],
    ["otp:\n73 51 04", "otp:\n••••"],
    ["cvv 456\n2 cái", "cvv ••••\n2 cái"],
    ["số thẻ là 4012 8888", "số thẻ là ••••"],
  ])("masks %j, and no more when it is read again", (text, masked) => {
    expect(reader.read(text).text).toBe(masked);
    expect(reader.read(masked).text).toBe(masked);
  });

  it.each(
    alsoBare([
      "otp không về số 0912345678",
      "otp gửi về 0912 345 678",
      "chưa có otp để chuyển 350000",
      "nhập otp xong bị trừ 1.290.000đ",
      "mã xác nhận đơn 10555",
      "otp lỗi, đơn DH10555",
      "chờ otp 15 phút rồi",
      "10555 0912345678",
      "0912345678 0387654321",
      "thẻ 0912345678 0387654321",
      "mã vận đơn SPXVN041234567890123",
      "thẻ nhớ 128",
      "không có otp, giao về 1208 Trần Phú, Đà Nẵng",
      "nhập otp xong em chuyển khoản 352517 rồi",
      "otp đúng mà số tiền là 1352517",
      "nhập otp xong bị trừ 352500",
      "otp báo lỗi từ 28/12/2026, áo giá 279000",
      "otp không tới, mã vận đơn 76872229",
      "otp không tới, GHN76872229",
      "mã vận đơn 512345678901234",
      "VN4012888888881882",
      "đơn 2001, 2002, 2003, 2004",
      "size 40 41 42 43 44 45 46 47",
      "450000 550000 6500",
      "thẻ 500.000 200.000",
    ]),
  )("leaves %j alone", (text) => {
    expect(reader.read(text).text).toBe(text);
  });

  it("tells a code from an order's in a shop whose orders have six digits", () => {
    const shop = readerFor("102345");

    expect(shop.read("otp ngân hàng nhắn cho chị là 735104").text).not.toContain("735104");
    expect(shop.read("otp không tới, đơn của chị là 102346").text).toContain("102346");
  });
});

describe("any text", () => {
  const runs = { seed: 2027, numRuns: 200 };
  const pieces = [
    "otp",
    "thẻ",
    "đơn",
    "tên",
    "địa chỉ",
    "số",
    "đường",
    "Lê",
    "Hà Nội",
    "triệu",
    "trăm",
    "không",
    "size",
    "cái",
    "thứ",
    "đến",
    "1",
    "12",
    "300k",
    "0912",
    "4111",
    "DH10555",
    "\u0301",
    "İ",
    "😀",
    "constructor",
    "__proto__",
  ];
  const piece = fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(" ", " ", "", ", ", ".", "-", "\n"));
  const jumble = fc.array(piece, { maxLength: 300, size: "max" }).map((parts) => parts.flat().join(""));
  const repeated = fc.array(piece, { minLength: 1, maxLength: 3 }).map((parts) => parts.flat().join("").repeat(2000));
  const anyText = fc.oneof(jumble, repeated, fc.string({ unit: "binary", maxLength: 1000, size: "max" }));
  const digits = (length: number) => fc.stringMatching(new RegExp(`^[0-9]{${length}}$`));
  const chat = fc
    .array(fc.constantFrom("shop ơi", "đơn", "thanh toán", "giá", "tên Lan", "giao về", "size", "nhé,"), {
      maxLength: 4,
    })
    .map((words) => words.join(" "));

  it("is read into entities that lie on its words and never overlap", { timeout: 60_000 }, () => {
    const holds = fc.property(anyText, (text) => {
      const { words, entities } = reader.read(text.slice(0, 2000));
      let reached = 0;
      for (const { from, to } of entities.toSorted((a, b) => a.from - b.from)) {
        if (from < reached || to <= from) return false;
        reached = to;
      }
      return reached <= words.length;
    });
    fc.assert(holds, runs);
  });

  it("keeps no digit of a card number", () => {
    const card = fc
      .tuple(fc.constantFrom("4", "5", "9"), digits(15), fc.constantFrom("", " ", "-", "."))
      .map(([first, rest, gap]) => (first + rest).replace(/\d{4}(?!$)/g, `$&${gap}`));
    const holds = fc.property(chat, card, chat, (before, number, after) => {
      expect(JSON.stringify(reader.read(`${before} ${number} ${after}`))).not.toMatch(/\d{4}/);
    });
    fc.assert(holds, runs);
  });

  it("keeps no digit of a one-time code", () => {
    const label = fc.constantFrom("otp", "OTP:", "mã otp là", "ma xac thuc cua minh la");
    const holds = fc.property(chat, label, digits(6), chat, (before, cue, code, after) => {
      expect(reader.read(`${before} ${cue} ${code} ${after}`).text).not.toMatch(/\d/);
    });
    fc.assert(holds, runs);
  });
});

import { describe, expect, it } from "vitest";
import { alsoBare, bothWays, found, readerFor } from "./reading.js";

describe("phones", () => {
  it.each([
    "0912345678",
    "0912 345 678",
    "0912.345.678",
    "0912-345-678",
    "091 234 5678",
    "09 12 34 56 78",
    "+84912345678",
    "+84 912 345 678",
    "(+84) 912.345.678",
    "84912345678",
    "+84 0912345678",
    "0084912345678",
    "912345678",
    "o912345678",
    "sdt0912345678",
    "sđt:0912345678nha",
    "0912.345678",
    "gọi 0912345678 được không",
    "được không 0912345678",
    "DH10234,0912345678",
    "0912345678,12 Lê Lợi",
    "không chín một hai ba bốn năm sáu bảy tám",
    "0912 345 678 2 cái",
  ])("reads %j", (text) => {
    expect(found("phone", text)).toMatchObject([{ phone: "0912345678" }]);
  });

  it.each([
    ["024 3825 1234", ["02438251234"]],
    ["0912345678,0387654321", ["0912345678", "0387654321"]],
    ["0912345678 / 0387654321", ["0912345678", "0387654321"]],
    ["không phải 0912345678 mà là 0387654321", ["0912345678", "0387654321"]],
    ["0387654321 chứ không phải 0912345678", ["0912345678", "0387654321"]],
  ])("reads %j, with the one meant last", (text, phones) => {
    expect(found("phone", text).map(({ phone }) => phone)).toEqual(phones);
  });

  it.each(
    alsoBare([
      "091234567",
      "091234567890",
      "350.000.000",
      "500000000",
      "còn không 38 39 40 41 2",
      "ngày 09/12/2026",
      "1900 1234",
    ]),
  )("finds none in %j", (text) => {
    expect(found("phone", text)).toEqual([]);
  });
});

describe("money", () => {
  it.each(
    bothWays([
      ["300k", 300_000],
      ["300 k", 300_000],
      ["299K", 299_000],
      ["45 nghìn", 45_000],
      ["45 ngàn", 45_000],
      ["1tr5", 1_500_000],
      ["1tr250", 1_250_000],
      ["1tr050", 1_050_000],
      ["1,5tr", 1_500_000],
      ["2.5 triệu", 2_500_000],
      ["1triệu2", 1_200_000],
      ["1 triệu 2", 1_200_000],
      ["1 triệu rưỡi", 1_500_000],
      ["1 triệu 2 trăm", 1_200_000],
      ["1tr 200k", 1_200_000],
      ["giá 2 củ", 2_000_000],
      ["giá 2 củ rưỡi", 2_500_000],
      ["giá 5 xị", 500_000],
      ["1.290.000đ", 1_290_000],
      ["1,290,000 vnd", 1_290_000],
      ["350000", 350_000],
      ["ba trăm", 300_000],
      ["ba trăm rưỡi", 350_000],
      ["ba trăm hai", 320_000],
      ["ba trăm ngàn", 300_000],
      ["hai trăm linh năm nghìn", 205_000],
      ["hai mươi lăm nghìn", 25_000],
      ["mười hai triệu", 12_000_000],
      ["năm chục nghìn", 50_000],
      ["một triệu hai trăm năm mươi nghìn", 1_250_000],
      ["có hai trăm không", 200_000],
      ["2 triệu 1 tháng", 2_000_000],
      ["1tr 2 cái", 1_000_000],
      ["shop hoàn có 300k", 300_000],
    ]),
  )("reads the amount in %j", (text, amount) => {
    expect(found("money", text)).toMatchObject([{ min: amount, max: amount }]);
  });

  it.each(
    bothWays([
      ["200-300k", 200_000, 300_000],
      ["200k - 300k", 200_000, 300_000],
      ["từ 1 đến 2 triệu", 1_000_000, 2_000_000],
      ["từ 500 tới 1tr", 500_000, 1_000_000],
      ["2-3 trăm", 200_000, 300_000],
      ["1tr5~2tr", 1_500_000, 2_000_000],
      ["1tr-1tr5", 1_000_000, 1_500_000],
      ["tầm ba bốn trăm", 300_000, 400_000],
      ["khoảng 5 6 triệu", 5_000_000, 6_000_000],
      ["dưới 500k", 0, 500_000],
      ["dưới 500", 0, 500_000],
      ["không quá 2 củ", 0, 2_000_000],
      ["3 triệu đổ lại", 0, 3_000_000],
      ["under 2 million", 0, 2_000_000],
      ["trên 10tr", 10_000_000, Infinity],
      ["400k trở lên", 400_000, Infinity],
      ["tầm 1 triệu", 600_000, 1_150_000],
      ["tầm 9 triệu", 5_400_000, 10_350_000],
    ]),
  )("reads the limits in %j", (text, min, max) => {
    expect(found("money", text)).toMatchObject([{ min, max }]);
  });

  it.each(
    alsoBare([
      "tivi 4k",
      "còn size 38 k",
      "còn size 100 k",
      "chính hãng 100% k",
      "lấy 5 cành",
      "hai trăm cái",
      "khoảng 200 cái",
      "có 2 củ sạc",
      "dùng 6 ngân hàng",
      "0912.345.678",
      "năm 2026",
      "ba ngày rồi",
      "có 300 thôi",
      "pin 5000mah",
    ]),
  )("finds none in %j", (text) => {
    expect(found("money", text)).toEqual([]);
  });
});

describe("order codes", () => {
  it.each([
    ["DH10234", "đơn dh10555 tới đâu rồi", "DH10555"],
    ["DH10234", "DH 10555", "DH10555"],
    ["DH10234", "kiểm tra giúp 10555", "DH10555"],
    ["DH10234", "dh10555,0912345678", "DH10555"],
    ["DH10234", "mã đơn AB-99812", "AB-99812"],
    ["DH10234", "TD12345678 sao rồi", "TD12345678"],
    ["#1042", "đơn 1077", "1077"],
    ["#1042", "#1077 giao chưa", "1077"],
    ["MB-2612-0457", "mb-2701-0033 đâu", "MB-2701-0033"],
    ["MB-2612-0457", "MB 2701 0033 0912345678", "MB27010033"],
    ["SO/2026/00123", "so/2027/00456 ạ", "SO/2027/00456"],
    ["240105123456", "đơn 240199887766", "240199887766"],
    ["583920174650123", "đơn 583920174659999 đâu", "583920174659999"],
  ])("in a shop with codes like %s, reads %j", (sample, text, code) => {
    expect(
      readerFor(sample)
        .read(text)
        .entities.filter(({ kind }) => kind === "orderCode"),
    ).toMatchObject([{ code }]);
  });

  it.each(
    alsoBare([
      "đơn 350000",
      "đơn 300k",
      "đơn hết 1250",
      "đơn 2 cái",
      "0912345678",
      "đơn 1.290.000đ",
      "iphone 15 256gb",
    ]),
  )("finds none in %j", (text) => {
    expect(found("orderCode", text)).toEqual([]);
  });
});

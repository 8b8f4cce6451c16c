import { describe, expect, it } from "vitest";
import { alsoBare, bothWays, found } from "./reading.js";

describe("sizes", () => {
  it.each(
    bothWays([
      ["size M", "m", true],
      ["sz l còn k", "l", true],
      ["còn XL không", "xl", true],
      ["2xl", "2xl", true],
      ["size39", "39", true],
      ["size 38.5", "38.5", true],
      ["còn size 100 k", "100", true],
      ["áo thun đen m", "m", false],
      ["còn 42 không", "42", false],
      ["L nhé", "l", false],
      ["M", "m", false],
    ]),
  )("reads %j", (text, size, sure) => {
    expect(found("size", text)).toMatchObject([{ size, sure }]);
  });

  it.each(
    alsoBare([
      "cho m hỏi chút xíu",
      "trễ 3 ngày rồi",
      "giảm 30%",
      "ngày 20 giao nhé",
      "I'm looking for it",
      "what's that",
      "lấy 2 cái",
    ]),
  )("finds none in %j", (text) => {
    expect(found("size", text)).toEqual([]);
  });
});

describe("measures", () => {
  it.each(
    bothWays([
      ["nặng 52kg", 52, "kg"],
      ["52 ký", 52, "kg"],
      ["cao 1m65", 1.65, "m"],
      ["chai 1,5 lít", 1.5, "l"],
      ["700 ml", 700, "ml"],
      ["cho 4 người", 4, "người"],
      ["bé 3 tuổi", 3, "tuổi"],
    ]),
  )("reads %j", (text, amount, unit) => {
    expect(found("measure", text)).toMatchObject([{ amount, unit }]);
  });
});

describe("colours", () => {
  it.each(
    bothWays([
      ["màu đen", "đen"],
      ["áo thun trắng", "trắng"],
      ["có màu ghi không", "xám"],
      ["còn be không", "be"],
      ["xanh than còn không", "xanh navy"],
      ["màu đỏ đô", "đỏ đô"],
      ["xanh lá nhé", "xanh lá"],
      ["hồng size M", "hồng"],
      ["đen ạ", "đen"],
      ["in black please", "đen"],
    ]),
  )("reads %j", (text, color) => {
    expect(found("color", text)).toMatchObject([{ color }]);
  });

  it.each(
    alsoBare([
      "cảm ơn shop",
      "hàng đến đâu rồi",
      "ghi giúp em nội dung",
      "tối nay có live không",
      "đồ đó giặt máy được không",
      "shop cam kết gì",
      "trang web bị lỗi",
      "vâng ạ",
      "do shop gửi nhầm",
      "có bao nhiêu màu",
    ]),
  )("finds none in %j", (text) => {
    expect(found("color", text)).toEqual([]);
  });
});

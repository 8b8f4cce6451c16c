import { describe, expect, it } from "vitest";
import { addressFormOf, languageOf } from "../../src/language/voice.js";
import { bothWays, reader } from "./reading.js";

describe("voice", () => {
  it.each([
    ["where is my order", "en"],
    ["Do you ship to Da Nang?", "en"],
    ["how much is this", "en"],
    ["can I pay by card", "en"],
    ["i want a refund", "en"],
    ["đơn của mình đâu", "vi"],
    ["don cua minh toi dau roi", "vi"],
    ["shop có free ship ko", "vi"],
    ["check giúp em cái order", "vi"],
    ["ok", undefined],
    ["DH10555", undefined],
    ["0912345678", undefined],
    ["iphone 15 pro max", undefined],
  ])("tells the language of %j", (text, language) => {
    expect(languageOf(reader.read(text))).toBe(language);
  });

  it.each(
    bothWays([
      ["cho chị hỏi giá", "chi"],
      ["chị muốn đổi size", "chi"],
      ["kiểm tra giúp anh đơn này", "anh"],
      ["a muốn mua cái này", "anh"],
      ["chị ơi còn hàng không", undefined],
      ["mua tặng cho chị gái", undefined],
      ["mua cho anh trai", undefined],
      ["cho mình hỏi", undefined],
    ]),
  )("tells what the writer of %j is called", (text, form) => {
    expect(addressFormOf(reader.read(text))).toBe(form);
  });
});

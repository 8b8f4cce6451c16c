import { describe, expect, it } from "vitest";
import { foldAccents } from "../../src/language/accents.js";
import { detailsOf } from "../../src/understanding/details.js";
import { alsoBare, bothWays } from "../language/reading.js";
import { startBot } from "../support/bot.js";

/** The option values that a message asks for, after talk of a product. */
async function wantedIn(text: string) {
  const { shop, interpreter, dialogs } = await startBot();
  return interpreter
    .clausesOf(shop.reader.read(text), { situation: "product", goods: shop.catalog.vocabulary.goods })
    .flatMap(({ reading }) => detailsOf(reading, dialogs.lexicon).items)
    .flatMap(({ wanted }) => wanted.map(foldAccents))
    .join(" ");
}

describe("sizes and colours", () => {
  it.each(
    bothWays([
      ["size M", "m"],
      ["sz l còn k", "l"],
      ["còn XL không", "xl"],
      ["2xl", "2xl"],
      ["size39", "39"],
      ["size 38.5", "38.5"],
      ["còn size 100 k", "100"],
      ["áo thun đen m", "den m"],
      ["còn 42 không", "42"],
      ["L nhé", "l"],
      ["M", "m"],
      ["màu đen", "den"],
      ["áo thun trắng", "trang"],
      ["có màu ghi không", "ghi"],
      ["còn be không", "be"],
      ["xanh than còn không", "xanh than"],
      ["màu đỏ đô", "do do"],
      ["xanh lá nhé", "xanh la"],
      ["hồng size M", "hong m"],
      ["đen ạ", "den"],
      ["in black please", "black"],
    ]),
  )("are read in %j", async (text, wanted) => {
    expect((await wantedIn(text)).replace(/^size ?/, "")).toBe(wanted);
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
  )("are not found in %j", async (text) => {
    expect(await wantedIn(text)).toBe("");
  });
});

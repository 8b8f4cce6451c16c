import { afterAll, describe, expect, it } from "vitest";
import type { Situation } from "../../src/domain/situation.js";
import { foldAccents } from "../../src/language/accents.js";
import { Reader } from "../../src/language/reader.js";
import { FileBackEnd } from "../../src/shop/files/file-back-end.js";
import { ShopFolder } from "../../src/shop/folder/folder.js";
import { detailsOf } from "../../src/understanding/details.js";
import { Interpreter } from "../../src/understanding/interpreter.js";
import { loadModels } from "../../src/understanding/models.js";
import { alsoBare, bothWays } from "../language/reading.js";
import { dialogsOf } from "../support/bot.js";
import { DEMO_SHOP } from "../support/scratch.js";

const { intents, lexicon } = dialogsOf();
const interpreter = new Interpreter(intents, lexicon, loadModels(dialogsOf()));
const backEnd = await FileBackEnd.open(await ShopFolder.open(DEMO_SHOP, lexicon), lexicon);
const { vocabulary } = backEnd.catalog;
const reader = new Reader(lexicon, { ...vocabulary, findOrderCodes: backEnd.codeShapes.find });
afterAll(() => backEnd.close());

function itemsIn(text: string, situation: Situation) {
  return interpreter
    .clausesOf(reader.read(text), { situation, goods: vocabulary.goods })
    .filter(({ intent }) => intent.kin === "goods" || intent.kin === "cart")
    .flatMap(({ reading }) => detailsOf(reading, lexicon).items);
}

const wantedIn = (text: string) =>
  itemsIn(text, "product")
    .flatMap(({ wanted }) => wanted.map(foldAccents))
    .join(" ");
const countsIn = (text: string) => itemsIn(text, "product").flatMap(({ count }) => count?.amount ?? []);
const positionsIn = (text: string) => itemsIn(text, "list").flatMap(({ position }) => position ?? []);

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
      ["đen size M", "den m"],
      ["đen ạ", "den"],
      ["in black please", "black"],
    ]),
  )("are read in %j", (text, wanted) => {
    expect(wantedIn(text).replace(/^(size|sz) ?/, "")).toBe(wanted);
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
  )("are not found in %j", (text) => {
    expect(wantedIn(text)).toBe("");
  });
});

describe("quantities", () => {
  it.each(
    bothWays([
      ["lấy 2 cái", [2]],
      ["cho chị ba hộp", [3]],
      ["hai áo thun", [2]],
      ["mười hai chai", [12]],
      ["hai mươi cuốn", [20]],
      ["một chục lon", [10]],
      ["2 chục cái", [20]],
      ["hai trăm cái", [200]],
      ["áo thun x3", [3]],
      ["sl 4", [4]],
      ["số lượng: 15", [15]],
      ["1 đen 2 trắng", [1, 2]],
      ["two pairs", [2]],
    ]),
  )("reads %j", (text, counts) => {
    expect(countsIn(text)).toEqual(counts);
  });

  it.each(
    alsoBare(["size 38 còn không", "38 còn không", "3 ngày rồi", "poco x6", "nặng 52kg", "giá 300k", "cái thứ 2"]),
  )("finds none in %j", (text) => {
    expect(countsIn(text)).toEqual([]);
  });
});

describe("ordinals", () => {
  it.each(
    bothWays([
      ["cái thứ 2", 1],
      ["lấy mẫu thứ ba", 2],
      ["áo thun thứ 2 giá sao", 1],
      ["cái thứ 2 còn không", 1],
      ["thứ 2 nhé", 1],
      ["mẫu số 4", 3],
      ["cái đầu tiên", 0],
      ["cái cuối", -1],
      ["the second one", 1],
    ]),
  )("reads %j", (text, index) => {
    expect(positionsIn(text)).toEqual([index]);
  });

  it.each(
    alsoBare([
      "thứ 7 shop mở cửa không",
      "giao trước thứ sáu được không",
      "nhắn lần thứ 3 rồi",
      "đặt từ thứ 2 mà chưa thấy",
    ]),
  )("finds none in %j", (text) => {
    expect(positionsIn(text)).toEqual([]);
  });
});

import { describe } from "vitest";
import { accountedFor } from "../../src/understanding/accounting.js";
import { clauseOf, intents, lexicon, testRules, writeTags } from "./notation.js";

const OWN_WORDS = ["tay", "áo", "dài", "tham khao"];
const familiar = {
  byIntent: new Map(intents.all.map(({ name }) => [name, new Set(OWN_WORDS)])),
  talk: new Set(["thiệt", "tình"]),
  subjects: new Set(["tay ao"]),
};

const accounted = (given, setting) => accountedFor(clauseOf(given), setting, familiar, lexicon);

describe("what is left unexplained", () => {
  testRules((given, setting) => accounted(given, setting).unexplained ?? "nothing", {
    "is a pair of strange words, since one is more often a slip": [
      "store_hours: có chỗ sạc pin không → sạc pin",
      "store_hours: có chỗ sạc không → nothing",
    ],
    "is not a pair that the intent's examples have": ["product_price: cho chị tham khảo giá → nothing"],
    "is not talk": ["product_price: thiệt tình giá sao → nothing"],
    "is not what is unwanted": ["product_price: không cần sạc pin, giá sao → nothing"],
    "may be familiar words that together name a subject": [
      "product_price: tay áo thì sao → tay áo",
      "product_price: dài tay thì sao → nothing",
    ],
  });
});

describe("strange words", () => {
  testRules((given, setting) => writeTags(accounted(given, setting).reading), {
    "right after goods, in a short question, are the rest of their name": [
      "product_stock: có [g kệ] úp chén không → có [g kệ úp chén] không",
    ],
  });

  testRules((given, setting) => accounted(given, setting).certainty, {
    "put a likely pleasantry in doubt, as goods do": [
      "thanks?: cảm ơn, nhớ bọc kỹ → unclear",
      "greeting?: shop ơi [g váy] → unclear",
      "thanks?: cảm ơn shop → likely",
    ],
    "make a mention of goods a remark, unless it answers the bot": [
      "mention: con mèo nhà chị cào [g váy] → unclear",
      "@which mention: con mèo nhà chị cào [g váy] → sure",
    ],
    "keep a guess out of a new cart": [
      "buy?: [n 2] cái bị sứt mẻ → unclear",
      "@cart buy?: [n 2] cái bị sứt mẻ → likely",
    ],
  });
});

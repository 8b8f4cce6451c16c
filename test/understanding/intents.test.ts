import { describe, expect, it } from "vitest";
import { IntentPicker } from "../../src/understanding/intent-picker.js";
import { Interpreter } from "../../src/understanding/interpreter.js";
import { Keywords } from "../../src/understanding/keywords.js";
import { intents, labelled, lexicon, reader, settingOf, tagged, testRules, writeTags } from "./notation.js";

const LABELS = intents.all.map(({ name }) => name);
const keywords = new Keywords(intents.all, lexicon);

/** Models whose classifier gives these rankings in turn, each as `buy 0.5, mention 0.2`. The rest goes to no intent. */
function modelsRanking(rankings: string[], labels = LABELS) {
  const scores = () => {
    const given = Object.fromEntries(
      rankings
        .shift()
        .split(", ")
        .map((each) => each.split(" ")),
    );
    const chances = labels.map((label) => Number(given[label] ?? 0));
    return Float64Array.from([...chances, chances.reduce((rest, chance) => rest - chance, 1)], Math.log);
  };
  return {
    classifier: { data: { labels: [...labels, "none"] }, scores },
    thresholds: { ask: 0.4, answer: 0.6, act: 0.85 },
    // A cut weighs just its odds.
    cutWeights: [0, 4],
    familiar: { byIntent: new Map(), talk: new Set(), subjects: new Set() },
  };
}

function pick(given, setting = settingOf(), labels = LABELS) {
  const [ranking, words] = given.split(": ");
  return new IntentPicker(intents, keywords, modelsRanking([ranking], labels)).pick(tagged(words), setting);
}

const nameOf = ({ intent, certainty }) => (certainty === "unclear" ? "unclear" : intent.name);
const picked = (given, setting) => nameOf(pick(given, setting));

describe("keywords", () => {
  testRules(
    (given) =>
      keywords
        .find(tagged(given))
        .map(({ name }) => name)
        .join(),
    {
      "a longer one hides those inside it": ["phí hủy bao nhiêu → cancel_policy"],
      "a name hides all": ["[g giá đỡ] còn không → product_stock"],
    },
  );

  it("decide for an intent that has no examples", () => {
    const learnt = LABELS.filter((name) => name !== "instalments");

    expect(pick("payment_methods 0.9: có trả góp không", settingOf(), learnt).intent.name).toBe("instalments");
  });
});

describe("in a ranking", () => {
  testRules(picked, {
    "doubt among kin is no doubt": [
      "product_price 0.45, product_variants 0.35: bên mình để sao → product_price",
      "product_price 0.45, store_hours 0.35: bên mình để sao → unclear",
    ],
    "a keyword settles a close race among kin": [
      "deposit 0.5, invoice 0.3: có xuất hóa đơn không → invoice",
      "deposit 0.8, invoice 0.1: cọc xong có hóa đơn không → deposit",
    ],
    "staff who are not wanted are not called": [
      "talk_to_human 0.7, store_hours 0.25: không cần gặp nhân viên, mấy giờ mở cửa → store_hours",
    ],
    "a word of danger decides, unless the classifier is sure that there is none": [
      "product_details 0.7: cắm vô là nó bốc khói → safety_incident",
      "damaged_item 0.95: máy mới nhận đã bốc khói → safety_incident",
      "product_details 0.95: nướng có bốc khói không → product_details",
    ],
    "letting go opens no request on an order": [
      "cancel_order 0.6, never_mind 0.3: thôi không mua nữa → never_mind",
      "cancel_order 0.9, never_mind 0.05: thôi không mua nữa → cancel_order",
    ],
  });

  it.each([
    ["missing_item 0.7, wrong_item 0.2: mở ra thấy kỳ kỳ", true],
    ["missing_item 0.7, wrong_item 0.2: shop gửi thiếu rồi", false],
  ])("a trouble is named only surely or by its keyword: %s", (given, isHazy) => {
    expect(pick(given).isHazy).toBe(isHazy);
  });
});

describe("a low chance is enough", () => {
  testRules(picked, {
    "for what the customer can put right": [
      "order_status 0.5: hàng mình sao rồi → order_status",
      "store_hours 0.5: trưa ghé được không → unclear",
    ],
    "for more goods in a cart, but not to open one, nor when put as a question": [
      "@cart buy 0.5: [n 2] cái [o kem] → buy",
      "buy 0.5: [n 2] cái [o kem] → unclear",
      "@cart buy 0.5: [n 2] cái [o kem] thì sao → unclear",
    ],
    "for an attribute, which is declined if it is not found": [
      "product_details 0.5: có [a túi trong] không → product_details",
    ],
    "for a question that only leads to which product": [
      "product_stock 0.5: còn không shop → product_stock",
      "@answered product_stock 0.5: còn không shop → unclear",
    ],
    "for a pleasantry that is brief, or said beside a cart": [
      "thanks 0.5: dễ thương ghê → thanks",
      "@cart thanks 0.5: bên mình nói chuyện dễ thương ghê → thanks",
      "thanks 0.5: bên mình nói chuyện dễ thương ghê → unclear",
    ],
  });
});

describe("a fair chance is not enough", () => {
  testRules(picked, {
    "to recite to someone who asked nothing": [
      "membership 0.7: hồi đó chị hay ghé tiệm mình mua đồ cho tụi nhỏ → unclear",
      "membership 0.7: chị hay ghé tiệm mình mua đồ thì có được gì không → membership",
      "@cart change_item 0.7: cái [g váy] hồi nãy đó em đổi nó qua [o L] → change_item",
    ],
  });

  it("to answer a long story that asks nothing", () => {
    const story = `tuần trước nhà chị đi đám cưới đứa cháu ở dưới quê, cả nhà ai cũng khen cái đầm chị mặc, về tới nơi
      thì trời đổ mưa, chị phải đứng trú trước tiệm cả tiếng, lúc đó tiệm đóng cửa mất tiêu`;

    expect(picked(`store_hours 0.9: ${story}`)).toBe("unclear");
  });
});

describe("rather than ask what was meant, the bot takes", () => {
  testRules(picked, {
    "a person, small talk or named goods that are asked for in so many words": [
      "store_contact 0.4, talk_to_human 0.3: cho gặp quản lý → talk_to_human",
      "voucher 0.4, out_of_scope 0.3: giá vàng bữa nay → out_of_scope",
      "shop_services 0.4, product_stock 0.3: có bán [g dù] không → product_stock",
    ],
    "a question on the shop that has its keyword": [
      "store_hours 0.45, shop_services 0.3: mùng hai có mở cửa không → store_hours",
      "store_hours 0.45, shop_services 0.3: mình tưởng mở cửa rồi → unclear",
    ],
    "the one of two twins that serves both": [
      "return_policy 0.38, exchange_request 0.3: mặc hơi chật thì sao → exchange_request",
      "@order delivery_time 0.38, order_status 0.3: chừng nào tới → delivery_time",
      "delivery_time 0.38, order_status 0.3: chừng nào tới → unclear",
    ],
    "a place as the question that its keyword names, or else as the last one again": [
      "shipping_fee 0.4: cước đi [place Huế] → shipping_fee",
      "@answered shipping_fee 0.4: [place Huế] thì sao → mention",
    ],
    "goods as only named, outside a purchase": [
      "buy 0.35, product_stock 0.3: [g váy] [o kem] nha shop → mention",
      "shop_services 0.3: [g váy] thì sao → mention",
      "@cart shop_services 0.3: [g váy] thì sao → unclear",
    ],
  });
});

describe("an intent gives way to its twin", () => {
  testRules(picked, {
    "beside an order's code": ["delivery_time 0.9: DH10234 bao lâu tới → order_status"],
    "beside a cart": ["@cart exchange_request 0.9: đổi size [o L] → change_item"],
    "when it is negated": ["cancel_order 0.9: đừng hủy nha → keep_order"],
    "when it is only supposed": ["damaged_item 0.9: nếu bị rách thì sao → return_policy"],
    "when it is only asked about": [
      "cancel_order 0.9: DH10234 hủy được không → can_cancel",
      "cancel_order 0.9: hủy giúp DH10234 được không → cancel_order",
    ],
    "when it names the shop's goods": ["out_of_scope 0.9: cách nấu [g gạo tám] → product_details"],
    "when thanks come with a choice": ["@product thanks 0.7: [o kem] nha, cảm ơn em → mention"],
  });

  it("when it is not sure, and has a safer one", ({ onTestFinished }) => {
    intents.teach({ gift_wrap: { about: "gift wrap", agent: "support", safer: "other_question" } });
    onTestFinished(() => intents.teach({}));
    const meant = (given) => pick(given, settingOf(), ["gift_wrap"]).intent.name;

    expect(meant("gift_wrap 0.7: có bọc giấy không")).toBe("other_question");
    expect(meant("gift_wrap 0.9: có bọc giấy không")).toBe("gift_wrap");
  });
});

describe("a message that may be cut in two", () => {
  /** `whole` is its ranking uncut, and `odds` are the tagger's log odds of the cut. */
  function clausesOf(given, whole, odds) {
    const [[first, left], [second, right]] = given.split(" | ").map((part) => part.split(": "));
    const { reading, labels } = labelled(`${left} ${right}`);
    const cutAt = tagged(left).words.length;
    const tagger = { read: () => ({ labels, odds: labels.map((_, at) => (at === cutAt ? odds : -Infinity)) }) };
    const interpreter = new Interpreter(intents, lexicon, { ...modelsRanking([whole, first, second]), tagger });
    return interpreter.clausesOf(reading, settingOf()).map(nameOf).join(" | ");
  }

  describe("against the tagger's odds", () => {
    testRules((given) => clausesOf(given, "store_hours 0.9", -6), {
      "is cut at a comma between two sure requests in their own words": [
        "store_hours 0.9: mấy giờ mở cửa, | invoice 0.9: có hóa đơn không → store_hours | invoice",
        "store_hours 0.9: mấy giờ mở cửa, | invoice 0.7: có hóa đơn không → store_hours",
      ],
    });
  });

  describe("with the tagger's odds", () => {
    testRules((given) => clausesOf(given, "shop_services 0.9", 2), {
      "is not cut through a keyword": ["buy 0.9: shop có gói | product_advice 0.9: quà không → shop_services"],
      "keeps the tail of a question on a service": [
        "shop_services 0.9: có lắp đặt không, | shipping_fee 0.9: tốn bao nhiêu → shop_services",
        "shop_services 0.9: có lắp đặt không, | shipping_fee 0.9: phí ship bao nhiêu → shop_services | shipping_fee",
        "shop_services 0.9: có lắp đặt không, | delivery_time 0.9: bữa nào giao → shop_services | delivery_time",
      ],
      "loses a part that only tells of the customer, unless the answer depends on it": [
        "product_advice 0.9: chị đang xài cái cũ, chưa hư gì | product_price 0.9: [g loa] giá sao → product_price",
        "size_advice 0.9: con gái chị nặng [body 45kg], | product_stock 0.9: còn [g váy] không → size_advice | product_stock",
      ],
      "is taken whole if one part is unclear and neither is sure": [
        "store_hours 0.7: chiều ghé tiệm | deposit 0.3: lên lai luôn được không → shop_services",
      ],
      "loses a doubtful part that asks nothing, unless that has a code": [
        "membership 0.3: chị mới đi làm về, | store_hours 0.9: tiệm còn mở không → store_hours",
        "give_proof 0.5: DH10234 nè, | order_status 0.9: hàng đi chưa → give_proof | order_status",
      ],
      "loses an unclear part that only asks the same again": [
        "store_hours 0.9: tối có mở không, | store_hours 0.3: ghé trễ được không → store_hours",
        "order_status 0.9: hàng đi chưa, | delivery_time 0.3: mai có không → order_status",
        "order_status 0.9: hàng đi chưa, | store_hours 0.3: mai có không → order_status | unclear",
      ],
    });

    it("leaves out a story that follows a question on goods, though it is not cut there", () => {
      const { reading, labels } = labelled("[g loa] giá sao, nhà chị đang xài [g tivi sony]");
      const models = modelsRanking(["product_price 0.9", "product_price 0.9"]);
      const interpreter = new Interpreter(intents, lexicon, {
        ...models,
        tagger: { read: () => ({ labels, odds: [] }) },
      });

      expect(interpreter.clausesOf(reading, settingOf()).map(({ reading }) => writeTags(reading))).toEqual([
        "[g loa] giá sao, ",
      ]);
    });

    it("is one thing if it is an emergency", () => {
      const given = "safety_incident 0.9: máy bốc khói, | warranty_policy 0.9: bảo hành kiểu gì đây";

      expect(clausesOf(given, "safety_incident 0.9", 2)).toBe("safety_incident");
    });
  });
});

describe("a text that is searched for urgent matters", () => {
  const tagger = { read: ({ words }) => ({ labels: words.map(() => 0), odds: [] }) };
  const urgentIn = (text, models, situation) =>
    new Interpreter(intents, lexicon, { ...models, tagger })
      .urgentIn(reader.read(text), settingOf(situation))
      .map(({ name }) => name);

  it("needs only a keyword, though other talk outweighs it", () => {
    const models = modelsRanking(["product_price 0.95"]);

    expect(urgentIn("cái cũ bị chập cháy, cái mới giá sao", models)).toEqual(["safety_incident"]);
  });

  it("is not made urgent by earlier talk of trouble", () => {
    const scores = (features) => {
      const ranking = features.flat().includes("in:afterSale") ? "complaint 0.9" : "thanks 0.9";
      return modelsRanking([ranking]).classifier.scores();
    };
    const models = modelsRanking([]);

    expect(urgentIn("hết nói nổi luôn", { ...models, classifier: { ...models.classifier, scores } }, "order")).toEqual(
      [],
    );
  });
});

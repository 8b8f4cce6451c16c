import { describe, expect, it } from "vitest";
import { Reader } from "../../src/language/reader.js";
import { loadProfile } from "../../src/shop/profile.js";
import { dialogsOf } from "../support/bot.js";
import { scratchDir } from "../support/scratch.js";

const reader = new Reader(dialogsOf().lexicon);
const SHOP = `name: Tiệm Thử
hotline: 0909 555 000
hours: 9h - 21h
address: 1 đường Thử
returnDays: 7
shipping: { zones: [{ fee: 30000, days: 2-3 }] }
`;
const load = (more: string) => loadProfile(scratchDir({ "shop.yaml": SHOP + more }), reader);

describe("promotions in shop.yaml", () => {
  it("are read as an owner writes them", () => {
    const { promotions } = load(`promotions:
  - { code: TET-27, percent: 15%, cap: 100k, minimum: "1,5 triệu", starts: 01/02/2027, ends: 2027-02-10 }
  - { code: shipre, freeDelivery: có, oncePerCustomer: true, offer: never, cap: }
`);
    expect(promotions).toMatchObject([
      { percent: 15, cap: 100_000, minimum: 1_500_000, starts: "2027-02-01", ends: "2027-02-10", offer: "asked" },
      { code: "shipre", freeDelivery: true, oncePerCustomer: true, offer: "never" },
    ]);
    expect(load("promotions:\n").promotions).toEqual([]);
  });

  it.each([
    ["promotions: [{ code: ABC }]", "promotions.0: cần đúng một"],
    ["promotions: [{ code: ABC, percent: 10, amount: 20000 }]", "promotions.0: cần đúng một"],
    ["promotions: [{ code: ABC, percent: 120 }]", "promotions.0.percent"],
    ["promotions: [{ code: ABC, amount: 30 }]", "promotions.0.amount"],
    ["promotions: [{ code: ABC, amount: 30000, cap: 20000 }]", "promotions.0.cap"],
    ["promotions: [{ code: ABC, percent: 10, cap: 0 }]", "promotions.0.cap"],
    ["promotions: [{ code: ABC, percent: 10, min: 200000 }]", "min"],
    ["promotions: [{ code: ABC, percent: 10, ends: 31/02/2027 }]", "promotions.0.ends"],
    ["promotions: [{ code: ABC, percent: 10, starts: 02/03/2027, ends: 01/03/2027 }]", "promotions.0.ends"],
    ["promotions: [{ code: GIẢM 10, percent: 10 }]", "promotions.0.code"],
    ["promotions: [{ code: 2027, percent: 10 }]", "promotions.0.code"],
    ["promotions: [{ code: A-10, percent: 10 }, { code: a10, percent: 5 }]", "promotions.1.code: trùng"],
    ["promotion: [{ code: ABC, percent: 10 }]", "có lẽ là promotions"],
    ["codLimit: 5tr", "codLimit: đơn vượt mức này phải chuyển khoản"],
  ])("%s is refused with its line", (written, problem) => {
    expect(() => load(written)).toThrow(new RegExp(`dòng 7: .*${problem}`));
  });
});

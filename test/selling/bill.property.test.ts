import fc from "fast-check";
import { expect, it } from "vitest";
import { billFor, methodFor } from "../../src/shop/bill.js";

const TODAY = "2027-03-15";
const dong = (most: number) => fc.integer({ min: 2, max: most / 500 }).map((steps) => steps * 500);
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const day = maybe(fc.constantFrom("2027-03-14", TODAY, "2027-03-16"));
const gift = fc.oneof(
  fc.record({ percent: fc.integer({ min: 1, max: 100 }), cap: maybe(dong(200_000)) }),
  fc.record({ amount: dong(400_000) }),
  fc.record({ freeDelivery: fc.constant(true), cap: maybe(dong(40_000)) }),
);
const terms = fc.record({ minimum: maybe(dong(900_000)), starts: day, ends: day, oncePerCustomer: fc.boolean() });
const promotions = fc
  .array(fc.tuple(gift, terms), { maxLength: 4 })
  .map((all) => all.map(([given, its], at) => ({ code: `CODE${at}`, ...given, ...its })));
const codes = fc.subarray(["CODE0", "CODE1", "CODE2", "CODE3"]);
const sale = fc
  .record({
    promotions,
    spent: codes,
    earned: codes,
    goods: dong(1_200_000),
    fee: dong(60_000),
    freeFrom: maybe(dong(900_000)),
    edge: maybe(fc.constantFrom(-1, 0)),
  })
  .map((each) => ({
    ...each,
    goods: each.edge === undefined ? each.goods : (each.promotions[0]?.minimum ?? each.goods) + each.edge,
  }));

it("takes off what the best code that its rules allow is worth, and nothing else", () => {
  const seen = new Set();
  fc.assert(
    fc.property(sale, ({ promotions, spent, earned, goods, fee: zoneFee, freeFrom }) => {
      const zone = { fee: zoneFee, days: "2" };
      const bill = billFor({ shipping: { freeFrom, zones: [zone] } }, goods, zone, {
        promotions,
        spent,
        earned,
        today: TODAY,
      });

      const fee = freeFrom !== undefined && goods >= freeFrom ? 0 : zoneFee;
      const worths = promotions.map(({ code, percent, amount, cap, minimum, starts, ends, oncePerCustomer }) => {
        if (starts === "2027-03-16" || (ends === "2027-03-14" && !earned.includes(code))) return 0;
        if ((oncePerCustomer && spent.includes(code)) || (minimum && goods < minimum)) return 0;
        if (amount) return Math.min(amount, goods);
        const whole = percent ? Number((BigInt(goods) * BigInt(percent)) / 100n) : fee;
        return cap && whole > cap ? cap : whole;
      });
      const best = Math.max(0, ...worths);
      const at = promotions.findIndex(({ code }) => code === bill.promotion?.code);

      expect(bill).toMatchObject({ goods, fee, total: goods + fee - best });
      expect([bill.promotion?.off, worths[at]]).toEqual(best > 0 ? [best, best] : [undefined, undefined]);
      expect(Number.isInteger(bill.total) && bill.total >= 0).toBe(true);
      seen.add(["percent", "amount", "freeDelivery"].find((kind) => promotions[at]?.[kind]) ?? "none");
    }),
    { seed: 2027, numRuns: 3000 },
  );
  expect([...seen].sort()).toEqual(["amount", "freeDelivery", "none", "percent"]);
});

it("takes cash on delivery up to the limit, and not a đồng past it", () => {
  const profile = { bank: { bin: "970436", account: "1", holder: "A" }, codLimit: 2_000_000 };
  expect([2_000_000, 2_000_001].map((total) => methodFor(profile, total))).toEqual(["cod", "bank_transfer"]);
  expect(methodFor(profile, 1000, "bank_transfer")).toBe("bank_transfer");
});

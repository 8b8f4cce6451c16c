import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rewriteYaml, yamlValuesOf } from "../../src/staff/setup/yaml-edit.js";
import { markdownOf, parsePage } from "../../web/console/pages/shop/files/page-text.js";
import { hoursOf } from "../../web/console/pages/shop/forms/week.js";
import { demoText } from "../support/tables.js";
import { PROFILE } from "./support.js";

describe("editing shop.yaml", () => {
  it("changes only the lines of what was changed", () => {
    const text = demoText("shop.yaml");
    const values = yamlValuesOf(text);
    values.shipping.zones[1].fee = "26000";
    expect(rewriteYaml(text, values)).toBe(text.replace("fee: 25000", "fee: 26000"));
  });

  it("keeps each zone's comment with it when another is put between", () => {
    const values = yamlValuesOf(PROFILE);
    values.shipping.zones.splice(1, 0, { fee: "25000", days: "2", provinces: ["Huế"] });
    expect(rewriteYaml(PROFILE, values)).toMatch(/provinces: \[Huế\]\n +# Xa\n +- \{fee: 35000/);
  });

  it("reads back any text as it was given, in the place that it was given for", () => {
    const text = fc.string({ unit: fc.constantFrom(..."a0 :#-[]{}&*!|>'\"%@,?~đ") });
    fc.assert(
      fc.property(text, text, (name, fee) => {
        const values = yamlValuesOf(PROFILE);
        Object.assign(values, { name, noReturns: [name] }).shipping.zones[0].fee = fee;
        expect(yamlValuesOf(rewriteYaml(PROFILE, values))).toEqual(values);
      }),
    );
  });
});

describe("the forms", () => {
  it("give back a page that was opened and saved as it was", () => {
    const page = `---\ntitle: Đổi\n---\n\n${demoText("policies/chon-size.md")}`;
    expect(markdownOf(parsePage(page))).toBe(page);
  });

  it("write a week in as few lines as it has kinds of day", () => {
    const [day, late] = [[["08:00", "17:00"]], [["18:00", "00:00"]]];
    expect(hoursOf([day, day, day, [], day, late, []])).toEqual({
      "mon-wed": "08:00-17:00",
      fri: "08:00-17:00",
      sat: "18:00-24:00",
    });
  });
});

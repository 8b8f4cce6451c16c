import { describe, expect, it } from "vitest";
import { chartsIn } from "../../src/shop/sizes/charts.js";
import { readMeasures } from "../../src/shop/sizes/measures.js";
import { SizeWording } from "../../src/shop/sizes/wording.js";
import { bothWays, lexicon } from "../language/reading.js";

// Every message and chart here is made up and model-written.

const wording = SizeWording.of(lexicon);

describe("measures as typed", () => {
  it.each(
    bothWays<[Record<string, number>]>([
      ["m58 46 ký", { height: 158, weight: 46 }],
      ["1m7", { height: 170 }],
      ["1 m 62, 57kg", { height: 162, weight: 57 }],
      ["mét 6 nặng tầm 51", { height: 160, weight: 51 }],
      ["cao 157 nặng 49,5", { height: 157, weight: 49.5 }],
      ["1 64 61 cân", { height: 164, weight: 61 }],
      ["1,72m 68kg", { height: 172, weight: 68 }],
      ["168cm", { height: 168 }],
      ["lấy 1 56kg", { weight: 56 }],
      ["cao 1m61 cao 59kg", { height: 161, weight: 59 }],
      ["eo66 mông94", { waist: 66, hips: 94 }],
      ["vòng 1 88 vòng 2 71", { bust: 88, waist: 71 }],
      ["86-64-91", { bust: 86, waist: 64, hips: 91 }],
      ["bé 4 tuổi 16kg", { age: 48, weight: 16 }],
      ["2 tuổi rưỡi", { age: 30 }],
      ["1 tuổi 3 tháng", { age: 15 }],
      ["bé 9 tháng tuổi cao 72", { age: 9, height: 72 }],
      ["chân dài 24,5cm", { foot: 24.5 }],
      ["chu vi ngón tay 54mm", { finger: 5.4 }],
      ["I'm 5'6 and 130 lbs", { height: 168, weight: 58.97 }],
      ["50kg; 1m6 54kg", { height: 160, weight: 54 }],
      ["gót cao 7cm, dài 90cm", {}],
    ]),
  )("reads %s", (text, known) => {
    expect(readMeasures(text, wording).known).toEqual(known);
  });
});

describe("charts in pages", () => {
  const chartsOf = (markdown: string): string[] =>
    chartsIn([{ title: "Hướng dẫn", markdown }], wording).map(({ rows }) =>
      rows
        .map(({ names, fits }) =>
          [names.join("="), ...Object.entries(fits).map(([of, { min, max }]) => `${of} ${min}-${max}`)].join(" "),
        )
        .join(", "),
    );

  it("reads a size that follows a word for wearing it", () =>
    expect(chartsOf("16cm mang 26 / 17cm mang 28")).toEqual(["26 length 16-16, 28 length 17-17"]));

  it.each([
    [
      "|Cỡ|Nặng (kg)|Cao|\n|-|-|-|\n|S|41 – 46|1m48-1m55|\n|M|47 – 53|1m55-1m6|",
      "S weight 41-46 height 148-155, M weight 47-53 height 155-160",
    ],
    [
      "| Size | S | M |\n|---|---|---|\n| Cân nặng | 41-46 | 47-53 |\n| Dài áo | 60 | 62 |",
      "S weight 41-46, M weight 47-53",
    ],
    ["| Size | 37 | 38 |\n|---|---|---|\n| Dài chân (cm) | 23,5 | 24 |", "37 foot 23.5-23.5, 38 foot 24-24"],
    [
      "| Size | Số miếng | Cân nặng |\n|-|-|-|\n| NB | 70 | < 5kg |\n| XL | 44 | trên 12kg |",
      "NB weight 0-5, XL weight 12-Infinity",
    ],
    ["| Ni | Chu vi (mm) |\n|-|-|\n| 10 | 50 |\n| 12 | 52 |", "10 finger 5-5, 12 finger 5.2-5.2"],
    [
      "| Size | Cân nặng |\n|-|-|\n| 3-6M | 5-7kg |\n| 2T | 11-13kg |",
      "3-6M weight 5-7 age 3-6, 2T weight 11-13 age 24-24",
    ],
    [
      "- **Size S**: từ 41 đến 46 ký, eo 62-65\n- **Size M**: 47kg - 53kg",
      "S weight 41-46 waist 62-65, M weight 47-53",
    ],
    [
      "Size S:\n- Cân nặng: 41-46kg\n- Eo: 62-65cm\n\nSize M:\n- Cân nặng: 47-53kg",
      "S waist 62-65 weight 41-46, M weight 47-53",
    ],
    ["Dưới 46kg chọn size S, 47-53kg chọn size M.", "S weight 0-46, M weight 47-53"],
    ["Chọn size theo vòng eo: 28 70-73cm, 29 74-77cm.", "28 waist 70-73, 29 waist 74-77"],
    ["Size 1: 8-10kg | Size 2: 10-12kg", "1 weight 8-10, 2 weight 10-12"],
    ["Đồ free size hợp với 44-57kg. Người mẫu 48kg mặc size S.", "free size weight 44-57"],
  ])("reads %j", (markdown, chart) => {
    expect(chartsOf(markdown)).toEqual([chart]);
  });

  it.each([
    "| Khối lượng | Phí |\n|-|-|\n| 0-2kg | 20.000đ |\n| 2-5kg | 35.000đ |",
    "Phụ phí:\n- 1: kiện 5-10kg\n- 2: kiện 10-20kg",
    "Có size S, M và L, mặc vừa 40-62kg. Size XL vừa 63-70kg.",
    "Đổi size M sang L trong 7 ngày. Kiện trên 5kg tính thêm phí.",
  ])("finds none in %j", (markdown) => {
    expect(chartsOf(markdown)).toEqual([]);
  });
});

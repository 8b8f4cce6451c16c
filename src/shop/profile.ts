import { join } from "node:path";
import { z } from "zod";
import { readYaml } from "../dialogs/yaml-file.js";
import { foldAccents } from "../language/accents.js";
import type { Reader } from "../language/reader.js";
import { entityOf } from "../language/spans.js";
import { FOR_OWNERS } from "./files/problems.js";
import { FILE_KEYS, fileSettingsSchema } from "./files/settings.js";
import { dongAmount, orNone, requiredText, unquotedText } from "./profile-fields.js";
import { promotionsSchema } from "./promotions.js";
import { staffingSchema } from "./staffing.js";

const withoutUnit = unquotedText.overwrite((value) => value.replace(/ ?(ngày|days?)$/i, ""));

/** The values that `tongdai init` asks for one by one. */
export const profileValues = {
  text: requiredText,
  dong: dongAmount,
  returnDays: withoutUnit.regex(/^\d{1,4}$/, "phải là số ngày, ví dụ 7").transform(Number),
  days: withoutUnit.regex(/^\d+( ?[-–] ?\d+)?$/, 'phải là số ngày hoặc một khoảng, ví dụ "2-3"'),
  account: unquotedText
    .overwrite((value) => value.replace(/[ .-]/g, ""))
    .regex(/^[a-z\d]{1,19}$/i, "phải là số tài khoản, chỉ gồm chữ số và chữ cái"),
};

/** A YAML list, or its items on one line with commas between. */
const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (typeof value === "string" ? value.split(/[,;]/) : value), z.array(item));

/**
 * Other parts of the bot read keys of their own here, so unknown ones are allowed. One that is nearly a known key is not:
 * a misspelt `freeFrom` would silently end free delivery. Nor is one that belongs `elsewhere`.
 */
function openObject<Shape extends z.ZodRawShape>(shape: Shape, elsewhere: [key: string, home: string][]) {
  const stem = (key: string): string => foldAccents(key).replace(/[^a-z]|s$/g, "");
  const homes = new Map(elsewhere.map(([key, home]) => [stem(key), home]));
  return z.preprocess((value, context) => {
    for (const key of typeof value === "object" && value ? Object.keys(value) : []) {
      const meant = Object.keys(shape).find((known) => stem(known) === stem(key));
      const home = meant ? undefined : homes.get(stem(key));
      const report = (message: string): void => context.addIssue({ code: "custom", path: [key], message });
      if (meant && meant !== key) report(`có lẽ là ${meant}; hãy sửa lại cho đúng`);
      if (home) report(`đặt sai chỗ nên không có tác dụng; có lẽ là ${home}, hãy chuyển nó vào đó`);
    }
    return value;
  }, z.object(shape));
}

const count = unquotedText.regex(/^\d{1,6}$/, "phải là một số, ví dụ 10").transform(Number);

/** How long a purchase that staff have not confirmed keeps its goods, and how much one customer may keep so. */
const holdsSchema = z
  .strictObject({ hours: count.default(24), mostItems: count.default(20), mostValue: dongAmount.default(60_000_000) })
  .prefault({});

export function provinceSchema(reader: Reader) {
  return requiredText.transform((name, context) => {
    const place = entityOf(reader.read(name), "place");
    if (place && !/[,;]/.test(name)) return { name: place.name, province: place.province };
    context.addIssue(`"${name}" không phải tên một tỉnh thành của Việt Nam; hãy xem lại chính tả`);
    return z.NEVER;
  });
}

function zonesSchema(reader: Reader) {
  const zone = z.strictObject({
    name: z.string().optional(),
    fee: dongAmount,
    days: profileValues.days,
    /** A zone without provinces is everywhere else. */
    provinces: orNone(listOf(provinceSchema(reader)).optional()),
  });
  return z
    .array(zone)
    .min(1, "cần ít nhất một vùng giao hàng")
    .superRefine((zones, context) => {
      const zoneOf = new Map<string, number>();
      zones.forEach(({ provinces = [{ name: "các tỉnh còn lại" }] }, at) => {
        for (const { name } of provinces) {
          const message = `${name} đã thuộc một vùng phía trên, không rõ tính phí nào; hãy giữ một nơi`;
          if ((zoneOf.get(name) ?? at) !== at) context.addIssue({ code: "custom", path: [at], message });
          zoneOf.set(name, at);
        }
      });
    });
}

export function profileSchema(reader: Reader) {
  const outermost = [
    "returnDays",
    "noReturns",
    "hotline",
    "bank",
    "files",
    "staff",
    "holds",
    "promotions",
    "codLimit",
  ].map((key): [string, string] => [key, `${key} ở sát lề trái`]);
  const bank = openObject(
    {
      bin: unquotedText.regex(/^\d{6}$/, "phải là mã BIN sáu chữ số của ngân hàng, ví dụ 970436"),
      account: profileValues.account,
      holder: requiredText,
    },
    outermost,
  );
  const shape = {
    name: requiredText,
    hotline: requiredText,
    hours: requiredText,
    address: requiredText,
    bank: orNone(bank.optional()),
    returnDays: profileValues.returnDays,
    /** Categories, product names or SKUs that cannot be returned. */
    noReturns: orNone(listOf(requiredText).default([])),
    shipping: openObject({ freeFrom: orNone(dongAmount.optional()), zones: zonesSchema(reader) }, [
      ...outermost,
      ...FILE_KEYS,
    ]),
    /** The largest total that may be paid on delivery. */
    codLimit: orNone(dongAmount.optional()),
    promotions: orNone(promotionsSchema),
    staff: orNone(staffingSchema),
    holds: orNone(holdsSchema),
    files: orNone(fileSettingsSchema),
    /** For sample data: order dates are moved so that this day is today. */
    sampleDate: orNone(z.iso.date("phải là một ngày, ví dụ 2027-01-31").optional()),
  };
  return openObject(shape, [["freeFrom", "shipping.freeFrom"], ["zones", "shipping.zones"], ...FILE_KEYS]).refine(
    ({ codLimit, bank }) => codLimit === undefined || bank,
    {
      path: ["codLimit"],
      message: "đơn vượt mức này phải chuyển khoản; hãy thêm tài khoản vào bank, hoặc bỏ dòng này",
    },
  );
}

export type ShopProfile = z.output<ReturnType<typeof profileSchema>>;

export const profilePath = (shopDir: string): string => join(shopDir, "shop.yaml");

export function loadProfile(shopDir: string, reader: Reader): ShopProfile {
  return readYaml(profilePath(shopDir), profileSchema(reader), FOR_OWNERS);
}

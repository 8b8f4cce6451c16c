import { join } from "node:path";
import { z } from "zod";
import { readYaml } from "../dialogs/yaml-file.js";
import type { Reader } from "../language/reader.js";
import { entityOf } from "../language/spans.js";

const text = z.string().trim().min(1, "is empty; fill it in");
const wholeNumber = z.string().regex(/^\d+$/, "must be a whole number, such as 7").transform(Number);
const dong = z
  .string()
  .regex(/^(\d+|\d{1,3}([., ]\d{3})+) ?(đ|₫|vn[dđ])?$/i, "must be an amount in đồng, such as 30000")
  .transform((written) => Number(written.replace(/\D/g, "")));

function profileSchema(reader: Reader) {
  const province = text.transform((name, context) => {
    const place = entityOf(reader.read(name), "place");
    if (place) return { name: place.name, province: place.province };
    context.addIssue(`"${name}" is not a province of Vietnam; check its spelling`);
    return z.NEVER;
  });
  const zone = z.object({
    fee: dong,
    days: z.string().regex(/^\d+( ?[-–] ?\d+)?$/, 'must be a number of days or a range, such as "2-3"'),
    /** A zone without provinces is everywhere else. */
    provinces: z.array(province).optional(),
  });
  return z.object({
    name: text,
    hotline: text,
    hours: text,
    address: text,
    bank: z
      .object({
        bin: z.string().regex(/^\d{6}$/, "must be the bank's six-digit BIN, such as 970436"),
        account: text,
        holder: text,
      })
      .optional(),
    returnDays: wholeNumber,
    /** Categories, product names or SKUs that cannot be returned. */
    noReturns: z.array(text).default([]),
    shipping: z.object({ freeFrom: dong.optional(), zones: z.array(zone).min(1, "needs at least one zone") }),
    /** For sample data: order dates are moved so that this day is today. */
    sampleDate: z.iso.date("must be a day, such as 2027-01-31").optional(),
  });
}

export type ShopProfile = z.output<ReturnType<typeof profileSchema>>;

export function loadProfile(shopDir: string, reader: Reader): ShopProfile {
  return readYaml(join(shopDir, "shop.yaml"), profileSchema(reader));
}

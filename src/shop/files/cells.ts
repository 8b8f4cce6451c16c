import { z } from "zod";

export const filled = z.string().min(1, "is empty; fill it in");
export const optional = z.string().transform((text) => text || undefined);

export const amount = z
  .string()
  .regex(/^-?(\d+|\d{1,3}([., ]\d{3})+) ?(đ|₫)?$/, "must be a whole number, such as 259000")
  .transform((written) => Number(written.replace(/[^\d-]/g, "")));

export const day = z
  .string()
  .transform((written) => written.slice(0, 10))
  .pipe(z.iso.date("must be a day, such as 2027-01-31"));

export const oneOf = <Name extends string>(names: Name[]): z.ZodType<Name, string> =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(names, `must be one of ${names.join(", ")}`));

import { z } from "zod";

export const shortText = z.string().trim().max(300);

/** Models write `null` as readily as they leave an argument out. */
export const optionalAmount = z.number().min(0).nullish();

export const noArguments = z.strictObject({});

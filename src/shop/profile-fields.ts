// The kinds of value that shop.yaml is made of.
import { z } from "zod";
import { money, tidy, UnreadableCell } from "./files/cells.js";

/** Word processors curl the quotes, which YAML then keeps as part of the value. */
export const unquotedText = z.string().overwrite((value) => tidy(value).replace(/^[“‘](.*)[”’]$/, "$1"));
export const requiredText = unquotedText.min(1, "đang trống; hãy điền vào");

export const dongAmount = requiredText.transform((value, context) => {
  const amount = money(value);
  if (amount instanceof UnreadableCell) context.addIssue(`"${value}" ${amount.reason}`);
  else if (amount > 0 && amount < 1000) context.addIssue(`"${value}" nhỏ hơn 1.000đ; hãy ghi đủ số, ví dụ 30000`);
  else return amount;
  return z.NEVER;
});

/** A key with nothing after it is as good as none. */
const NO_VALUE: unknown[] = [null, "", "~", "null"];
export const orNone = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (NO_VALUE.includes(value) ? undefined : value), schema);

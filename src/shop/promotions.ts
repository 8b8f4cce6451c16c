import { z } from "zod";
import { codeKey } from "../domain/order.js";
import { UnreadableCell } from "./files/cells.js";
import { DayReader } from "./files/days.js";
import { dongAmount, orNone, requiredText, unquotedText } from "./profile-fields.js";

const MOST_PROMOTIONS = 200;

const someDong = dongAmount.refine((amount) => amount > 0, "phải lớn hơn 0; không cần thì hãy bỏ dòng này");

const percent = unquotedText
  .overwrite((value) => value.replace(/ ?%$/, ""))
  .regex(/^([1-9]\d?|100)$/, "phải là số phần trăm từ 1 đến 100, ví dụ 10")
  .transform(Number);

const day = requiredText.transform((value, context) => {
  const read = new DayReader().read(value);
  if (!(read instanceof UnreadableCell)) return read;
  context.addIssue(`"${value}" không phải một ngày; hãy ghi ngày/tháng/năm, ví dụ 31/01/2027`);
  return z.NEVER;
});

const yesOrNo = z.stringbool({
  truthy: ["true", "yes", "có"],
  falsy: ["false", "no", "không"],
  error: "phải là true hoặc false",
});

const promotionSchema = z
  .strictObject({
    code: requiredText.regex(
      /^[a-z\d][a-z\d_-]{1,28}[a-z\d]$/i,
      "phải gồm 3 đến 30 chữ cái không dấu hoặc chữ số, viết liền",
    ),
    /** Off the goods. */
    percent: orNone(percent.optional()),
    amount: orNone(someDong.optional()),
    freeDelivery: orNone(yesOrNo.default(false)),
    /** The least that the goods must come to. */
    minimum: orNone(dongAmount.optional()),
    /** The most that a percentage or free delivery takes off. */
    cap: orNone(someDong.optional()),
    /** Its first and last days, in Vietnam's time zone. */
    starts: orNone(day.optional()),
    ends: orNone(day.optional()),
    oncePerCustomer: orNone(yesOrNo.default(false)),
    /** When the bot brings it up by itself. A customer who types the code can always use it. */
    offer: orNone(z.enum(["always", "asked", "never"], "phải là always, asked hoặc never").default("asked")),
  })
  .superRefine(({ code, percent, amount, freeDelivery, cap, starts, ends }, context) => {
    const refuse = (message: string, ...path: string[]): void => context.addIssue({ code: "custom", path, message });
    if (!/[a-z]/i.test(code)) refuse("cần có chữ cái, để không lẫn với số tiền hay số điện thoại", "code");
    if ([percent, amount, freeDelivery].filter(Boolean).length !== 1)
      refuse("cần đúng một trong ba mục percent, amount và freeDelivery");
    if (amount && cap) refuse("không dùng với amount, vì số tiền giảm đã cố định; hãy bỏ dòng này", "cap");
    if (starts && ends && ends < starts) refuse("đứng trước ngày bắt đầu; hãy xem lại hai ngày", "ends");
  });
export type Promotion = z.output<typeof promotionSchema>;

/** The `promotions` key of `shop.yaml`. */
export const promotionsSchema = z
  .array(promotionSchema)
  .max(MOST_PROMOTIONS, `chỉ ghi được tối đa ${MOST_PROMOTIONS} mã; hãy bỏ các mã đã hết hạn`)
  .superRefine((promotions, context) => {
    const keys = promotions.map(({ code }) => codeKey(code));
    keys.forEach((key, at) => {
      const message = "trùng với một mã phía trên; hãy giữ một mã";
      if (keys.indexOf(key) < at) context.addIssue({ code: "custom", path: [at, "code"], message });
    });
  })
  .default([]);

export const promotionCalled = (code: string, promotions: Promotion[]): Promotion | undefined =>
  promotions.find((promotion) => codeKey(promotion.code) === codeKey(code));

import { statSync } from "node:fs";
import { Banks } from "vietnam-qr-pay";
import { z } from "zod";
import type { Reader } from "../../language/reader.js";
import { nameKey } from "../../shop/files/vocabulary.js";
import { profileValues, provinceSchema } from "../../shop/profile.js";
import type { Prompter } from "./prompts.js";

const { text, dong, days, returnDays, account } = profileValues;

const skippable = <Value>(schema: z.ZodType<Value, string>): z.ZodType<Value | undefined> =>
  z.preprocess((answer) => answer || undefined, schema.optional());

const bankBin = text.transform((name, context) => {
  const wanted = [nameKey(name), nameKey(`${name} bank`)];
  const bank = Banks.find(({ key, code, shortName, bin }) =>
    [key, code, shortName, bin].some((known) => wanted.includes(nameKey(known))),
  );
  if (bank) return bank.bin;
  context.addIssue(`không tìm thấy ngân hàng "${name}"; hãy ghi tên ngắn như Vietcombank, MB, ACB`);
  return z.NEVER;
});

/** A file dragged into a terminal arrives in quotes, or with its spaces escaped. */
const exportPath = z
  .string()
  .overwrite((path) => path.replace(/^(["'])(.*)\1$/, "$2").replace(/\\(?=[ ()])/g, ""))
  .regex(/\.(csv|tsv|xlsx)$/i, "phải là tệp .csv hoặc .xlsx")
  .refine((path) => statSync(path, { throwIfNoEntry: false })?.isFile(), "không có tệp này; hãy xem lại đường dẫn");

export interface InitAnswers {
  /** The contents of shop.yaml. */
  profile: object;
  exports: { products?: string; orders?: string };
}

async function askShipping({ ask }: Prompter, reader: Reader): Promise<object> {
  const { name: home } = await ask("Shop gửi hàng từ tỉnh, thành nào", provinceSchema(reader));
  const near = {
    fee: await ask(`Phí giao hàng trong ${home}`, dong),
    days: await ask(`Giao trong ${home} mất mấy ngày`, days, "1-2"),
    provinces: [home],
  };
  const far = {
    fee: await ask("Phí giao hàng đi các tỉnh khác", dong),
    days: await ask("Giao đi các tỉnh khác mất mấy ngày", days, "3-5"),
  };
  const freeFrom = await ask("Miễn phí giao cho đơn từ bao nhiêu (Enter nếu không có)", skippable(dong));
  return { freeFrom, zones: [near, far] };
}

async function askBank({ ask }: Prompter): Promise<object | undefined> {
  const bin = await ask("Ngân hàng nhận chuyển khoản (Enter nếu chỉ thu COD)", skippable(bankBin));
  if (!bin) return undefined;
  return { bin, account: await ask("Số tài khoản", account), holder: await ask("Tên chủ tài khoản", text) };
}

export async function askAboutShop(prompts: Prompter, reader: Reader): Promise<InitAnswers> {
  const { ask } = prompts;
  return {
    profile: {
      name: await ask("Tên shop", text),
      hotline: await ask("Số hotline", text),
      hours: await ask("Giờ làm việc", text, "8h00 - 21h00 hằng ngày"),
      address: await ask("Địa chỉ", text),
      returnDays: await ask("Khách được đổi trả trong mấy ngày", returnDays, "7"),
      shipping: await askShipping(prompts, reader),
      bank: await askBank(prompts),
    },
    exports: {
      products: await ask("Tệp sản phẩm, .xlsx hoặc .csv (kéo tệp vào đây; Enter nếu chưa có)", skippable(exportPath)),
      orders: await ask("Tệp đơn hàng (Enter nếu chưa có)", skippable(exportPath)),
    },
  };
}

import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { stringify } from "yaml";
import { loadDialogs } from "../../dialogs/dialogs.js";
import { SetupError } from "../../domain/setup-error.js";
import { Reader } from "../../language/reader.js";
import { locateTable } from "../../shop/files/locate.js";
import type { TableName } from "../../shop/files/settings.js";
import { EMPTY_PRODUCTS, PROFILE_HEADING } from "../../shop/folder/folder.js";
import { profilePath } from "../../shop/profile.js";
import { checkFolder } from "../check.js";
import { settleDoubts } from "./doubts.js";
import { openPrompts, type Prompter } from "./prompts.js";
import { askAboutShop, type InitAnswers } from "./questions.js";

/** A file that is already in the folder is never replaced. */
function placeTable(shopDir: string, name: TableName, source: string | undefined): void {
  const present = locateTable(shopDir, name, {});
  if (present) {
    if (source && resolve(source) !== present) console.log(`! Giữ nguyên ${present}, không chép ${source} đè lên.`);
  } else if (source) copyFileSync(source, join(shopDir, name + extname(source).toLowerCase()));
  else if (name === "products") writeFileSync(join(shopDir, "products.csv"), EMPTY_PRODUCTS);
}

function pointEnvAt(folder: string): string {
  const line = `SHOP_DIR='${folder}'`;
  if (existsSync(".env")) return `Hãy ghi dòng ${line} vào tệp .env để bot dùng thư mục này.`;
  writeFileSync(".env", `${line}\n`, { mode: 0o600 });
  return `Đã ghi ${line} vào tệp .env.`;
}

async function interview(shopDir: string, prompts: Prompter, reader: Reader): Promise<InitAnswers> {
  const { profile, exports } = await askAboutShop(prompts, reader);
  const settle = async (name: TableName): Promise<object | undefined> => {
    const path = (existsSync(shopDir) && locateTable(shopDir, name, {})) || exports[name];
    return path ? settleDoubts(name, path, prompts) : undefined;
  };
  const files = { products: await settle("products"), orders: await settle("orders") };
  return { profile: files.products || files.orders ? { ...profile, files } : profile, exports };
}

export async function init(folder: string): Promise<void> {
  const shopDir = resolve(folder);
  if (existsSync(profilePath(shopDir))) {
    throw new SetupError([`${profilePath(shopDir)} đã có sẵn; hãy sửa tệp đó, hoặc chọn một thư mục khác.`]);
  }
  const reader = new Reader(loadDialogs().lexicon);
  const prompts = openPrompts();
  const { profile, exports } = await interview(shopDir, prompts, reader).finally(prompts.close);

  mkdirSync(join(shopDir, "policies"), { recursive: true });
  writeFileSync(profilePath(shopDir), PROFILE_HEADING + stringify(profile, { lineWidth: 0 }));
  placeTable(shopDir, "products", exports.products);
  placeTable(shopDir, "orders", exports.orders);
  console.log(`\nĐã tạo ${shopDir}. ${pointEnvAt(folder)}\n`);

  const isReady = await checkFolder(shopDir);
  console.log(isReady ? "Thử hỏi bot: npx tongdai chat" : "Sửa xong hãy chạy: npx tongdai check");
  if (!isReady) process.exitCode = 1;
}

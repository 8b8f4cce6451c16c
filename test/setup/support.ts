import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { serveBot } from "../support/bot.js";
import { signIn } from "../support/console.js";
import { scratchDir } from "../support/scratch.js";

export const PROFILE = `# Ghi chú của chủ shop
name: Tiệm Gió
hotline: "0909 555 001" # số của chị Hai
hours: 8h - 21h
address: 1 phố Gió, Hà Nội
returnDays: 7
kho: Long Biên
shipping:
  zones:
    # Nội thành
    - {fee: 20000, days: 1-2, provinces: [Hà Nội]}
    # Xa
    - {fee: 35000, days: 3-5}
`;
export const PRODUCTS = "Tên hàng,Giá bán,Tồn kho\nNón lá Huế,85000,4\nQuạt nan tre,40000,9\n";

export const codeOf = ({ body }) => body.error?.code;

export const smallShop = (files: Record<string, string> = {}) =>
  scratchDir({ "shop.yaml": PROFILE, "products.csv": PRODUCTS, ...files });

/** A bot with its owner signed in. */
export async function serveToOwner(variables: Record<string, string> = {}, { name = "Lan", parts = {} } = {}) {
  // An owner replaces the shop's tables, so they cannot be the ones that other tests share.
  const bot = await serveBot(variables, { openBackEnd: undefined, ...parts });
  const client = await signIn(bot, name);
  async function upload(path: string, query: Record<string, string>, body: string | Uint8Array, as = client) {
    const address = `${bot.url}/console/api/setup/${path}?${new URLSearchParams(query)}`;
    const response = await fetch(address, { method: "POST", headers: as.headers, body });
    return { status: response.status, body: await response.json() };
  }
  const read = async (path: string, query = {}) => (await client.get(`setup${path}`, query)).body;
  const post = (path: string, body = {}) => client.post(`setup/${path}`, body);
  const tryToPublish = async () => post("publish", { revision: (await read("/review")).revision });
  return {
    ...bot,
    client,
    read,
    post,
    upload,
    tryToPublish,
    uploadTable: (content: string | Uint8Array, name = "hang.csv", table = "products") =>
      upload("table/upload", { table, name }, content),
    publish: async () => expect(await tryToPublish()).toMatchObject({ status: 200 }),
    fileText: (name: string) => readFileSync(join(bot.app.settings.SHOP_DIR, name), "utf8"),
    prices: () => bot.app.shop.catalog.products.map(({ variants }) => variants[0].price),
  };
}

import { resolve } from "node:path";
import { dayOf } from "../../src/domain/time.js";
import type { Lexicon } from "../../src/language/lexicon.js";
import { packagePath } from "../../src/settings/paths.js";
import type { Settings } from "../../src/settings/settings.js";
import { FileBackEnd } from "../../src/shop/files/file-back-end.js";
import { ShopFolder } from "../../src/shop/folder/folder.js";
import { BackEndWrapper } from "../../src/shop/live/wrapper.js";
import type { SourceChoices } from "../../src/wiring/shop.js";
import { DEMO_SHOP } from "./scratch.js";

const SAMPLE_SHOPS = [DEMO_SHOP, packagePath("test/second-shop")];

/** A test may replace its methods, and no other test sees that. */
class OwnBackEnd extends BackEndWrapper {}

function freeze(data: unknown) {
  if (typeof data === "object" && data !== null) Object.values(Object.freeze(data)).forEach(freeze);
}

async function readTables(shopDir: string, lexicon: Lexicon) {
  const folder = await ShopFolder.open(shopDir, lexicon);
  const tables = await FileBackEnd.open(folder, lexicon);
  folder.close();
  await tables.close();
  freeze(tables.catalog.products);
  return tables;
}

const read = new Map<string, Promise<FileBackEnd>>();

/**
 * Reading the tables is half of a start, so bots that serve a sample shop from its files share one reading. Its goods
 * are frozen: a test that changes them needs a copy of the shop.
 */
export function sharedTables({ SHOP_DIR, HARAVAN_TOKEN, WOOCOMMERCE_URL }: Settings): SourceChoices {
  if (!SAMPLE_SHOPS.includes(resolve(SHOP_DIR)) || HARAVAN_TOKEN || WOOCOMMERCE_URL) return {};
  return {
    async openBackEnd(lexicon) {
      // Sale prices go by the day, which a test may set.
      const key = `${SHOP_DIR} ${dayOf(Date.now())}`;
      if (!read.has(key)) read.set(key, readTables(SHOP_DIR, lexicon));
      return new OwnBackEnd(await read.get(key));
    },
  };
}

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** A path inside the installed package, wherever it is run from. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}

export const DEMO_SHOP_DIR = packagePath("examples/shop");

/** Where the console's first run puts the owner's shop. It is served whenever `SHOP_DIR` names no other. */
export const ownShopDir = (dataDir: string): string => resolve(dataDir, "shop");

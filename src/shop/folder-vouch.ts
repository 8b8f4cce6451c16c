import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";

/** What the console keeps beside a shop's files. It is in the shop's folder, so every instance that serves it sees it. */
export const consoleDirOf = (shopDir: string): string => join(shopDir, ".tongdai");

export async function digestOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

const markOf = async (shopDir: string, path: string): Promise<string> =>
  join(consoleDirOf(shopDir), "whole", await digestOf(path));

/** Notes that an owner has seen this content checked, so that it is not taken for a copy that stopped halfway. */
export async function vouchFor(shopDir: string, path: string): Promise<void> {
  const mark = await markOf(shopDir, path);
  await mkdir(dirname(mark), { recursive: true });
  await writeFile(mark, "");
}

export const isVouchedFor = async (shopDir: string, path: string): Promise<boolean> =>
  existsSync(await markOf(shopDir, path));

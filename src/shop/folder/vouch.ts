import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { digestOf } from "./cut-short.js";

/** What the console keeps beside a shop's files. It is in the shop's folder, so every instance that serves it sees it. */
export const consoleDirOf = (shopDir: string): string => join(shopDir, ".tongdai");

export const marksDirOf = (shopDir: string): string => join(consoleDirOf(shopDir), "whole");

const markOf = async (shopDir: string, path: string): Promise<string> =>
  join(marksDirOf(shopDir), await digestOf(path));

/** Notes that an owner has seen this content checked, so that it is not taken for a copy that stopped halfway. */
export async function vouchFor(shopDir: string, path: string): Promise<void> {
  const mark = await markOf(shopDir, path);
  await mkdir(dirname(mark), { recursive: true });
  await writeFile(mark, "");
}

export const isVouchedFor = async (shopDir: string, path: string): Promise<boolean> =>
  existsSync(await markOf(shopDir, path));

import { hash } from "node:crypto";
import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rm, stat, utimes } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileError } from "../files/problems.js";
import { type CutRules, looksCut } from "./cut-short.js";
import { isVouchedFor } from "./vouch.js";

const CUT_SHORT =
  "tệp có vẻ bị cắt cụt so với bản trước nên chưa được dùng; hãy chép hoặc xuất lại. Nếu tệp đã đúng, hãy thêm một dòng trống ở cuối rồi lưu";

const keyOf = (path: string): string => hash("sha256", resolve(path), "hex").slice(0, 12);

/** Each shop has its own, so that one never stands in for another that has the same data folder. */
export const lastGoodIn = (dataDir: string, shopDir: string): string => join(dataDir, "last-good", keyOf(shopDir));

/** Whether a data folder has been used with any shop but this one. */
export function hasServedAnother(dataDir: string, shopDir: string): boolean {
  const shops = dirname(lastGoodIn(dataDir, shopDir));
  return existsSync(shops) && readdirSync(shops).some((key) => key !== keyOf(shopDir));
}

/** Copies of some files as they last read well, to judge the next version by and to start from if that is bad. */
export class LastGood {
  constructor(
    private readonly folder: string,
    private readonly shopDir: string,
  ) {}

  /** Nothing if no copies were ever kept. */
  get paths(): string[] | undefined {
    if (!existsSync(this.folder)) return undefined;
    const entries = readdirSync(this.folder, { recursive: true, withFileTypes: true });
    return entries.flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []));
  }

  async refuseIfCut(paths: string[], rules: CutRules): Promise<void> {
    for (const path of paths) {
      const copy = copyIn(this.folder, path);
      const isSuspect = existsSync(copy) && existsSync(path) && (await looksCut(path, copy, rules));
      if (isSuspect && !(await isVouchedFor(this.shopDir, path))) throw fileError(path, CUT_SHORT);
    }
  }

  /** Replaces the copies, unless the files have changed again by the time that they are made. */
  async keep(paths: string[], isCurrent: () => boolean): Promise<void> {
    await mkdir(dirname(this.folder), { recursive: true, mode: 0o700 });
    const draft = await mkdtemp(`${this.folder}-`);
    try {
      for (const path of paths) await copyWithItsAge(path, copyIn(draft, path));
      if (!isCurrent()) return;
      rmSync(this.folder, { recursive: true, force: true });
      renameSync(draft, this.folder);
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  }
}

/** A file keeps its name, which says how it is read. */
const copyIn = (folder: string, path: string): string => join(folder, keyOf(path), basename(path));

export async function copyWithItsAge(path: string, copy: string): Promise<void> {
  const { atime, mtime } = await stat(path);
  await mkdir(dirname(copy), { recursive: true });
  await copyFile(path, copy);
  await utimes(copy, atime, mtime);
}

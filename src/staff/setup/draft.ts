import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { mkdir, rename, rm, utimes, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { unique } from "../../domain/lists.js";
import { candidatePaths, locateTable } from "../../shop/files/locate.js";
import type { TableName, TableSettings } from "../../shop/files/settings.js";
import { digestOf } from "../../shop/folder/cut-short.js";
import { policyFiles } from "../../shop/folder/folder.js";
import { copyWithItsAge } from "../../shop/folder/last-good.js";
import { consoleDirOf } from "../../shop/folder/vouch.js";
import { stampOf } from "../../shop/folder/watch.js";
import { confinedPath, nameIn } from "./folder-safety.js";
import type { FileFate } from "./wire.js";

export const PROFILE = "shop.yaml";

export function namesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() && nameIn(folder, join(entry.parentPath, entry.name))) || [])
    .sort();
}

/**
 * The shop's folder as it would be with the changes that wait to serve. Only those are kept, in a hidden folder of its
 * own, so the rest is always as it is served. Files go by their names within the shop's folder.
 */
export class FolderDraft {
  readonly root: string;
  readonly stagedDir: string;
  /** Has an empty file for each one that is to go. */
  readonly #removals: string;

  constructor(readonly shopDir: string) {
    this.root = join(consoleDirOf(shopDir), "draft");
    this.stagedDir = join(this.root, "files");
    this.#removals = join(this.root, "removals");
  }

  /** The files that differ from what is served. */
  get names(): string[] {
    return [...namesUnder(this.stagedDir), ...namesUnder(this.#removals)];
  }

  get stamp(): string {
    return stampOf([PROFILE, ...this.names].flatMap((name) => [this.servedPath(name), join(this.stagedDir, name)]));
  }

  servedPath(name: string): string {
    return join(this.shopDir, name);
  }

  fateOf(name: string): FileFate | undefined {
    if (existsSync(join(this.#removals, name))) return "removed";
    if (!existsSync(join(this.stagedDir, name))) return undefined;
    return existsSync(this.servedPath(name)) ? "replaced" : "added";
  }

  /** Where to read a file that the draft does not remove. */
  pathOf(name: string): string {
    return this.fateOf(name) ? join(this.stagedDir, name) : this.servedPath(name);
  }

  /** Every page, those that are to go included. */
  get pageNames(): string[] {
    const namesIn = (folder: string): string[] => policyFiles(folder).flatMap((path) => nameIn(folder, path) ?? []);
    return unique([...namesIn(this.shopDir), ...namesIn(this.stagedDir)]).sort();
  }

  /** Every file, served or staged, that could be taken for this table. */
  tableNames(table: TableName, settings: TableSettings): string[] {
    const folders = [this.shopDir, this.stagedDir].filter((folder) => existsSync(folder));
    const namesIn = (folder: string): string[] =>
      candidatePaths(folder, table, settings).flatMap((path) => nameIn(folder, path) ?? []);
    return unique(folders.flatMap(namesIn));
  }

  tablePath(table: TableName, settings: TableSettings): string | undefined {
    const names = this.tableNames(table, settings);
    const changed = names.filter((name) => this.fateOf(name));
    const staged = changed.find((name) => this.fateOf(name) !== "removed");
    if (staged || changed.length > 0) return staged && this.pathOf(staged);
    return names.length > 0 || settings.file ? locateTable(this.shopDir, table, settings) : undefined;
  }

  /** The name of a path that `pathOf` or `tablePath` gave, if it is in the shop's folder. */
  nameOf(path: string): string | undefined {
    return nameIn(this.stagedDir, path) ?? nameIn(this.shopDir, resolve(this.shopDir, path));
  }

  put(name: string, content: string | Buffer, writtenAt = new Date()): Promise<void> {
    return this.#stage(name, (path) => writeFile(path, content).then(() => utimes(path, writtenAt, writtenAt)));
  }

  putCopy(name: string, source: string): Promise<void> {
    return this.#stage(name, (path) => copyWithItsAge(source, path));
  }

  async remove(name: string): Promise<void> {
    await this.forget(name);
    if (existsSync(confinedPath(this.shopDir, this.servedPath(name))))
      await writeFile(await this.prepare(join(this.#removals, name)), "");
  }

  /** Leaves a file as it is served. */
  async forget(name: string): Promise<void> {
    for (const folder of [this.stagedDir, this.#removals])
      await rm(confinedPath(this.shopDir, join(folder, name)), { force: true });
  }

  discard(): Promise<void> {
    return rm(confinedPath(this.shopDir, this.root), { recursive: true, force: true });
  }

  /** Makes room for a file of the console's own, and gives its path. */
  async prepare(path: string): Promise<string> {
    const own = consoleDirOf(this.shopDir);
    confinedPath(this.shopDir, path);
    // A new order file holds customers' details, which must not reach a repository that the shop's folder is kept in.
    if (await mkdir(own, { recursive: true })) await writeFile(join(own, ".gitignore"), "*\n");
    await mkdir(dirname(path), { recursive: true });
    return path;
  }

  /** A reader sees the whole file or none of it. One that is the same as what is served is no change. */
  async #stage(name: string, write: (path: string) => Promise<void>): Promise<void> {
    const served = confinedPath(this.shopDir, this.servedPath(name));
    const arriving = await this.prepare(join(this.root, randomUUID()));
    try {
      await write(arriving);
      if (existsSync(served) && (await digestOf(served)) === (await digestOf(arriving))) return await this.forget(name);
      await rename(arriving, await this.prepare(join(this.stagedDir, name)));
      await rm(join(this.#removals, name), { force: true });
    } finally {
      await rm(arriving, { force: true });
    }
  }
}

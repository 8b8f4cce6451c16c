import { chmodSync, existsSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { copyWithItsAge } from "../../shop/folder/last-good.js";
import { consoleDirOf, marksDirOf, vouchFor } from "../../shop/folder/vouch.js";
import type { FolderDraft } from "./draft.js";
import { confinedPath } from "./folder-safety.js";
import type { SetupChange } from "./wire.js";

const publicationEntrySchema = z.object({
  at: z.number(),
  by: z.string(),
  changes: z.array(z.custom<SetupChange>()),
  isFirst: z.boolean(),
  /** What it writes or removes, in order. A file that `isKept` has a copy beside the entry, if it was there before. */
  files: z.array(z.object({ name: z.string(), isRemoved: z.boolean(), isKept: z.boolean() })),
});
export type PublicationEntry = z.output<typeof publicationEntrySchema>;

/** The entry's file is named for how far the work has got, so whoever comes after a crash knows what is left. */
type Stage = "preparing" | "replacing" | "done";

export const historyDirOf = (shopDir: string): string => join(consoleDirOf(shopDir), "history");

/** One replacement of served files by the draft's. In the end all of them are replaced, or none. */
export class Publication {
  readonly #dir: string;

  constructor(
    private readonly draft: FolderDraft,
    readonly id: string,
  ) {
    this.#dir = join(historyDirOf(draft.shopDir), id);
  }

  entryAt(stage: Stage): PublicationEntry | undefined {
    try {
      return publicationEntrySchema.parse(JSON.parse(readFileSync(this.#entryPath(stage), "utf8")));
    } catch {
      return undefined;
    }
  }

  copyOf(name: string): string {
    return join(this.#dir, "before", name);
  }

  /** Does all that can fail for want of room, and changes no served file. */
  async prepare(entry: PublicationEntry): Promise<void> {
    const { draft } = this;
    const moves = this.#movesOf(entry);
    confinedPath(draft.shopDir, marksDirOf(draft.shopDir));
    try {
      await writeFile(await draft.prepare(this.#entryPath("preparing")), JSON.stringify(entry));
      for (const { name, isRemoved, served, arriving } of moves) {
        if (existsSync(served)) await copyWithItsAge(served, await draft.prepare(this.copyOf(name)));
        if (isRemoved) continue;
        await copyWithItsAge(draft.pathOf(name), arriving);
        if (existsSync(served)) chmodSync(arriving, statSync(served).mode);
        await vouchFor(draft.shopDir, arriving);
      }
      renameSync(this.#entryPath("preparing"), this.#entryPath("replacing"));
    } catch (error) {
      await this.erase();
      throw error;
    }
  }

  /** Carries on from wherever it was cut short. If a file cannot be replaced, the others are put back. */
  async complete(entry: PublicationEntry): Promise<void> {
    const moves = this.#movesOf(entry);
    let made = 0;
    try {
      for (const { isRemoved, served, arriving } of moves) {
        if (isRemoved) rmSync(served, { force: true });
        else if (existsSync(arriving)) renameSync(arriving, served);
        made += 1;
      }
    } catch (error) {
      for (const { name, served } of moves.slice(0, made))
        await (existsSync(this.copyOf(name)) ? copyWithItsAge(this.copyOf(name), served) : rm(served, { force: true }));
      await this.erase();
      throw error;
    }
    await this.draft.discard();
    for (const { name, isKept } of moves) if (!isKept) await rm(this.copyOf(name), { force: true });
    renameSync(this.#entryPath("replacing"), this.#entryPath("done"));
  }

  /** Removes its entry, its copies, and the files that never took their place. */
  async erase(): Promise<void> {
    // With its new files gone, it must not be taken for one that has replaced them all.
    if (this.entryAt("replacing")) renameSync(this.#entryPath("replacing"), this.#entryPath("preparing"));
    const entry = this.entryAt("preparing");
    for (const { arriving } of entry ? this.#movesOf(entry) : []) await rm(arriving, { force: true });
    await rm(confinedPath(this.draft.shopDir, this.#dir), { recursive: true, force: true });
  }

  #entryPath(stage: Stage): string {
    return join(this.#dir, `${stage}.json`);
  }

  /** A new file waits hidden beside the one that it replaces, since a rename cannot cross disks. */
  #movesOf({ files }: PublicationEntry): (PublicationEntry["files"][number] & { served: string; arriving: string })[] {
    return files.map((file, at) => {
      const served = confinedPath(this.draft.shopDir, this.draft.servedPath(file.name));
      return { ...file, served, arriving: join(dirname(served), `.arriving-${this.id}-${at}`) };
    });
  }
}

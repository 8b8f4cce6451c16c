import { randomUUID } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { consoleDirOf, vouchFor } from "../../shop/folder-vouch.js";
import { copyWithItsAge } from "../../shop/last-good.js";
import { Denial } from "../endpoint.js";
import { type Draft, PROFILE } from "./draft.js";
import { confined } from "./folder-safety.js";
import { type Change, VERSIONS_KEPT, type Version } from "./wire.js";

const entrySchema = z.object({
  at: z.number(),
  by: z.string(),
  changes: z.array(z.custom<Change>()),
  isFirst: z.boolean(),
  /** The files that it wrote or removed. Those that were there before have a copy beside the entry. */
  names: z.array(z.string()),
});
type Entry = z.output<typeof entrySchema> & { id: string };

/** Puts a draft in the place of the served files, and keeps what it replaced. */
export class History {
  readonly #root: string;

  constructor(private readonly draft: Draft) {
    this.#root = join(consoleDirOf(draft.shopDir), "history");
  }

  /** Newest first. */
  get versions(): Version[] {
    return this.#entries.map(({ names: _, ...version }) => version);
  }

  /** All that can fail for want of room or rights is done before any served file changes. */
  async publish(by: string, changes: Change[]): Promise<Version> {
    const { draft } = this;
    // A first shop exists once its shop.yaml does, so that goes last.
    const names = draft.names.sort((a, b) => Number(a === PROFILE) - Number(b === PROFILE));
    const at = Math.max(Date.now(), (this.#entries[0]?.at ?? 0) + 1);
    const id = String(at);
    const moves = names.map((name) => {
      const served = confined(draft.shopDir, draft.servedPath(name));
      const arriving = draft.fateOf(name) === "removed" ? undefined : join(dirname(served), `.${randomUUID()}`);
      return { name, served, arriving };
    });
    const entry = { at, by, changes, names, isFirst: !existsSync(draft.servedPath(PROFILE)) };
    try {
      for (const { name, served, arriving } of moves) {
        if (existsSync(served)) await copyWithItsAge(served, await draft.prepare(this.#copyOf(id, name)));
        if (!arriving) continue;
        await copyWithItsAge(draft.pathOf(name), arriving);
        if (existsSync(served)) chmodSync(arriving, statSync(served).mode);
        await vouchFor(draft.shopDir, arriving);
      }
      await writeFile(await draft.prepare(join(this.#root, id, "entry.json")), JSON.stringify(entry));
    } catch (error) {
      for (const path of [join(this.#root, id), ...moves.flatMap(({ arriving }) => arriving ?? [])])
        await rm(path, { recursive: true, force: true });
      throw error;
    }
    for (const { served, arriving } of moves) {
      if (arriving) renameSync(arriving, served);
      else rmSync(served, { force: true });
    }
    await draft.discard();
    for (const old of this.#entries.slice(VERSIONS_KEPT)) await rm(join(this.#root, old.id), { recursive: true });
    return { id, ...entry };
  }

  /** Makes the draft the shop as it was before a version, by undoing that and every later one. */
  async stageBefore(id: string): Promise<void> {
    const entries = this.#entries;
    const undone = entries.slice(0, entries.findIndex((entry) => entry.id === id && !entry.isFirst) + 1);
    if (undone.length === 0) throw new Denial(404, "not-found", "There is no such version to go back from.");
    // The oldest that touched a file comes last, and has it as it was.
    const copies = new Map(undone.flatMap((entry) => entry.names.map((name) => [name, this.#copyOf(entry.id, name)])));
    await this.draft.discard();
    for (const [name, copy] of copies)
      await (existsSync(copy) ? this.draft.putCopy(name, copy) : this.draft.remove(name));
  }

  #copyOf(id: string, name: string): string {
    return join(this.#root, id, "before", name);
  }

  get #entries(): Entry[] {
    const ids = existsSync(this.#root) ? readdirSync(this.#root) : [];
    const entries = ids.flatMap((id) => {
      try {
        return { id, ...entrySchema.parse(JSON.parse(readFileSync(join(this.#root, id, "entry.json"), "utf8"))) };
      } catch {
        // It was cut short before it changed anything.
        return [];
      }
    });
    return entries.sort((a, b) => b.at - a.at);
  }
}

import { existsSync, readdirSync } from "node:fs";
import { Denial } from "../endpoint.js";
import { type FolderDraft, PROFILE } from "./draft.js";
import { historyDirOf, Publication, type PublicationEntry } from "./publication.js";
import { type SetupChange, VERSIONS_KEPT, type Version } from "./wire.js";

const versionOf = ({ id }: Publication, { files: _, ...entry }: PublicationEntry): Version => ({ id, ...entry });

/** Puts a draft in the place of the served files, and keeps what it replaced. */
export class History {
  constructor(private readonly draft: FolderDraft) {}

  /** Newest first. */
  get versions(): Version[] {
    return this.#done.map(({ publication, entry }) => versionOf(publication, entry));
  }

  /** Whether a publication is under way, or was cut short. */
  get isUnsettled(): boolean {
    return this.#publications.some((publication) => !publication.entryAt("done"));
  }

  /** No copy stays of the files that are named in `unkept`. */
  async publish(by: string, changes: SetupChange[], unkept: string[]): Promise<Version> {
    const { draft } = this;
    const files = draft.names
      // A first shop exists once its shop.yaml does, so that goes last.
      .sort((a, b) => Number(a === PROFILE) - Number(b === PROFILE))
      .map((name) => ({ name, isRemoved: draft.fateOf(name) === "removed", isKept: !unkept.includes(name) }));
    const at = Math.max(Date.now(), (this.versions[0]?.at ?? 0) + 1);
    const entry = { at, by, changes, files, isFirst: !existsSync(draft.servedPath(PROFILE)) };
    const publication = new Publication(draft, String(at));
    await publication.prepare(entry);
    await publication.complete(entry);
    for (const old of this.#done.slice(VERSIONS_KEPT)) await old.publication.erase();
    return versionOf(publication, entry);
  }

  /** After a crash, finishes a publication that had begun to replace files, and clears away one that had not. */
  async settle(): Promise<Version | undefined> {
    let finished: Version | undefined;
    for (const publication of this.#publications.filter((each) => !each.entryAt("done"))) {
      const entry = publication.entryAt("replacing");
      await (entry ? publication.complete(entry) : publication.erase());
      if (entry) finished = versionOf(publication, entry);
    }
    return finished;
  }

  /** Makes the draft undo a version and every later one, as far as files were kept. Gives their changes, newest first. */
  async stageBefore(id: string): Promise<SetupChange[]> {
    const done = this.#done;
    const undone = done.slice(0, done.findIndex((each) => each.publication.id === id && !each.entry.isFirst) + 1);
    if (undone.length === 0) throw new Denial(404, "not-found", "There is no such version to go back from.");
    const copies = new Map<string, string>();
    // The oldest that touched a file comes last, and has it as it was.
    for (const { publication, entry } of undone)
      for (const { name, isKept } of entry.files) if (isKept) copies.set(name, publication.copyOf(name));
    await this.draft.discard();
    for (const [name, copy] of copies)
      await (existsSync(copy) ? this.draft.putCopy(name, copy) : this.draft.remove(name));
    return undone.flatMap(({ entry }) => entry.changes);
  }

  get #publications(): Publication[] {
    const root = historyDirOf(this.draft.shopDir);
    const ids = existsSync(root) ? readdirSync(root).filter((name) => /^\d+$/.test(name)) : [];
    return ids.sort((a, b) => Number(b) - Number(a)).map((id) => new Publication(this.draft, id));
  }

  get #done(): { publication: Publication; entry: PublicationEntry }[] {
    return this.#publications.flatMap((publication) => {
      const entry = publication.entryAt("done");
      return entry ? { publication, entry } : [];
    });
  }
}

import { hash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { basename, dirname, extname, join, relative, sep } from "node:path";
import { append } from "../../domain/lists.js";
import { stampOf } from "../folder/watch.js";
import { slugOf } from "../links.js";

export interface PictureFile {
  path: string;
  type: string;
  size: number;
  changedAt: number;
}

/** Where the server gives the folder's pictures. */
export const PICTURES_PATH = "/pictures/";

/** SVG is left out because it can hold script. */
const TYPES = new Map([
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".png", "image/png"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
]);
const RECHECK_MS = 2000;
/** What Windows adds when several files are given one name. */
const COUNTER = / ?\(\d+\)$/;

const inOrder = new Intl.Collator("vi", { numeric: true }).compare;
const extensionOf = (path: string): string => extname(path).toLowerCase();
const stemOf = (path: string): string => path.slice(0, -extname(path).length);
const partsOf = (path: string): string[] => path.normalize().toLowerCase().split(/[\\/]/);

export const isWebAddress = (picture: string): boolean => /^https?:\/\//i.test(picture);

/** The folders and pictures under a folder, but for hidden ones and links. One that cannot be read counts as empty. */
function walk(folder: string, found = { folders: [] as string[], files: [] as string[] }): typeof found {
  found.folders.push(folder);
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (entry.name.startsWith(".")) continue;
      if (entry.isDirectory()) walk(join(folder, entry.name), found);
      else if (entry.isFile() && TYPES.has(extensionOf(entry.name))) found.files.push(join(folder, entry.name));
    }
  } catch {}
  return found;
}

/** The shop's `pictures/` folder. A picture is known outside by a digest, so no request ever names a file. */
export class PictureFolder {
  readonly #byName = new Map<string, string[]>();
  readonly #byPath = new Map<string, string>();
  readonly #byFileName = new Map<string, string[]>();
  readonly #files = new Map<string, string>();
  #folders: string[] = [];
  #stamp?: string;
  #checkedAt = -Infinity;

  constructor(private readonly shop: { readonly path: string }) {}

  get #root(): string {
    return join(this.shop.path, "pictures");
  }

  get isEmpty(): boolean {
    this.#refresh();
    return this.#files.size === 0;
  }

  /** The pictures whose file, or whose folder, has this name. Case, diacritics and punctuation do not count. */
  named(name: string): string[] {
    this.#refresh();
    return this.#byName.get(slugOf(name)) ?? [];
  }

  /**
   * The picture that a product file names, by its path or by a name that only one file has. The path may begin on the
   * owner's own disk. It is only looked up among the folder's pictures, and never opened.
   */
  at(written: string): string | undefined {
    this.#refresh();
    const parts = partsOf(written);
    const byPath = parts.map((_, from) => this.#byPath.get(parts.slice(from).join("/"))).find(Boolean);
    const [only, other] = this.#byFileName.get(parts.join("/")) ?? [];
    return byPath ?? (other ? undefined : only);
  }

  async fileOf(picture: string): Promise<PictureFile | undefined> {
    this.#refresh();
    const listed = this.#files.get(picture);
    if (!listed) return undefined;
    try {
      // A link may have taken its place since it was listed.
      const [root, path] = await Promise.all([realpath(this.#root), realpath(listed)]);
      if (!path.startsWith(root + sep)) return undefined;
      const { size, mtimeMs: changedAt } = await stat(path);
      return { path, type: TYPES.get(extensionOf(listed)) ?? "", size, changedAt };
    } catch {
      return undefined;
    }
  }

  /** A folder's own stamp changes when a file is added to it, removed or renamed. */
  #refresh(): void {
    if (performance.now() < this.#checkedAt + RECHECK_MS) return;
    this.#checkedAt = performance.now();
    if (this.#stampNow() === this.#stamp) return;
    const { folders, files } = walk(this.#root);
    this.#folders = folders;
    this.#stamp = this.#stampNow();
    for (const index of [this.#byName, this.#byPath, this.#byFileName, this.#files]) index.clear();
    for (const file of files.sort((a, b) => inOrder(stemOf(a), stemOf(b)))) this.#add(file);
  }

  #stampNow(): string {
    return this.#root + stampOf(this.#folders.filter(existsSync));
  }

  #add(file: string): void {
    const name = relative(this.#root, file);
    const picture = PICTURES_PATH + hash("sha256", name, "hex").slice(0, 20) + extensionOf(name);
    this.#files.set(picture, file);
    this.#byPath.set(partsOf(name).join("/"), picture);
    append(this.#byFileName, partsOf(basename(name)).join("/"), picture);
    for (const key of new Set([stemOf(name).replace(COUNTER, ""), dirname(name)].map(slugOf)))
      if (key) append(this.#byName, key, picture);
  }
}

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { unzipSync } from "fflate";
import { LRUCache } from "lru-cache";
import { readText } from "../../dialogs/yaml-file.js";
import { unique } from "../../domain/lists.js";
import { FOR_OWNERS } from "../../shop/files/problems.js";
import { type CheckLine, checkPage } from "../../shop/folder/check.js";
import { isPage, loadPage } from "../../shop/folder/folder.js";
import { stampOf } from "../../shop/folder/watch.js";
import type { Page } from "../../shop/pages/reading/page.js";
import { Denial } from "../endpoint.js";
import type { FolderDraft } from "./draft.js";
import { LONGEST_PAGE, MOST_PAGES, type PageSummary, type SetupChange, type SetupFinding } from "./wire.js";
import { findingsOf } from "./wording.js";

const TEXT = /\.(md|markdown|txt)$/i;
const LONGEST_NAME = 60;
const MOST_UNPACKED_BYTES = 50_000_000;

const tooLong = (): Denial => new Denial(413, "page-too-long", `A page may have ${LONGEST_PAGE} characters.`);

/** A name that is safe on any disk and leads nowhere else. Its words stay, since they often say what a page is about. */
function safeStem(given: string): string {
  const words = given.normalize().match(/[\p{L}\p{N}_]+/gu) ?? [];
  return [...words.join("-")].slice(0, LONGEST_NAME).join("") || "trang";
}

/** A Word file is an archive that is unpacked in memory. One that is no archive is left for its reader to refuse. */
function unpackedSize(content: Buffer): number {
  let bytes = 0;
  try {
    unzipSync(content, {
      filter({ originalSize }) {
        bytes += originalSize;
        return false;
      },
    });
  } catch {}
  return bytes;
}

interface Checked {
  page?: Page;
  lines: CheckLine[];
}

async function check(path: string): Promise<Checked> {
  const page = isPage(path) ? await loadPage(path).catch(() => undefined) : undefined;
  return { page, lines: await checkPage(path, page) };
}

/** The draft's policy pages. */
export class DraftPages {
  readonly #checked = new LRUCache<string, Promise<Checked>>({ max: MOST_PAGES });

  constructor(private readonly draft: FolderDraft) {}

  /** Of the pages that would be served. */
  get paths(): string[] {
    const { draft } = this;
    return draft.pageNames.filter((name) => draft.fateOf(name) !== "removed").map((name) => draft.pathOf(name));
  }

  get changes(): SetupChange[] {
    return this.draft.pageNames.flatMap((name) => {
      const fate = this.draft.fateOf(name);
      return fate ? { kind: "page", name, fate } : [];
    });
  }

  /** In turn, since a PDF takes much memory to open. */
  async list(): Promise<PageSummary[]> {
    const summaries: PageSummary[] = [];
    for (const name of this.draft.pageNames) {
      const { page, lines } = await this.#check(name);
      summaries.push({
        name,
        title: page?.title || basename(name),
        headings: unique(page?.passages.flatMap(({ heading }) => heading || []) ?? []),
        isText: TEXT.test(name) && page !== undefined,
        fate: this.draft.fateOf(name),
        findings: findingsOf(lines, this.draft),
      });
    }
    return summaries;
  }

  /** As it is written or, for a file that is not text, as the bot reads it. */
  async textOf(name: string): Promise<string> {
    const { page } = await this.#check(this.known(name));
    return page && TEXT.test(name) ? readText(this.#shownPath(name), FOR_OWNERS) : (page?.markdown ?? "");
  }

  /** A page is only ever named by its place in the list. */
  known(name: string): string {
    if (this.draft.pageNames.includes(name)) return name;
    throw new Denial(404, "not-found", "There is no such page.");
  }

  /** An uploaded file replaces the page that has its name. */
  nameForFile(fileName: string): string {
    const extension = extname(fileName);
    const own = basename(fileName.replaceAll("\\", "/")).normalize();
    const namesake = this.draft.pageNames.find((name) => name === `policies/${own}`);
    return namesake ?? `policies/${safeStem(basename(own, extension))}${extension.toLowerCase()}`;
  }

  /** A new page replaces none. */
  nameForTitle(title: string): string {
    const taken = this.draft.pageNames.map((name) => name.toLowerCase());
    for (let count = 1; ; count++) {
      const name = `policies/${safeStem(title).toLowerCase()}${count > 1 ? `-${count}` : ""}.md`;
      if (!taken.includes(name)) return name;
    }
  }

  /** A page that cannot be read is not staged, and its problems are given. */
  async put(name: string, content: Buffer): Promise<SetupFinding[]> {
    const { draft } = this;
    if (!draft.pageNames.includes(name) && this.paths.length >= MOST_PAGES)
      throw new Denial(409, "too-many-pages", `A shop may have ${MOST_PAGES} pages.`);
    const mostBytes = TEXT.test(name) ? 3 * LONGEST_PAGE : Infinity;
    if (content.length > mostBytes || unpackedSize(content) > MOST_UNPACKED_BYTES) throw tooLong();
    const scratch = await mkdtemp(await draft.prepare(join(draft.root, "page-")));
    try {
      const path = join(scratch, basename(name));
      await writeFile(path, content);
      const { page, lines } = await check(path);
      if (page && page.markdown.length > LONGEST_PAGE) throw tooLong();
      if (page) await draft.put(name, content);
      return page ? [] : findingsOf(lines, draft, scratch);
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }

  #shownPath(name: string): string {
    return this.draft.fateOf(name) === "removed" ? this.draft.servedPath(name) : this.draft.pathOf(name);
  }

  #check(name: string): Promise<Checked> {
    const path = this.#shownPath(name);
    const stamp = stampOf([path]);
    const checked = this.#checked.get(stamp) ?? check(path);
    this.#checked.set(stamp, checked);
    return checked;
  }
}

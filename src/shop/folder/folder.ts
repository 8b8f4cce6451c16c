import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Lexicon } from "../../language/lexicon.js";
import { Reader } from "../../language/reader.js";
import { fileError } from "../files/problems.js";
import { Pages } from "../pages/pages.js";
import { isPage, readMarkdown } from "../pages/reading/formats.js";
import { type Page, pageOf } from "../pages/reading/page.js";
import { loadProfile, profilePath, type ShopProfile } from "../profile.js";
import { stampOf, WatchedFiles, type WatchOptions } from "./watch.js";

export function requireFolder(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  throw fileError(path, 'không có thư mục này; hãy tạo nó bằng "tongdai init"');
}

export { isPage };

/** Everything in `policies/` but the hidden and lock files that editors leave. */
export function policyFiles(shopDir: string): string[] {
  const folder = join(shopDir, "policies");
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => !/[\\/][.~]/.test(path.slice(folder.length)))
    .sort();
}

export const loadPage = async (path: string): Promise<Page> => pageOf(await readMarkdown(path), parse(path).name);

const pageFiles = (shopDir: string): string[] => policyFiles(shopDir).filter(isPage);

/** Indexing is the slow part, and a draft's bot or a folder that was only copied again has the same pages. */
const lastIndexed = new WeakMap<Lexicon, { read: Page[]; pages: Pages }>();

export async function pagesOf(files: string[], lexicon: Lexicon): Promise<Pages> {
  const read = await Promise.all(files.map(loadPage));
  const last = lastIndexed.get(lexicon);
  const indexed = last && isDeepStrictEqual(last.read, read) ? last : { read, pages: new Pages(read, lexicon) };
  lastIndexed.set(lexicon, indexed);
  return indexed.pages;
}

export function loadPages(shopDir: string, lexicon: Lexicon): Promise<Pages> {
  return pagesOf(pageFiles(shopDir), lexicon);
}

/** The part of a shop that is files whatever its back end: `shop.yaml` and the policy pages, as they last read well. */
export class ShopFolder {
  private constructor(
    private readonly place: { path: string },
    private readonly watchedProfile: WatchedFiles<ShopProfile>,
    private readonly watchedPages: WatchedFiles<Pages>,
  ) {}

  static async open(path: string, lexicon: Lexicon, options: WatchOptions = {}): Promise<ShopFolder> {
    requireFolder(path);
    const reader = new Reader(lexicon);
    const place = { path };
    const shopDir = (): string => place.path;
    const yaml = (): string => profilePath(place.path);
    const profile = await WatchedFiles.open(
      {
        name: basename(yaml()),
        shopDir,
        stamp: () => stampOf([yaml()]),
        locate: () => [yaml()],
        cut: { mayLose: 0 },
        load: ([file = yaml()]) => loadProfile(dirname(file), reader),
      },
      options,
    );
    const pages = await WatchedFiles.open(
      {
        name: "policies",
        shopDir,
        stamp: () => stampOf(policyFiles(place.path)),
        locate: () => pageFiles(place.path),
        cut: { mayLose: 0.5 },
        load: (files) => pagesOf(files, lexicon),
      },
      options,
    ).catch((error) => {
      profile.close();
      throw error;
    });
    return new ShopFolder(place, profile, pages);
  }

  get path(): string {
    return this.place.path;
  }

  get profile(): ShopProfile {
    return this.watchedProfile.value;
  }

  get pages(): Pages {
    return this.watchedPages.value;
  }

  /** Serves at once a change that is known to be whole. With a `path`, it serves that folder from now on. */
  async reload(path = this.path): Promise<void> {
    this.place.path = path;
    await this.watchedProfile.reload();
    await this.watchedPages.reload();
  }

  close(): void {
    this.watchedProfile.close();
    this.watchedPages.close();
  }
}

// What a new shop's folder begins with, whether `tongdai init` or the console makes it.

export const PROFILE_HEADING = '# Sửa xong hãy chạy "tongdai check". Các mục được giải thích trong docs/shop.md.\n';

/** The byte-order mark makes Excel open and save the file as UTF-8. */
export const EMPTY_PRODUCTS = "\ufeffMã hàng,Tên sản phẩm,Danh mục,Màu,Size,Giá bán,Tồn kho,Mô tả,Link\n";

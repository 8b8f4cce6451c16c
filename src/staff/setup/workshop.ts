import { hash } from "node:crypto";
import { dirname } from "node:path";
import type { Lexicon } from "../../language/lexicon.js";
import { Reader } from "../../language/reader.js";
import { DEMO_SHOP_DIR, ownShopDir } from "../../settings/paths.js";
import type { Settings } from "../../settings/settings.js";
import { attempt, checkLines } from "../../shop/folder/check.js";
import { EMPTY_PRODUCTS } from "../../shop/folder/folder.js";
import { loadProfile, type ShopProfile } from "../../shop/profile.js";
import type { Shop } from "../../shop/shop.js";
import type { Locks } from "../../store/ports.js";
import { Denial } from "../endpoint.js";
import { FolderDraft, PROFILE } from "./draft.js";
import { explainDiskError, isWritable, liesIn } from "./folder-safety.js";
import { History } from "./history.js";
import { DraftPages } from "./pages.js";
import { DraftProfile } from "./profile.js";
import { DraftTables } from "./tables.js";
import { EDITABLE_KEYS, type SetupChange, type SetupFinding, type SetupStatus, TABLES, type Version } from "./wire.js";
import { findingsOf } from "./wording.js";
import { differingKeys } from "./yaml-edit.js";

const LOCK_WAIT_MS = 60_000;

export interface WorkshopParts {
  settings: Settings;
  shop: Shop;
  lexicon: Lexicon;
  locks: Locks;
  /** Where goods and orders come from, if not from files. */
  liveSource?: string;
}

/** The shop's folder as its owner works on it. While the demo is served, that is the folder of the shop to be. */
export class Workshop {
  readonly draft: FolderDraft;
  readonly profile: DraftProfile;
  readonly tables: DraftTables;
  readonly pages: DraftPages;
  readonly history: History;
  readonly reader: Reader;

  constructor(private readonly parts: WorkshopParts) {
    const { settings, shop } = parts;
    this.draft = new FolderDraft(settings.isDemo ? ownShopDir(settings.DATA_DIR) : settings.SHOP_DIR);
    this.profile = new DraftProfile(this.draft);
    this.tables = new DraftTables(this.draft, this.profile, () => (settings.isDemo ? undefined : shop));
    this.pages = new DraftPages(this.draft);
    this.history = new History(this.draft);
    this.reader = new Reader(parts.lexicon);
  }

  get liveSource(): string | undefined {
    return this.parts.liveSource;
  }

  get isPublic(): boolean {
    return this.parts.settings.isPublic;
  }

  get mode(): SetupStatus["mode"] {
    const { shopDir } = this.draft;
    if (liesIn(DEMO_SHOP_DIR, shopDir)) return "demo";
    if (!isWritable(shopDir)) return "read-only";
    return this.parts.settings.isDemo ? "first-run" : "editable";
  }

  get revision(): string {
    const stamp = this.draft.stamp + this.history.versions[0]?.id;
    return hash("sha256", stamp, "base64url");
  }

  get changes(): SetupChange[] {
    const { served: before = {}, values: after = {} } = this.profile;
    const keys = differingKeys(before, after).filter((key) => key !== "files");
    const isShown = (key: string): boolean => EDITABLE_KEYS.some((each) => each === key);
    const changes = [
      ...keys.map(
        (key): SetupChange => ({
          kind: "profile",
          key,
          ...(isShown(key) && { before: before[key], after: after[key] }),
        }),
      ),
      ...TABLES.flatMap((table) => this.tables.changeTo(table) ?? []),
      ...this.pages.changes,
    ];
    // Going back may change nothing but comments.
    return changes.length === 0 && this.draft.fateOf(PROFILE) ? [{ kind: "profile", key: PROFILE }] : changes;
  }

  loadProfile(): ShopProfile {
    return loadProfile(dirname(this.draft.pathOf(PROFILE)), this.reader);
  }

  async checkProfile(): Promise<SetupFinding[]> {
    const lines = await attempt(() => checkLines("good", this.loadProfile().name));
    return findingsOf(lines, this.draft);
  }

  /** What is wrong with the parts that the draft changes. A fault elsewhere is no reason to hold it back. */
  async check(): Promise<SetupFinding[]> {
    const findings = this.draft.fateOf(PROFILE) || this.parts.settings.isDemo ? await this.checkProfile() : [];
    for (const table of TABLES)
      if (this.tables.changeTo(table)) findings.push(...(await this.tables.preview(table)).findings);
    const pages = this.pages.changes.length > 0 ? await this.pages.list() : [];
    // The pages are served together, so one that is spoilt holds back the others.
    for (const { fate, findings: own } of pages.filter((page) => page.fate !== "removed"))
      findings.push(...own.filter(({ kind }) => fate || kind === "problem"));
    return findings;
  }

  /** Erasing a customer could not reach a copy of an order file, so none is kept. */
  publish(by: string, changes: SetupChange[]): Promise<Version> {
    return this.history.publish(by, changes, this.tables.namesOf("orders"));
  }

  /** Makes the draft the shop as it was before a version. An order file that was replaced since cannot come back. */
  async goBackBefore(id: string): Promise<void> {
    const { history, profile, tables, draft } = this;
    const undone = await history.stageBefore(id);
    await profile.noteBase();
    const fates = undone.flatMap((change) => (change.kind === "table" && change.table === "orders" ? change.fate : []));
    const earliest = fates.findLast((fate) => fate !== "reread");
    if (earliest === "added") for (const name of tables.namesOf("orders")) await draft.remove(name);
    // The file that stays must go on being read by its own settings.
    else if (earliest && profile.served && profile.values) await tables.discard("orders");
  }

  /** Takes in what was edited by hand meanwhile. To be awaited before the draft is shown. */
  async catchUp(): Promise<void> {
    if (this.profile.isBehind && this.mode === "editable") await this.change(async () => undefined).catch(() => {});
  }

  /** Changes are made one at a time, across instances. `work` is given the version that a crash had left half served. */
  async change<Result>(work: (finished?: Version) => Promise<Result>): Promise<Result> {
    const { mode } = this;
    if (mode === "demo" || mode === "read-only") throw new Denial(409, mode, "This folder is not written to.");
    return this.parts.locks.hold("setup", AbortSignal.timeout(LOCK_WAIT_MS), async () => {
      try {
        const finished = await this.history.settle();
        await this.profile.catchUp();
        const result = await work(finished);
        await this.#keepAProductFile();
        return result;
      } catch (error) {
        throw explainDiskError(error);
      }
    });
  }

  /** A new shop can open before it has an export, as one that `tongdai init` makes can. */
  async #keepAProductFile(): Promise<void> {
    const isNew = this.draft.fateOf(PROFILE) === "added" && this.liveSource === undefined;
    if (isNew && !this.tables.pathOf("products")) await this.draft.put("products.csv", EMPTY_PRODUCTS);
  }
}

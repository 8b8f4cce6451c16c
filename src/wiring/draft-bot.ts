import { LRUCache } from "lru-cache";
import type { SwitchboardParts } from "../conversation/switchboard.js";
import { SetupError } from "../domain/setup-error.js";
import { MINUTE_MS } from "../domain/time.js";
import { ServiceLevel } from "../resilience/service-level.js";
import { FileBackEnd } from "../shop/files/file-back-end.js";
import { isPage, pagesOf } from "../shop/folder/folder.js";
import { Denial } from "../staff/endpoint.js";
import type { ScratchBot } from "../staff/setup/trial-chat.js";
import { TABLES } from "../staff/setup/wire.js";
import type { Workshop } from "../staff/setup/workshop.js";
import type { AppCore } from "./app-core.js";
import { type ShopData, withScratchBot } from "./scratch-bot.js";

type Serving = Pick<AppCore, "settings" | "log" | "dialogs" | "shop" | "backEnd" | "answering">;

/** A second catalog is worth its memory only while somebody is trying it. */
const KEPT = { max: 1, ttl: 10 * MINUTE_MS, ttlAutopurge: true, updateAgeOnGet: true };

/** The serving bot, on the shop as its draft has it. Nothing that it does reaches the store, staff or the shop. */
export class DraftBot {
  readonly #drafts = new LRUCache<string, Promise<ShopData>>(KEPT);

  constructor(
    private readonly app: Serving,
    private readonly workshop: Workshop,
  ) {}

  /** `own` are parts to use in place of the serving bot's. */
  async use<Result>(work: (bot: ScratchBot) => Promise<Result>, own: Partial<SwitchboardParts> = {}): Promise<Result> {
    const { answering, log } = this.app;
    const unheard = { level: new ServiceLevel(), log: log.child({}, { level: "silent" }), onTurn: () => undefined };
    return withScratchBot({ ...answering, ...unheard, ...own }, await this.#data(), work);
  }

  async #data(): Promise<ShopData> {
    const { workshop, app } = this;
    if (workshop.changes.length === 0) return { folder: app.shop, backEnd: app.backEnd };
    const { revision } = workshop;
    const data = this.#drafts.get(revision) ?? this.#load();
    this.#drafts.set(revision, data);
    return data.catch((error) => {
      this.#drafts.delete(revision);
      throw error instanceof SetupError ? new Denial(409, "has-problems", error.message) : error;
    });
  }

  /** What the draft leaves alone is shared with the serving bot. */
  async #load(): Promise<ShopData> {
    const { workshop } = this;
    const { settings, dialogs, shop, backEnd } = this.app;
    const profile = workshop.loadProfile();
    const hasOwnPages = settings.isDemo || workshop.pages.changes.length > 0;
    const pages = hasOwnPages ? await pagesOf(workshop.pages.paths.filter(isPage), dialogs.lexicon) : shop.pages;
    const folder = {
      path: workshop.draft.shopDir,
      profile,
      pages,
      pictures: settings.isDemo ? undefined : shop.pictures,
    };
    if (workshop.liveSource !== undefined || !TABLES.some((table) => workshop.tables.changeTo(table)))
      return { folder, backEnd };

    const files = {
      products: { ...profile.files.products, file: workshop.tables.pathOf("products") },
      orders: { ...profile.files.orders, file: workshop.tables.pathOf("orders") },
    };
    // A table with no file is looked for in the draft's own folder, where none is.
    const own = await FileBackEnd.open({ path: workshop.draft.root, profile: { ...profile, files } }, dialogs.lexicon);
    // It goes on giving what it has read.
    await own.close();
    return { folder, backEnd: own };
  }
}

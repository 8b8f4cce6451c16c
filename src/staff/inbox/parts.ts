import type { Switchboard } from "../../conversation/switchboard.js";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Alerts } from "../../jobs/alerts.js";
import type { Settings } from "../../settings/settings.js";
import type { ShopBackEnd } from "../../shop/back-end.js";
import type { Shop } from "../../shop/shop.js";
import type { Store } from "../../store/ports.js";
import type { Log } from "../../telemetry/log.js";
import type { Desk } from "../../tickets/desk.js";
import type { Accounts } from "../access/accounts.js";
import type { LiveUpdates } from "../live-updates.js";
import type { Search } from "../search/search.js";

export interface InboxParts {
  settings: Settings;
  log: Log;
  store: Store;
  desk: Desk;
  shop: Shop;
  backEnd: ShopBackEnd;
  dialogs: Dialogs;
  switchboard: Switchboard;
  alerts: Alerts;
  live: LiveUpdates;
  accounts: Accounts;
  search: Search;
  /** An uploaded photo, while it is kept. */
  photoAt(url: string): Promise<{ type: string; bytes: Buffer } | undefined>;
  /** Keeps a photo with a conversation's own, and gives its address. Gives nothing if the bytes are no photo. */
  keepPhoto(conversation: string, bytes: Buffer): Promise<string | undefined>;
  isPhotoOf(conversation: string, url: string): boolean;
}

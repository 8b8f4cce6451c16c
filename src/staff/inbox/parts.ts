import type { Switchboard } from "../../conversation/switchboard.js";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Alerts } from "../../jobs/alerts.js";
import type { Settings } from "../../settings/settings.js";
import type { Shop } from "../../shop/shop.js";
import type { Store } from "../../store/ports.js";
import type { Log } from "../../telemetry/log.js";
import type { Desk } from "../../tickets/desk.js";
import type { Live } from "../live.js";

export interface InboxParts {
  settings: Settings;
  log: Log;
  store: Store;
  desk: Desk;
  shop: Shop;
  dialogs: Dialogs;
  switchboard: Switchboard;
  alerts: Alerts;
  live: Live;
  /** An uploaded photo, while it is kept. */
  photoAt(url: string): Promise<{ type: string; bytes: Buffer } | undefined>;
}

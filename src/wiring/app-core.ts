import type { SignatureWatch } from "../channels/social/signature-watch.js";
import type { Switchboard, SwitchboardParts } from "../conversation/switchboard.js";
import type { Dialogs } from "../dialogs/dialogs.js";
import type { Alerts } from "../jobs/alerts.js";
import type { Crew } from "../orchestration/crew.js";
import type { ServiceLevel } from "../resilience/service-level.js";
import type { Settings } from "../settings/settings.js";
import type { ShopBackEnd } from "../shop/back-end.js";
import type { FileBackEnd } from "../shop/files/file-back-end.js";
import type { ShopFolder } from "../shop/folder/folder.js";
import type { Shop } from "../shop/shop.js";
import type { Waitlist } from "../shop/waitlist.js";
import type { Store } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { Metrics } from "../telemetry/metrics.js";
import type { Desk } from "../tickets/desk.js";
import type { McpServers } from "../tools/mcp-servers.js";
import type { ToolRegistry } from "../tools/registry.js";
import type { Interpreter } from "../understanding/interpreter.js";

/** What answers customers. The console and the health watch are built on it. */
export interface AppCore {
  settings: Settings;
  log: Log;
  dialogs: Dialogs;
  store: Store;
  desk: Desk;
  shop: Shop;
  waitlist: Waitlist;
  folder: ShopFolder;
  backEnd: ShopBackEnd;
  /** What reads the product and order files, unless the shop has a live back end. */
  tables?: FileBackEnd;
  interpreter: Interpreter;
  crew: Crew;
  tools: ToolRegistry;
  mcp: McpServers;
  level: ServiceLevel;
  metrics: Metrics;
  alerts: Alerts;
  signatures: SignatureWatch;
  switchboard: Switchboard;
  /** What the switchboard is made of, for a trial that must answer as it does. */
  answering: SwitchboardParts;
}

import { type App, type AppParts, createApp } from "../app.js";
import { parseSettings, readVariables } from "../settings/settings.js";
import { openSqliteStore } from "../store/sqlite/store.js";
import { createLog } from "../telemetry/log.js";

/** The shop's bot for trying things on: it keeps nothing, and nothing that it is told to do reaches staff or the shop. */
export async function createTrialApp(parts: AppParts = {}): Promise<App> {
  const settings = parseSettings(readVariables());
  const log = await createLog(settings.LOG_LEVEL === "info" ? "warn" : settings.LOG_LEVEL);
  return createApp({ ...settings, ALERT_WEBHOOK_URL: undefined }, log, {
    ...parts,
    isTrial: true,
    store: openSqliteStore(),
  });
}

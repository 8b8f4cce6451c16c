import { pino } from "pino";
import { type App, createApp } from "../../src/app.js";
import { parseSettings } from "../../src/settings/settings.js";
import type { Scope } from "./scope.js";
import type { Variables } from "./servers.js";

/** The bot inside this process, for what cannot be reached or timed from outside. */
export async function openApp(scope: Scope, variables: Variables = {}): Promise<App> {
  const app = await createApp(parseSettings({ DATA_DIR: scope.folder(), ...variables }), pino({ level: "silent" }));
  scope.defer(() => app.close());
  return app;
}

import { type App, createApp } from "./app.js";
import type { Switchboard } from "./conversation/switchboard.js";
import type { Routes } from "./server/routes.js";
import { startServer } from "./server/server.js";
import { parseSettings, readVariables } from "./settings/settings.js";
import { createLog } from "./telemetry/log.js";
import type { Tool } from "./tools/tool.js";
import type { OpenBackEnd } from "./wiring/shop.js";

export interface StartOptions {
  /** Settings by their variables' names, over those of the environment and `.env`. */
  settings?: Record<string, string>;
  /** A specialist gets one by naming it in `agents.yaml`. */
  tools?: Tool[];
  /** Takes the place of the product and order files. `shop.yaml` and the pages still come from the shop's folder. */
  backEnd?: OpenBackEnd;
  /** Adds a way in. It must authenticate its own callers, and it makes the bot public. */
  channel?: (parts: { routes: Routes; switchboard: Switchboard }) => void;
}

export interface RunningBot {
  url: string;
  app: App;
  /** Stops listening, finishes the turns and deliveries under way, and closes the store. */
  close(): Promise<void>;
}

/** Starts the bot and its server. A mistake in the settings or the shop's files rejects with a `SetupError`. */
export async function start({ settings: given, tools = [], backEnd, channel }: StartOptions = {}): Promise<RunningBot> {
  const settings = parseSettings({ ...readVariables(), ...given }, { hasOwnChannel: channel !== undefined });
  const app = await createApp(settings, await createLog(settings.LOG_LEVEL), { openBackEnd: backEnd });
  try {
    for (const tool of tools) app.tools.add(tool);
    const server = await startServer(app, (routes) => channel?.({ routes, switchboard: app.switchboard }));
    return { url: server.url, app, close: () => server.close().then(app.close) };
  } catch (error) {
    await app.close();
    throw error;
  }
}

import { type App, createApp } from "./app.js";
import { RestockWatch } from "./conversation/restock-watch.js";
import type { Switchboard } from "./conversation/switchboard.js";
import { Deadline } from "./resilience/deadline.js";
import type { Routes } from "./server/routes.js";
import { parseSettings, readVariables } from "./settings/settings.js";
import { claimStore } from "./store/claim.js";
import { createLog, type Log } from "./telemetry/log.js";
import type { Tool } from "./tools/tool.js";
import { startServer } from "./wiring/server.js";
import type { OpenBackEnd } from "./wiring/shop.js";

export const SHUTDOWN_MS = 25_000;

export interface StartOptions {
  /** Settings by their variables' names, over those of the environment and `.env`. */
  settings?: Record<string, string>;
  /** A specialist gets one by naming it in `agents.yaml`. */
  tools?: Tool[];
  /** Takes the place of the product and order files. `shop.yaml` and the pages still come from the shop's folder. */
  backEnd?: OpenBackEnd;
  /** Adds a way in. It must authenticate its own callers, and it makes the bot public. */
  channel?: (parts: { routes: Routes; switchboard: Switchboard }) => void;
  /** Lets a bot that has no shop yet serve its console, and no chat, at an HTTPS `PUBLIC_URL`. */
  firstRun?: boolean;
}

export interface RunningBot {
  url: string;
  app: App;
  /** Stops listening, finishes the turns and deliveries under way, and closes the store, within 25 s. */
  close(): Promise<void>;
}

/** Starts the bot and its server. A mistake in the settings or the shop's files rejects with a `SetupError`. */
export async function start(options: StartOptions = {}): Promise<RunningBot> {
  const { settings: given, tools = [], backEnd, channel, firstRun: isFirstRun } = options;
  const settings = parseSettings(
    { ...readVariables(), ...given },
    { hasOwnChannel: channel !== undefined, isFirstRun },
  );
  const log = await createLog(settings.LOG_LEVEL);
  const release = await claimStore(settings, log);
  let app: App | undefined;
  try {
    app = await createApp(settings, log, { openBackEnd: backEnd });
    const { switchboard, close } = app;
    for (const tool of tools) app.tools.add(tool);
    const server = await startServer(app, (routes) => channel?.({ routes, switchboard }));
    const restocks = new RestockWatch(app).start();
    const shutDown = (): Promise<void> => {
      restocks.stop();
      return server.close().then(close).finally(release);
    };
    return { url: server.url, app, close: inTime(shutDown, log) };
  } catch (error) {
    await app?.close();
    release();
    throw error;
  }
}

/** Runs the shutdown once, however often it is asked for, and stops waiting for a part that hangs. */
function inTime(shutDown: () => Promise<void>, log: Log): () => Promise<void> {
  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    const deadline = new Deadline(SHUTDOWN_MS);
    try {
      await deadline.race(shutDown());
    } catch (error) {
      log.error({ err: error }, "shutdown did not finish; stored work is left to the next process");
    } finally {
      deadline.clear();
    }
  }
  return () => (closing ??= close());
}

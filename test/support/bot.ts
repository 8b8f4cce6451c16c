import { pino } from "pino";
import { onTestFinished } from "vitest";
import { type App, type AppParts, createApp } from "../../src/app.js";
import { TerminalChat } from "../../src/channels/terminal/terminal-chat.js";
import { type Dialogs, loadDialogs } from "../../src/dialogs/dialogs.js";
import { parseSettings } from "../../src/settings/settings.js";
import { startServer } from "../../src/wiring/server.js";
import { scratchDir } from "./scratch.js";

const loaded = new Map<string | undefined, Dialogs>();

/** Loading the word lists is the slow part of starting, so a test file does it once for each shop. */
export function dialogsOf(shopDir?: string) {
  if (!loaded.has(shopDir)) loaded.set(shopDir, loadDialogs(shopDir));
  return loaded.get(shopDir) as Dialogs;
}

/** The real bot on a real SQLite file, serving the demo shop unless `variables` say otherwise. It stops with the test. */
export async function startBot(variables: Record<string, string> = {}, parts: AppParts = {}) {
  const settings = parseSettings({ PORT: "0", DATA_DIR: scratchDir(), ...variables });
  const app = await createApp(settings, pino({ level: "silent" }), {
    dialogs: dialogsOf(variables.SHOP_DIR),
    ...parts,
  });
  onTestFinished(() => app.close());
  return app;
}

/** A new customer. `say` gives the reply and its trace as one object. */
export function customerOf({ switchboard }: App) {
  const chat = new TerminalChat(switchboard);
  return {
    async say(text: string, payload?: string) {
      const { reply, trace } = await chat.say(text, payload);
      return { ...reply, ...trace };
    },
  };
}

/** The same bot, listening on a free loopback port. */
export async function serveBot(variables: Record<string, string> = {}, parts: AppParts = {}) {
  const app = await startBot(variables, parts);
  const server = await startServer(app);
  onTestFinished(() => server.close());
  return { app, url: server.url };
}

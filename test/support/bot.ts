import { existsSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { type App, type AppParts, createApp } from "../../src/app.js";
import { TerminalChat } from "../../src/channels/terminal/terminal-chat.js";
import { type Dialogs, loadDialogs } from "../../src/dialogs/dialogs.js";
import { DialogFolders } from "../../src/dialogs/folders.js";
import { Intents } from "../../src/dialogs/intents.js";
import { Replies } from "../../src/dialogs/replies.js";
import { parseSettings } from "../../src/settings/settings.js";
import { applyCurriculum, curriculumOf } from "../../src/staff/teaching/curriculum.js";
import { startServer } from "../../src/wiring/server.js";
import { sharedTables } from "./sample-shops.js";
import { scratchDir } from "./scratch.js";

let shipped: Dialogs | undefined;

/** Loading the dialogs is the slow part of starting, so all shops that add none of their own share them. */
export function dialogsOf(shopDir?: string): Dialogs {
  if (shopDir && existsSync(join(shopDir, "dialogs"))) return loadDialogs(shopDir);
  shipped ??= loadDialogs();
  return { ...shipped, folders: new DialogFolders(shopDir) };
}

/** Teaching changes a bot's intents and replies, so a bot that is taught needs its own. */
export function teachableDialogs(shopDir?: string): Dialogs {
  const dialogs = dialogsOf(shopDir);
  const { folders, agents } = dialogs;
  return { ...dialogs, intents: new Intents(folders, [...agents.keys()]), replies: new Replies(folders) };
}

/** The real bot on a real SQLite file, serving the demo shop unless `variables` say otherwise. It stops with the test. */
export async function startBot(variables: Record<string, string> = {}, parts: AppParts = {}) {
  const settings = parseSettings({ PORT: "0", DATA_DIR: scratchDir(), ...variables });
  const app = await createApp(settings, pino({ level: "silent" }), {
    ...(parts.mcpServers ? {} : sharedTables(settings)),
    ...parts,
    dialogs: parts.dialogs ?? dialogsOf(variables.SHOP_DIR),
  });
  onTestFinished(async () => {
    await app.close();
    // Whatever it was taught must not reach the next test.
    applyCurriculum(app.dialogs, curriculumOf([], app.dialogs));
  });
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

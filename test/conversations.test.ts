import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { describeMismatch, play, readScripts } from "../src/channels/terminal/script.js";
import { TerminalChat } from "../src/channels/terminal/terminal-chat.js";
import { packagePath } from "../src/settings/paths.js";
import { startBot } from "./support/bot.js";
import { DEMO_SHOP } from "./support/scratch.js";

describe.each([DEMO_SHOP, packagePath("test/second-shop")].map((dir) => [basename(dir), dir]))(
  "the scripted conversations of %s",
  (_, shopDir) => {
    const folder = join(shopDir, "conversations");

    describe.each(readdirSync(folder))("%s", (file) => {
      it.each(readScripts(join(folder, file)).map((script) => [script.name, script]))("%s", async (_, script) => {
        const { switchboard } = await startBot({ SHOP_DIR: shopDir });

        const difference = await play(script, new TerminalChat(switchboard));

        expect(difference && describeMismatch(difference)).toBeUndefined();
      });
    });
  },
);

import { describe, expect, it } from "vitest";
import { describeMismatch, play, readScripts } from "../../src/channels/terminal/script.js";
import { TerminalChat } from "../../src/channels/terminal/terminal-chat.js";
import { startBot } from "../support/bot.js";

describe.each(["cart", "consent", "after-sale", "second-look", "around-a-sale", "plain-talk", "described"])(
  "the demo shop, on %s",
  (subject) => {
    const scripts = readScripts(new URL(`${subject}.yaml`, import.meta.url).pathname);

    it.each(scripts.map((script) => [script.name, script]))("%s", async (_, script) => {
      const { switchboard } = await startBot();

      const difference = await play(script, new TerminalChat(switchboard));

      expect(difference && describeMismatch(difference)).toBeUndefined();
    });
  },
);

import { join, relative } from "node:path";
import { describeMismatch, play } from "../channels/terminal/script.js";
import { scriptFiles, scriptsIn } from "../channels/terminal/script-files.js";
import { TerminalChat } from "../channels/terminal/terminal-chat.js";
import { SetupError } from "../domain/setup-error.js";
import { createTrialApp } from "./trial.js";

export async function test(paths: string[]): Promise<void> {
  const first = await createTrialApp();
  const { settings, dialogs, backEnd } = first;
  const scripts = (paths.length > 0 ? paths : [join(settings.SHOP_DIR, "conversations")])
    .flatMap(scriptFiles)
    .flatMap((file) => scriptsIn(file).map((script) => ({ file, script })));
  if (scripts.length === 0)
    throw new SetupError(["There are no scripts to play: see docs/teaching.md for how to write one."]);

  let failed = 0;
  for (const { file, script } of scripts) {
    // Each script has a store of its own, so an order that one cancels is whole again for the next.
    const { switchboard, store, mcp } = await createTrialApp({ dialogs, backEnd });
    const difference = await play(script, new TerminalChat(switchboard));
    await mcp.close();
    await store.close();
    console.log(
      difference
        ? `✗ ${script.name} (${relative(".", file)})\n${describeMismatch(difference).replace(/^/gm, "    ")}`
        : `✓ ${script.name}`,
    );
    if (difference) failed += 1;
  }
  await first.close();
  console.log(`\n${scripts.length - failed} of ${scripts.length} conversations went as scripted.`);
  if (failed > 0) process.exitCode = 1;
}

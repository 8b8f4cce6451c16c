import { readLabelled } from "../../src/cli/labelled-messages.js";
import type { Dialogs } from "../../src/dialogs/dialogs.js";

export interface RealMessage {
  text: string;
  /** Small talk and what is out of scope have none. */
  agent?: string;
}

export function readRealMessages(path: string, { agents, intents }: Dialogs): RealMessage[] {
  return readLabelled(path).map(({ text, intent = "", agent = intents.get(intent).agent }) => ({
    text,
    agent: agent && agents.has(agent) ? agent : undefined,
  }));
}

import { Lexicon } from "../language/lexicon.js";
import { type AgentDefinition, loadAgents } from "./agents.js";
import { DialogFolders } from "./folders.js";
import { Intents } from "./intents.js";
import { loadPrompts, type Prompts } from "./prompts.js";
import { Replies } from "./replies.js";
import { loadWords } from "./words.js";

/** All the language that the bot has: the shipped `dialogs/`, with a shop's own laid over it. */
export interface Dialogs {
  folders: DialogFolders;
  lexicon: Lexicon;
  agents: Map<string, AgentDefinition>;
  intents: Intents;
  replies: Replies;
  prompts: Prompts;
}

export function loadDialogs(shopDir?: string): Dialogs {
  const folders = new DialogFolders(shopDir);
  const agents = loadAgents(folders);
  return {
    folders,
    agents,
    lexicon: new Lexicon(loadWords(folders)),
    intents: new Intents(folders, [...agents.keys()]),
    replies: new Replies(folders),
    prompts: loadPrompts(folders),
  };
}

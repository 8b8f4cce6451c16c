import { z } from "zod";
import { loadDefinitions, type Named } from "./definitions.js";
import type { DialogFolders } from "./folders.js";

const count = z.coerce.number().int().positive();

const agentSchema = z.strictObject({
  role: z.string(),
  goal: z.string(),
  /** Higher goes first when tasks wait. */
  priority: count.default(1),
  concurrency: count.default(64),
  timeoutMs: count.default(6000),
});

export type AgentDefinition = Named<typeof agentSchema>;

export function loadAgents(folders: DialogFolders): Map<string, AgentDefinition> {
  return loadDefinitions(folders, "agents.yaml", agentSchema);
}

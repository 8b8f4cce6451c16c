import { z } from "zod";
import { SetupError } from "../domain/setup-error.js";
import { type Definition, loadDefinitions } from "./definitions.js";
import type { DialogFolders } from "./folders.js";

const count = z.coerce.number().int().positive();

const agentSchema = z.strictObject({
  role: z.string(),
  goal: z.string(),
  backstory: z.string().default(""),
  /** The provider to try first and the model to ask it for, where they differ from the settings'. */
  provider: z.string().optional(),
  model: z.string().optional(),
  temperature: z.coerce.number().min(0).max(2).optional(),
  maxTokens: count.optional(),
  /** What it may use, by code or through its model. `crm_*` is all the tools of the MCP server `crm`. */
  tools: z.array(z.string()).default(["search_policies"]),
  /** Higher goes first when tasks wait. */
  priority: count.default(1),
  concurrency: count.default(64),
  timeoutMs: count.default(6000),
  /** The specialist that takes its tasks while it is unwell or full. */
  fallback: z.string().optional(),
});

export type AgentDefinition = Definition<typeof agentSchema>;

export function loadAgents(folders: DialogFolders): Map<string, AgentDefinition> {
  const agents = loadDefinitions(folders, "agents.yaml", agentSchema);
  const lost = [...agents.values()].filter(({ fallback }) => fallback && !agents.has(fallback));
  if (lost.length === 0) return agents;
  const path = folders.paths("agents.yaml").at(-1);
  throw new SetupError(
    lost.map(({ name, fallback }) => `${path}: ${name} falls back to ${fallback}, which is not a specialist.`),
  );
}

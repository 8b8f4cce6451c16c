import type { McpConnection } from "../mcp/connection.js";
import type { Log } from "../telemetry/log.js";
import type { ToolRegistry } from "./registry.js";
import { serverTools } from "./server-tools.js";

/** Keeps the registry in step with what a server offers. */
export function followServer(registry: ToolRegistry, connection: McpConnection, log: Log): void {
  let listing: string | undefined;
  let added: string[] = [];
  connection.onTools(() => {
    // After a mere reconnection the tools keep their limits, caches and statistics.
    const latest = JSON.stringify(connection.tools);
    if (latest === listing) return;
    listing = latest;
    for (const name of added) registry.remove(name);
    added = [];
    const { tools, problems } = serverTools(connection);
    for (const tool of tools) {
      if (registry.get(tool.name)) {
        problems.push(`${tool.name} is left out: another tool has that name`);
        continue;
      }
      registry.add(tool);
      added.push(tool.name);
    }
    for (const problem of problems) log.warn({ server: connection.server.name }, problem);
  });
}

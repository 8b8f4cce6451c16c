import { McpConnection } from "../mcp/connection.js";
import type { McpServerEntry } from "../mcp/servers.js";
import type { CopyParts } from "../shop/mcp/catalog-copy.js";
import { McpBackEnd } from "../shop/mcp/mcp-back-end.js";
import { followServer } from "./follow-server.js";
import type { ToolRegistry } from "./registry.js";

/** The shop's MCP servers, connected in the background. */
export interface McpServers {
  connections: McpConnection[];
  /** If one of them is marked as the shop's back end. */
  backEnd?: McpBackEnd;
  /** Each server's tools are in the registry from when it connects. */
  addToolsTo(registry: ToolRegistry): void;
  /** Waits until each server has been tried once. A command does; the running bot never does. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

export async function startMcpServers(servers: McpServerEntry[], parts: CopyParts): Promise<McpServers> {
  const connections = servers.map((server) => new McpConnection(server, parts.log));
  const backEnd = await McpBackEnd.among(connections, parts);
  return {
    connections,
    backEnd,
    addToolsTo(registry) {
      for (const connection of connections) followServer(registry, connection, parts.log);
    },
    async settled() {
      await Promise.all([backEnd?.settled(), ...connections.map((connection) => connection.settled())]);
    },
    async close() {
      await backEnd?.close();
      await Promise.all(connections.map((connection) => connection.close()));
    },
  };
}

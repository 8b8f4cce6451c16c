import { McpServer } from "@modelcontextprotocol/server";
import { emptyMemory } from "../domain/memory.js";
import { botIdentity } from "../mcp/implementation.js";
import type { Shop } from "../shop/shop.js";
import { ToolRegistry } from "./registry.js";
import { shopTools } from "./shop-tools.js";
import type { ToolContext } from "./tool.js";

/** Another agent is nobody's customer, and has proved no order. */
function strangerWith(signal: AbortSignal): ToolContext {
  return { customer: "", memory: emptyMemory(), ownOrders: async () => [], priority: 0, signal };
}

/** An MCP server with those of the shop's tools that tell anyone the same. */
export function publicToolServer(shop: Shop): McpServer {
  const server = new McpServer(botIdentity());
  const registry = new ToolRegistry();
  for (const tool of shopTools(shop).filter(({ readOnly, personal }) => readOnly && !personal)) {
    const { name, description, input: inputSchema } = tool;
    const annotations = { readOnlyHint: true, openWorldHint: false };
    registry.add(tool);
    server.registerTool(name, { description, inputSchema, annotations }, async (input, { mcpReq }) => {
      const result = await registry.call(name, input, strangerWith(mcpReq.signal));
      if (result.kind !== "result") {
        const text = result.kind === "invalid" ? result.problem : `The shop cannot answer now (${result.reason}).`;
        return { isError: true, content: [{ type: "text", text }] };
      }
      const structuredContent = result.value as Record<string, unknown>;
      return { structuredContent, content: [{ type: "text", text: JSON.stringify(structuredContent) }] };
    });
  }
  return server;
}

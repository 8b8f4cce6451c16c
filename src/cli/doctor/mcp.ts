import { loadMcpServers } from "../../mcp/servers.js";
import { readVariables } from "../../settings/settings.js";
import { checkMcpServer } from "../../tools/check-server.js";
import type { Check, Diagnosis } from "./check.js";

export const checkMcp: Check = async ({ SHOP_DIR }) => {
  const checks = loadMcpServers(SHOP_DIR, readVariables()).map(async (server) => {
    const { findings, problems } = await checkMcpServer(server);
    const subject = `MCP server ${server.name}`;
    return [
      ...findings.map((text): Diagnosis => ({ status: "ok", subject, text: `${text}.` })),
      ...problems.map((text): Diagnosis => ({ status: "fail", subject, text: `${text}.` })),
    ];
  });
  return (await Promise.all(checks)).flat();
};

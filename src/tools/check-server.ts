import { pino } from "pino";
import { McpConnection } from "../mcp/connection.js";
import type { McpServerEntry } from "../mcp/servers.js";
import { checkBackEnd } from "../shop/mcp/check.js";
import { serverTools } from "./server-tools.js";

export interface ServerCheck {
  /** What works. */
  findings: string[];
  /** What to mend. The server is well when there is nothing. */
  problems: string[];
}

/** Connects to a server as the bot would, and reports on it. It calls nothing that could change the server's data. */
export async function checkMcpServer(server: McpServerEntry): Promise<ServerCheck> {
  const connection = new McpConnection(server, pino({ level: "silent" }));
  try {
    if (!(await connection.settled())) return { findings: [], problems: [connection.failure ?? "it went away"] };
    const { tools, problems } = serverTools(connection);
    const findings = tools.map(({ name, readOnly, personal }) =>
      [name, readOnly ? "read-only" : "needs the customer's yes", ...(personal ? ["personal"] : [])].join(", "),
    );
    if (connection.tools.length === 0) problems.push("it offers no tools; remove it from shop.yaml");
    if (!server.backEnd) return { findings, problems };
    const backEnd = await checkBackEnd(connection);
    return { findings: [...backEnd.findings, ...findings], problems: [...backEnd.problems, ...problems] };
  } finally {
    await connection.close();
  }
}

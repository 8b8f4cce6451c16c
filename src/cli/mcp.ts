import { finished } from "node:stream/promises";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { SetupError } from "../domain/setup-error.js";
import { loadMcpServers } from "../mcp/servers.js";
import { parseSettings, readVariables } from "../settings/settings.js";
import { publicToolServer } from "../tools/serve-tools.js";
import { createTrialApp } from "./trial.js";

/** Serves until the client closes stdin. Logs go to stderr, since stdout is the protocol's. */
export async function mcp(): Promise<void> {
  const variables = readVariables();
  const servers = loadMcpServers(parseSettings(variables).SHOP_DIR, variables);
  const app = await createTrialApp({ mcpServers: servers.filter(({ backEnd }) => backEnd) });
  if (app.level.current === "emergency") {
    await app.close();
    throw new SetupError([`The catalog could not be read from the shop's back end: "tongdai doctor" says why.`]);
  }
  const server = serveStdio(() => publicToolServer(app.shop));
  await finished(process.stdin).catch(() => {});
  await server.close();
  await app.close();
}

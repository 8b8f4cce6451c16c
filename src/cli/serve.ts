import { createApp } from "../app.js";
import { hasWebChat } from "../server/direct-line-gate.js";
import { startServer } from "../server/server.js";
import { parseSettings, readVariables } from "../settings/settings.js";
import { createLog } from "../telemetry/log.js";
import { consoleAddress } from "./staff.js";

export async function serve(): Promise<void> {
  const settings = parseSettings(readVariables());
  const app = await createApp(settings, await createLog(settings.LOG_LEVEL));
  const server = await startServer(app);
  const stop = async (): Promise<void> => {
    await server.close();
    await app.close();
    process.exit(0);
  };
  process.once("SIGTERM", stop).once("SIGINT", stop);

  const { profile, catalog } = app.shop;
  console.log(`
Tổng Đài is serving ${profile.name}${settings.isDemo ? " (the demo shop)" : ""}: ${catalog.products.length} products, ${settings.models.providers[0]?.model ?? "no language model"}.

  In a browser             ${hasWebChat(settings) ? `${server.url}/demo` : "off until WEB_CHAT_ORIGINS lists your site"}
  Staff console            ${await consoleAddress(app.staff, settings, server.url)}
  In a terminal            npx tongdai chat
  Bot Framework Emulator   ${server.url}/api/messages
`);
}

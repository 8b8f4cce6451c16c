import { hasWebChat } from "../server/direct-line-gate.js";
import { start } from "../start.js";
import { consoleAddress } from "./staff.js";

export async function serve(): Promise<void> {
  const { url, app, close } = await start();
  const stop = (): Promise<void> => close().then(() => process.exit(0));
  process.once("SIGTERM", stop).once("SIGINT", stop);

  const { settings } = app;
  const { profile, catalog } = app.shop;
  console.log(`
Tổng Đài is serving ${profile.name}${settings.isDemo ? " (the demo shop)" : ""}: ${catalog.products.length} products, ${settings.models.providers[0]?.model ?? "no language model"}.

  In a browser             ${hasWebChat(settings) ? `${url}/demo` : "off until WEB_CHAT_ORIGINS lists your site"}
  Staff console            ${await consoleAddress(app.staff, settings, url)}
  In a terminal            npx tongdai chat
  Bot Framework Emulator   ${url}/api/messages
${settings.isDemo ? "\nTo set up your own shop, open the staff console and go to Cửa hàng (Shop).\n" : ""}`);
}

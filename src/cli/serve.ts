import { renderUnicodeCompact } from "uqr";
import { hasWebChat } from "../settings/settings.js";
import { start } from "../start.js";
import { consoleAddress } from "./staff.js";

const INVITATION = `
To set up your own shop, open the "Staff console" link.
Để đưa shop của bạn lên, hãy mở liên kết ở dòng "Staff console".
`;

export async function serve({ firstRun }: { firstRun?: boolean } = {}): Promise<void> {
  const { url, app, close } = await start({ firstRun });
  const stop = (): Promise<void> => close().then(() => process.exit(0));
  process.once("SIGTERM", stop).once("SIGINT", stop);

  const { settings } = app;
  const { profile, catalog } = app.shop;
  const { link, note } = await consoleAddress(app.staff, settings, url);
  console.log(`
Tổng Đài is serving ${profile.name}${settings.isDemo ? " (the demo shop)" : ""}: ${catalog.products.length} products, ${settings.models.providers[0]?.model ?? "no language model"}.

  In a browser             ${hasWebChat(settings) ? `${url}/demo` : "off until the console or WEB_CHAT_ORIGINS lists your site"}
  Staff console            ${link}${note}
  In a terminal            npx tongdai chat
  Bot Framework Emulator   ${url}/api/messages
${settings.isDemo ? INVITATION : ""}`);
  if (settings.isDemo && settings.PUBLIC_URL) console.log(renderUnicodeCompact(link, { border: 2 }));
}

import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { parseSettings } from "../../src/settings/settings.js";
import { platformOf } from "../../src/shop/live/connect.js";
import { LiveBackEnd } from "../../src/shop/live/live-back-end.js";
import { dialogsOf, startBot } from "../support/bot.js";
import { DEMO_SHOP } from "../support/scratch.js";
import { haravanStandIn } from "../support/stand-ins/haravan.js";
import { wooCommerceStandIn } from "../support/stand-ins/woocommerce.js";

export const PLATFORMS = [
  { name: "Haravan", serve: haravanStandIn },
  { name: "WooCommerce", serve: wooCommerceStandIn },
];

export const signal = new AbortController().signal;
export const log = pino({ level: "silent" });
export const SOON = { timeout: 15_000 };

export const settingsOf = (variables: Record<string, string>) => parseSettings({ SHOP_DIR: DEMO_SHOP, ...variables });

/** The platform's back end with no wrapper. Its first sync has only begun. */
export async function beginLive(variables: Record<string, string>, options = {}) {
  const { lexicon } = dialogsOf(DEMO_SHOP);
  const platform = await platformOf(settingsOf(variables));
  const backEnd = new LiveBackEnd(platform, { lexicon, log, syncEveryMs: 600_000, ...options });
  onTestFinished(() => backEnd.close());
  return backEnd;
}

export async function openLive(variables: Record<string, string>, options = {}) {
  const backEnd = await beginLive(variables, options);
  await backEnd.tried();
  return backEnd;
}

/** The whole bot, once it has read the catalog and knows the shop's codes. */
export async function startLiveBot(variables: Record<string, string>) {
  const app = await startBot({ SHOP_DIR: DEMO_SHOP, ...variables });
  await expect.poll(() => app.level.current, SOON).toBe("full");
  await expect.poll(() => app.backEnd.findOrder("99999", signal), SOON).toBeUndefined();
  return app;
}

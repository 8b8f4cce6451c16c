import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE_MS } from "../../domain/time.js";
import type { Lexicon } from "../../language/lexicon.js";
import type { PlatformSettings } from "../../settings/platforms.js";
import type { Log } from "../../telemetry/log.js";
import type { ShopBackEnd } from "../back-end.js";
import type { Carrier } from "../carriers/carrier.js";
import { Ghn } from "../carriers/ghn.js";
import { Ghtk } from "../carriers/ghtk.js";
import { TrackedBackEnd } from "../carriers/tracked.js";
import { LastKnownBackEnd } from "./last-known.js";
import type { Platform } from "./platform.js";

/** Long enough for a small shop's first sync, and short enough that a platform in trouble does not hold up the start. */
const START_WAIT_MS = 700;

/** A platform's code is loaded only for those who use it. */
export async function platformOf(settings: PlatformSettings): Promise<Platform | undefined> {
  if (settings.HARAVAN_TOKEN) return new (await import("../haravan/haravan.js")).Haravan(settings);
  if (settings.WOOCOMMERCE_URL) return new (await import("../woocommerce/woocommerce.js")).WooCommerce(settings);
  return undefined;
}

export function carriersOf(settings: PlatformSettings): Carrier[] {
  const { GHN_API_URL, GHN_TOKEN, GHTK_API_URL, GHTK_TOKEN, GHTK_PARTNER_CODE = "" } = settings;
  return [
    ...(GHN_TOKEN ? [new Ghn(GHN_API_URL, GHN_TOKEN)] : []),
    ...(GHTK_TOKEN ? [new Ghtk(GHTK_API_URL, GHTK_TOKEN, GHTK_PARTNER_CODE)] : []),
  ];
}

/** The back end of the platform that the settings name, if they name one. It never fails for the platform being down. */
export async function connectPlatform(
  settings: PlatformSettings,
  lexicon: Lexicon,
  log: Log,
): Promise<ShopBackEnd | undefined> {
  const platform = await platformOf(settings);
  if (!platform) return undefined;
  const { LiveBackEnd } = await import("./live-back-end.js");
  const live = new LiveBackEnd(platform, { lexicon, log, syncEveryMs: settings.CATALOG_SYNC_MINUTES * MINUTE_MS });
  await Promise.race([live.tried(), sleep(START_WAIT_MS)]);
  return new LastKnownBackEnd(live, log);
}

/** Any back end, with tracking from the carriers that the settings have tokens for. */
export function withTracking(backEnd: ShopBackEnd, settings: PlatformSettings, log: Log): ShopBackEnd {
  const carriers = carriersOf(settings);
  return carriers.length > 0 ? new TrackedBackEnd(backEnd, carriers, log) : backEnd;
}

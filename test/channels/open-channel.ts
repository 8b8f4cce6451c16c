import { expect } from "vitest";
import { serveBot } from "../support/bot.js";
import { DEMO_SHOP } from "../support/scratch.js";
import { postWebhook, type Shown, type Webhook } from "../support/stand-ins/social.js";
import { until } from "../support/until.js";

/** Too large for a number, as Zalo's ids are. */
export const USER = "9007199254740993123";
export const CANCEL = "hủy giúp mình đơn NM10257, sđt 0866555973";

/** The real bot behind a platform's stand-in, and a customer who writes through it. */
export async function openChannel(platform, variables = {}) {
  const { app, url } = await serveBot({ SHOP_DIR: DEMO_SHOP, ...platform.variables, ...variables });
  const post = (webhook: Webhook) => postWebhook(url, webhook);
  /** The customer's messages from the shop, once there are at least this many. */
  const seen = (count: number, user = USER): Promise<Shown[]> =>
    until(() => {
      const shown = platform.shown.filter((each) => each.user === user);
      expect(shown.length).toBeGreaterThanOrEqual(count);
      return shown;
    });
  async function exchange(webhook: Webhook, user = USER) {
    const before = (await seen(0, user)).length;
    expect(await post(webhook)).toBe(200);
    return (await seen(before + 1, user))[before];
  }
  return {
    app,
    url,
    platform,
    post,
    seen,
    exchange,
    say: (text: string, user = USER) => exchange(platform.message(user, text), user),
    tap: (button: Shown["buttons"][number]) => exchange(platform.tap(USER, button)),
  };
}

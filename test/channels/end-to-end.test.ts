import { expect, it } from "vitest";
import { haravanStandIn } from "../support/stand-ins/haravan.js";
import { messengerStandIn } from "../support/stand-ins/messenger.js";
import { SAMPLE_CODES, SAMPLE_PHONE } from "../support/stand-ins/sample-shop.js";
import { wooCommerceStandIn } from "../support/stand-ins/woocommerce.js";
import { zaloStandIn } from "../support/stand-ins/zalo.js";
import { until } from "../support/until.js";
import { openChannel } from "./open-channel.js";

const code = SAMPLE_CODES.pending;

it.each([
  ["Zalo", "Haravan", zaloStandIn, haravanStandIn],
  ["Messenger", "WooCommerce", messengerStandIn, wooCommerceStandIn],
])("a customer on %s looks up and cancels an order in %s", async (_, __, serveChannel, serveShop) => {
  const shop = await serveShop();
  const { app, say, tap } = await openChannel(await serveChannel(), shop.variables);
  await until(() => expect(app.level.current).toBe("full"));
  await until(() => app.backEnd.findOrder("99999", new AbortController().signal));

  expect((await say(`đơn ${code} tới đâu rồi shop`)).text).toContain("số điện thoại");
  expect((await say(SAMPLE_PHONE)).text).toContain("đang chờ xác nhận");
  const readBack = await say("hủy đơn này giúp mình");
  expect(readBack.text).toContain("2 × Áo khoác gió Heo May (Đen, M)");
  expect(shop.isCancelled(code)).toBe(false);

  expect((await tap(readBack.buttons[0])).text).toContain(`đã hủy đơn ${code}`);
  expect(shop.isCancelled(code)).toBe(true);
});

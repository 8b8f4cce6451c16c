import { expect, it } from "vitest";
import { MEGABYTE } from "../../src/channels/web-chat/direct-line/limits.js";
import { DAY_MS, dayOf } from "../../src/domain/time.js";
import { RECIPIENT } from "../requests/support.js";
import { serveBot } from "../support/bot.js";
import { call, MINE, PNG, visit } from "./visitor.js";

it("keeps room for a newcomer's photo when the pool is gone, and for a buyer's whatever strangers send", async () => {
  const { app, url } = await serveBot();
  const strangersSend = (megabytes: number) =>
    app.store.counters.add([`direct-line:uploads:${dayOf(Date.now())}`], megabytes * MEGABYTE, DAY_MS);
  async function upload({ path, token }, megabytes: number) {
    const body = Buffer.concat([PNG, Buffer.alloc(megabytes * MEGABYTE)]);
    return (await call(url, "POST", `${path}/upload`, { token, body })).status;
  }
  const [guest, buyer] = [await visit(url), await visit(url)];
  const { sku } = app.shop.catalog.products.flatMap(({ variants }) => variants).find(({ stock }) => stock > 0);
  await guest.say(`lấy 1 cái ${sku}, ${RECIPIENT}`);
  expect((await guest.say("đồng ý")).text).toMatch(/đơn TD/);
  await buyer.say(`đơn ${MINE.code} sđt ${MINE.phone}`);

  await strangersSend(200);
  expect([await upload(guest, 0.4), await upload(guest, 0.8)]).toEqual([200, 429]);

  await strangersSend(200);
  expect(await upload(guest, 0.1)).toBe(429);
  expect([await upload(buyer, 4), await upload(buyer, 4), await upload(buyer, 4)]).toEqual([200, 200, 429]);
});

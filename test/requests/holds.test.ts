import { describe, expect, it } from "vitest";
import { HOUR_MS } from "../../src/domain/time.js";
import { serveBot, startBot } from "../support/bot.js";
import { signIn } from "../support/console.js";
import { demoShopWith } from "../support/scratch.js";
import { demoText } from "../support/tables.js";
import { visit } from "../web-chat/visitor.js";
import { guestOf, PENDING, RECIPIENT, stockOf } from "./support.js";

const HELD = { actions: ["place_order"] };
const ONLY_ASKED = { actions: [], outcome: "handoff", text: expect.stringContaining("chưa giữ hàng") };

describe("an unconfirmed purchase", () => {
  it("leaves the goods on show, is promised to nobody else, and lapses", async () => {
    const app = await startBot();
    expect(await guestOf(app).buy(2, "AT01-DEN-L")).toMatchObject(HELD);

    expect(await stockOf(app, "AT01-DEN-L")).toBe(2);
    expect(await guestOf(app).buy(1, "AT01-DEN-L")).toMatchObject(ONLY_ASKED);

    const [first, second] = await app.desk.open();
    expect(second.change).toMatchObject({ unheld: "taken" });
    await app.desk.save({ ...first, openedAt: Date.now() - 25 * HOUR_MS });
    expect(await guestOf(app).buy(2, "AT01-DEN-L")).toMatchObject(HELD);
  });

  it("is capped for a customer and for a network, in one order or many", async () => {
    const app = await startBot({
      SHOP_DIR: demoShopWith({ "shop.yaml": `${demoText("shop.yaml")}holds: { mostItems: 4 }\n` }),
    });
    const [first, second, third] = [1, 2, 3].map(() => guestOf(app, "café"));

    expect(await first.buy(5, "KH05-XAM-L")).toMatchObject(ONLY_ASKED);
    expect(await first.buy(4, "KH05-XAM-L")).toMatchObject(HELD);
    expect(await first.buy(1, "AT01-DEN-M")).toMatchObject(ONLY_ASKED);
    expect(await second.buy(4, "KH05-XAM-L")).toMatchObject(HELD);
    expect(await third.buy(1, "KH05-XAM-L")).toMatchObject(ONLY_ASKED);
    expect(await guestOf(app, "home").buy(4, "KH05-XAM-L")).toMatchObject(HELD);
  });

  it("from the web chat is counted against its address", async () => {
    const { app, url } = await serveBot();
    const visitor = await visit(url);
    await visitor.say(`lấy 1 cái KH05-XAM-L, ${RECIPIENT}`);
    await visitor.say("đồng ý");

    expect((await app.desk.open())[0].sources[1]).toMatch(/^network:/);
  });
});

describe("wrong guesses", () => {
  const guess = (at: number) => `đơn NM10257 sđt 090155500${at} tới đâu rồi`;
  const ask = `${PENDING} tới đâu rồi`;

  it("by one guest, or by every guest at one address, leave the order's owner their own tries", async () => {
    const app = await startBot();
    const guesser = guestOf(app, "café");
    for (let at = 0; at < 9; at++) await guesser.say(guess(at));
    expect((await guesser.say(ask)).text).not.toContain("chờ xác nhận");
    expect((await guestOf(app, "café").say(ask)).text).toContain("chờ xác nhận");

    for (let at = 0; at < 9; at++) await guestOf(app, "café").say(guess(at));

    expect((await guestOf(app, "café").say(ask)).text).toContain("sai nhiều lần");
    expect((await guestOf(app, "home").say(ask)).text).toContain("chờ xác nhận");
  });

  it("from many addresses still stop at five", async () => {
    const app = await startBot();
    await Promise.all([0, 1, 2, 3, 4, 5, 6].map((at) => guestOf(app, `net ${at}`).say(guess(at))));

    expect((await guestOf(app, "another").say(ask)).text).toContain("sai nhiều lần");
  });
});

it("the inbox puts a customer's request ahead of one sender's flood, and pages through all of it", async () => {
  const bot = await serveBot();
  const junk = { reason: "place_order", urgent: false, notes: [], photos: [], result: "accepted" as const };
  for (let at = 0; at < 130; at++)
    await bot.app.desk.save({
      ...junk,
      id: `junk${at}`,
      conversation: `c${at}`,
      sources: [`c${at}`, "network:one"],
      openedAt: at,
    });
  await guestOf(bot.app).confirm(`hủy ${PENDING}`);
  const staff = await signIn(bot);

  const pages = await Promise.all(["0", "1"].map(async (page) => (await staff.get("inbox", { page })).body.requests));

  expect(pages[0][1]).toMatchObject({ orderCode: "NM10257" });
  expect(new Set(pages.flat().map(({ id }) => id)).size).toBe(131);
});

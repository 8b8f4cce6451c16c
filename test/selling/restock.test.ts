import { randomUUID } from "node:crypto";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { openLine } from "../../src/channels/channel.js";
import { RestockWatch } from "../../src/conversation/restock-watch.js";
import { HOUR_MS } from "../../src/domain/time.js";
import { startBot } from "../support/bot.js";
import { demoShopWith } from "../support/scratch.js";
import { STORES } from "../support/stores.js";
import { until } from "../support/until.js";

const ASK = "túi đeo chéo nữ màu đen còn không";
const BAG = "TX02-DEN";

/** A customer on a channel of this name, whose replies are pushed. */
function customerOn(name: string, app) {
  const got = [];
  const line = openLine(app.switchboard, { name, address: z.object({}), send: async (sent) => void got.push(sent) });
  const conversation = `${name}:${randomUUID()}`;
  async function say(text: string, payload?: string) {
    const count = got.length;
    await line.accept({ id: randomUUID(), conversation, customer: conversation, text, payload }, {});
    await until(() => expect(got.length).toBeGreaterThan(count));
    return got.at(-1);
  }
  const tap = (label: string) => say(label, got.at(-1).reply.choices.find((each) => each.label === label).payload);
  async function notices() {
    const turns = await app.store.conversations.transcript(conversation, 99);
    await until(() => expect(got).toHaveLength(turns.length));
    return got.filter(({ trace }) => trace.intents.includes("back_in_stock"));
  }
  return { conversation, say, tap, notices };
}

/** Its stock is changed in place. */
const ownShop = () => ({ SHOP_DIR: demoShopWith({}) });
const restock = ({ shop }) => Object.assign(shop.catalog.bySku(BAG).variant, { stock: 3 });
const roundIn = (hours: number, app) => new RestockWatch(app).round(Date.now() + hours * HOUR_MS);

describe.each(STORES)("a notice on $name", ({ isHere, start }) => {
  it.skipIf(!isHere)(
    "is sent once when the goods are back, to whoever still wants it, and a yes buys them",
    async () => {
      const app = await startBot(ownShop(), { store: await start() });
      const [waiting, regretting, erased] = ["web", "chat", "app"].map((name) => customerOn(name, app));
      await waiting.say(ASK);
      expect((await waiting.tap("Báo khi có hàng")).reply.text).toContain("(Đen)");
      await regretting.say(ASK);
      expect((await regretting.say("có hàng thì báo mình nhé")).reply.choices).toMatchObject([
        { label: "Không cần báo" },
      ]);
      await regretting.say("thôi khỏi");
      await erased.say(ASK);
      await erased.say("bao gio co lai vay");
      expect((await erased.say("ừ")).progress.cart).toEqual([]);
      expect(await app.waitlist.conversations()).toHaveLength(3);
      await app.store.directory.erase([erased.conversation]);

      await roundIn(1, app);
      expect(await waiting.notices()).toEqual([]);
      restock(app);
      await Promise.all([roundIn(1, app), roundIn(1, app)]);
      await roundIn(2, app);

      expect(await waiting.notices()).toMatchObject([{ reply: { text: expect.stringMatching(/\(Đen\).*359\.000đ/) } }]);
      expect(await regretting.notices()).toEqual([]);
      expect(await app.waitlist.conversations()).toEqual([]);
      expect((await waiting.say("ừ")).progress.cart).toMatchObject([{ options: ["Đen"], quantity: 1 }]);
    },
  );
});

it("keeps a notice past Messenger's window until the customer writes again", async ({ onTestFinished }) => {
  const app = await startBot(ownShop());
  const [onMessenger, onZalo] = [customerOn("messenger", app), customerOn("zalo", app)];
  for (const [customer, hours] of [
    [onMessenger, 24],
    [onZalo, 48],
  ] as const) {
    await customer.say(ASK);
    expect((await customer.tap("Báo khi có hàng")).reply.text).toContain(`${hours} giờ`);
  }
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 30 * HOUR_MS, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  restock(app);

  await roundIn(0, app);
  expect([(await onMessenger.notices()).length, (await onZalo.notices()).length]).toEqual([0, 1]);

  await onMessenger.say("shop mở cửa mấy giờ");
  await roundIn(0, app);
  expect(await onMessenger.notices()).toHaveLength(1);
});

import { describe, expect, it } from "vitest";
import { channelKey } from "../../src/channels/channel.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { adClick, MESSENGER, messengerStandIn } from "../support/stand-ins/messenger.js";
import { until } from "../support/until.js";
import { openChannel, USER } from "./open-channel.js";

const FEE = "phí ship ra Huế";
const keyOf = (user: string) => channelKey("messenger", MESSENGER.MESSENGER_PAGE_ID, user);
const holderOf = async ({ switchboard }, user = USER) => (await switchboard.takeover.holdOf(keyOf(user)))?.holder;
const ordersOf = (items: string[]): string[][] =>
  items.length < 2
    ? [items]
    : items.flatMap((first) => ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
const turnsOf = ({ store }, user = USER) => store.conversations.transcript(keyOf(user), 20);
/** Once the bot has answered, or chosen not to. */
const settled = ({ store }, user = USER) =>
  until(async () => expect(await store.inbox.peek(keyOf(user), 1)).toEqual([]));

describe("a customer who clicks a Messenger ad", () => {
  it.each([
    ["notice", "greeting", "message"],
    ["referral", "greeting", "message"],
    ["notice", "greeting", "referredMessage"],
    ["greeting", "referredMessage"],
    ["greeting", "referredPostback"],
  ])("is answered once, in whatever order %s, %s and the rest arrive", async (...webhooks) => {
    const { app, post, seen } = await openChannel(await messengerStandIn());

    for (const [at, order] of ordersOf(webhooks).entries()) {
      const user = String(at);
      const click = adClick(user, FEE);
      for (const name of [...order, "greeting"]) {
        expect(await post(click[name])).toBe(200);
        await settled(app, user);
      }

      expect(await holderOf(app, user), order.join()).toBeUndefined();
      expect((await seen(1, user))[0].text).toContain("Huế");
      expect((await turnsOf(app, user)).filter(({ said, reply }) => said && reply.text)).toHaveLength(1);
    }
  });

  it.skipIf(!hasRedis)("is answered when the webhooks reach several instances at once", async () => {
    const [platform, REDIS_URL] = [await messengerStandIn(), (await startRedis()).url];
    const [one, other] = [await openChannel(platform, { REDIS_URL }), await openChannel(platform, { REDIS_URL })];
    const { greeting, notice, message } = adClick(USER, FEE);

    await Promise.all([one.post(greeting), other.post(message), other.post(notice)]);

    expect(await holderOf(one.app)).toBeUndefined();
    expect((await one.seen(1))[0].text).toContain("Huế");
  });

  it("stays with staff who were already answering", async () => {
    const { app, platform, post } = await openChannel(await messengerStandIn());
    const { greeting, referredMessage } = adClick(USER, FEE);
    await post(platform.pageInbox(USER, "Em là Lan ạ.", Date.now() - 300_000));

    for (const webhook of [greeting, referredMessage]) await post(webhook);

    expect(await holderOf(app)).toBe("messenger inbox");
  });

  it("is not answered again on what staff answered yesterday", async () => {
    const { app, platform, post, seen } = await openChannel(await messengerStandIn());
    const { takeover } = app.switchboard;
    await takeover.overhear(
      keyOf(USER),
      { holder: "messenger inbox", until: Date.now() + 60_000 },
      { id: "1", text: "Dạ" },
    );
    await post(platform.message(USER, "shop mở cửa mấy giờ", { at: Date.now() - 86_400_000 }));
    await settled(app);
    await takeover.release(keyOf(USER), "messenger inbox");
    const { greeting, referredMessage } = adClick(USER, FEE);

    for (const webhook of [greeting, referredMessage]) await post(webhook);

    await seen(1);
    expect((await turnsOf(app)).filter(({ said }) => said.includes("mở cửa"))).toHaveLength(1);
  });
});

it("a Page's instant reply is not staff, and words from the same inbox a little later are", async () => {
  const { app, platform, post, exchange } = await openChannel(await messengerStandIn());
  const at = Date.now() - 60_000;
  await exchange(platform.message(USER, FEE, { at }));

  await post(platform.pageInbox(USER, "Cảm ơn bạn đã nhắn tin.", at + 1000));
  expect(await holderOf(app)).toBeUndefined();

  await exchange(platform.message(USER, FEE, { at: at + 30_000 }));
  await post(platform.pageInbox(USER, "Em là Lan ạ.", at + 31_000));
  expect(await holderOf(app)).toBe("messenger inbox");
});

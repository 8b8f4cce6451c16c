import { describe, expect, it } from "vitest";
import { bubblesOf } from "../../src/channels/social/bubbles.js";
import { messengerEvents } from "../../src/channels/social/messenger/inbound.js";
import { checkMessenger } from "../../src/cli/doctor/channels.js";
import { parseSettings } from "../../src/settings/settings.js";
import { DEMO_SHOP } from "../support/scratch.js";
import { MESSENGER, messengerEvent, messengerStandIn, messengerWebhook } from "../support/stand-ins/messenger.js";
import { CANCEL, openChannel, USER } from "./open-channel.js";

const THUMBS_UP = {
  attachments: [{ type: "image", payload: { url: "https://cdn.example.com/1.png", sticker_id: 1 } }],
};

describe("Messenger", () => {
  it("gets its challenge back only with the verify token", async () => {
    const { url } = await openChannel(await messengerStandIn());
    const shake = (token: string) =>
      fetch(`${url}/webhooks/messenger?hub.mode=subscribe&hub.challenge=4821&hub.verify_token=${token}`);

    expect(await (await shake(MESSENGER.MESSENGER_VERIFY_TOKEN)).text()).toBe("4821");
    expect((await shake("guess")).status).toBe(403);
  });

  it("has every message of a batch answered, whatever else is in it", async () => {
    const { post, seen } = await openChannel(await messengerStandIn());
    const parties = { sender: { id: "3" }, recipient: { id: MESSENGER.MESSENGER_PAGE_ID }, timestamp: Date.now() };
    const batch = messengerWebhook([
      [{ ...parties, read: { watermark: 1 } }, null, messengerEvent("1", { text: CANCEL })],
      [messengerEvent("2", { text: "phí ship ra Huế" }), { ...parties, postback: { title: "Tra đơn hàng" } }],
    ]);

    expect(await post(batch)).toBe(200);

    expect((await seen(1, "1"))[0].text).toContain("NM10257");
    expect((await seen(1, "2"))[0].text).toContain("Huế");
    expect((await seen(1, "3"))[0].text).toContain("mã đơn");
  });

  it("has a thumbs-up taken as neither a photo nor a yes", async () => {
    const { app, exchange, say } = await openChannel(await messengerStandIn());
    const webhook = () => messengerWebhook([[messengerEvent(USER, THUMBS_UP)]]);
    await say(CANCEL);

    await exchange(webhook());

    expect(await app.store.tickets.open(5)).toEqual([]);
    expect(messengerEvents(JSON.parse(webhook().body), MESSENGER.MESSENGER_PAGE_ID)).toMatchObject([{ photos: [] }]);
  });

  it("says so when another app holds the conversation", async () => {
    const messenger = await messengerStandIn();
    messenger.trouble = () => [400, { error: { code: 10, error_subcode: 2_018_300 } }];

    const checked = checkMessenger(parseSettings({ SHOP_DIR: DEMO_SHOP, ...messenger.variables }), {});

    await expect(checked).rejects.toThrow(/Another app holds/);
  });

  it("is tried by the doctor", async () => {
    const messenger = await messengerStandIn();
    const check = (variables = {}) =>
      checkMessenger(parseSettings({ SHOP_DIR: DEMO_SHOP, ...messenger.variables, ...variables }), {});

    expect(await check()).toMatchObject([{ status: "ok" }]);
    expect(await check({ MESSENGER_PAGE_ID: "5" })).toMatchObject([{ status: "fail" }]);
    await expect(check({ MESSENGER_PAGE_TOKEN: "old" })).rejects.toThrow(/MESSENGER_PAGE_TOKEN/);
    await expect(check({ MESSENGER_APP_SECRET: "other" })).rejects.toThrow(/MESSENGER_APP_SECRET/);
    messenger.subscribed.pop();
    expect((await check())[1]).toMatchObject({ status: "warn", text: expect.stringContaining("message_echoes") });
  });
});

it("a reply's bubbles keep whole emoji, and end on its choices", () => {
  const choices = [{ label: "Đặt hàng", payload: "intent:buy" }];

  expect(bubblesOf({ text: "🙏".repeat(15), choices }, 25)).toEqual([
    { text: "🙏".repeat(12), choices: [] },
    { text: "🙏".repeat(3), choices },
  ]);
});

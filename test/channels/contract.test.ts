import { describe, expect, it, vi } from "vitest";
import { channelKey } from "../../src/channels/channel.js";
import { scriptedModel } from "../support/model.js";
import { connectorStandIn } from "../support/stand-ins/connector.js";
import { MESSENGER, messengerStandIn } from "../support/stand-ins/messenger.js";
import { ZALO, zaloStandIn } from "../support/stand-ins/zalo.js";
import { until } from "../support/until.js";
import { CANCEL, openChannel, USER } from "./open-channel.js";

const SOCIAL = [
  { name: "zalo", serve: zaloStandIn, account: ZALO.ZALO_OA_ID, unsigned: 200 },
  { name: "messenger", serve: messengerStandIn, account: MESSENGER.MESSENGER_PAGE_ID, unsigned: 401 },
];
const HOURS = "shop mở cửa mấy giờ";
const CANCELLED = /(đã hủy|yêu cầu hủy) đơn NM10257/;

describe.each([...SOCIAL, { name: "bot-framework", serve: connectorStandIn }])("the $name channel", ({ serve }) => {
  it("acknowledges while the model hangs, and answers afterwards", async () => {
    const model = await scriptedModel(() => undefined);
    const { platform, post, seen } = await openChannel(await serve(), { ...model.variables, TURN_DEADLINE_MS: "4000" });

    expect(await post(platform.message(USER, "vụ bữa hổm á"))).toBe(200);

    expect(platform.shown).toEqual([]);
    await seen(1);
    expect(model.requests).not.toEqual([]);
  });

  it("answers a repeated delivery once", async () => {
    const { platform, post, seen, say } = await openChannel(await serve());
    const webhook = platform.message(USER, HOURS);

    expect(await Promise.all([post(webhook), post(webhook)])).toEqual([200, 200]);
    await seen(1);
    await post(webhook);

    expect((await say(CANCEL)).text).toContain("NM10257");
    expect(platform.shown).toHaveLength(2);
  });

  it("keeps customers apart", async () => {
    const { say } = await openChannel(await serve());
    await say(CANCEL);

    expect((await say("đồng ý hủy", "9007199254740993124")).text).not.toContain("NM10257");
  });

  it("takes a tapped yes, and knows one from an earlier read-back as stale", async () => {
    const { app, say, tap } = await openChannel(await serve());
    const earlier = await say(CANCEL);
    await say("không");
    const { buttons } = await say(CANCEL);

    await tap(earlier.buttons[0]);
    expect(await app.store.tickets.open(5)).toEqual([]);
    expect((await tap(buttons[0])).text).toMatch(CANCELLED);
  });

  it("lets a customer type whatever a button says", async () => {
    const { say } = await openChannel(await serve());

    expect((await say((await say(CANCEL)).buttons[0].title)).text).toMatch(CANCELLED);
  });

  it("hands a photo to staff", async () => {
    const { app, platform, exchange } = await openChannel(await serve());
    const photo = "https://cdn.example.com/ao.jpg";

    await exchange(platform.message(USER, "cho mình gặp nhân viên", { photo }));

    expect((await app.store.tickets.open(5))[0].photos).toMatchObject([{ url: photo }]);
  });

  it("delivers once through throttling and an outage", async () => {
    const { platform, say } = await openChannel(await serve());
    const troubles = [platform.throttled, [502, "Bad Gateway"]];
    platform.trouble = () => troubles.shift();

    await say(HOURS);

    expect(platform.calls).toHaveLength(3);
    expect(platform.shown).toHaveLength(1);
  });

  it("refuses an oversized body", async () => {
    const { platform, post } = await openChannel(await serve());

    expect(await post(platform.message(USER, "a".repeat(2_000_000)))).toBe(413);
  });
});

describe.each(SOCIAL)("the $name webhook", ({ name, serve, account, unsigned }) => {
  const conversation = channelKey(name, account, USER);
  const transcript = ({ store }, turns: number) =>
    until(async () => {
      const all = await store.conversations.transcript(conversation, 20);
      expect(all).toHaveLength(turns);
      return all;
    });

  it("takes only the very bytes that were signed, and only for the shop's own account", async () => {
    const { app, platform, post, say } = await openChannel(await serve());
    const webhook = platform.message(USER, CANCEL);

    expect(await post({ ...webhook, headers: {} })).toBe(unsigned);
    expect(await post({ ...webhook, body: `${webhook.body} ` })).toBe(unsigned);
    expect(await post({ ...webhook, body: "null" })).toBe(unsigned);
    expect(await post(platform.message(USER, CANCEL, { account: "5" }))).toBe(200);

    await say(HOURS);
    expect(await transcript(app, 1)).toMatchObject([{ said: HOURS }]);
  });

  it("tells of a customer's message with a wrong signature, and only counts a stranger's junk", async () => {
    const { app, platform, post, say } = await openChannel(await serve());
    const alert = vi.spyOn(app.alerts, "send");
    const webhook = { ...platform.message(USER, CANCEL), headers: {} };

    await post({ ...webhook, body: "junk" });
    expect([app.signatures.failing, alert.mock.calls]).toEqual([[], []]);

    await post(webhook);
    expect(app.signatures.failing).toEqual([name]);
    expect(app.level.report).toMatchObject({
      current: "full",
      problems: [{ part: "channels", kind: "channel-signature", subject: name }],
    });
    expect(alert).toHaveBeenCalledWith(expect.objectContaining({ key: `${name}:signature` }));
    expect(await app.metrics.render()).toContain(`tongdai_wrong_signatures_total{channel="${name}"} 2`);

    await say(HOURS);
    expect([app.signatures.failing, app.level.report.problems]).toEqual([[], []]);
  });

  it("hands voice, video and files to staff, and reads a shared link as typed", async () => {
    const { app, platform, exchange } = await openChannel(await serve());

    for (const kind of ["audio", "video", "file"]) {
      const { text } = await exchange(platform.attachment(USER, kind, `http://cdn.example.com/${kind}`));
      expect(text).toContain("nhân viên xem giúp");
    }

    expect((await app.desk.open(5))[0].photos).toEqual([
      { url: "http://cdn.example.com/audio", type: "audio/*" },
      { url: "http://cdn.example.com/video", type: "video/*" },
      { url: "http://cdn.example.com/file", type: "application/octet-stream" },
    ]);
    await exchange(platform.attachment(USER, "link", "https://shop.example.com/ao"));
    expect((await transcript(app, 4))[3].said).toBe("https://shop.example.com/ao");
  });

  it("takes no notice of the bot's own echo", async () => {
    const { app, platform, post, say } = await openChannel(await serve());
    await say("chào shop");

    expect(await post(platform.echoes[0])).toBe(200);

    await say(HOURS);
    await transcript(app, 2);
  });

  it("steps back when staff answer from the inbox, and returns when they have been silent", async () => {
    const { app, platform, post, say } = await openChannel(await serve(), { STAFF_INBOX_MINUTES: "10" });
    const staff = platform.staff(USER, "Chào chị, em là Lan.");
    await post(staff);
    await post(staff);
    await post(platform.message(USER, CANCEL));

    expect(await transcript(app, 2)).toMatchObject([
      { staff: `${name} inbox`, reply: { text: "Chào chị, em là Lan." } },
      { said: CANCEL, reply: { text: "" } },
    ]);
    const wall = Date.now;
    const later = vi.spyOn(Date, "now").mockImplementation(() => wall() + 10 * 60_000);
    await say(HOURS).finally(() => later.mockRestore());
    expect(platform.shown).toHaveLength(1);
  });

  it("splits a long text, and repeats no piece when a later one fails", async () => {
    const { app, platform, say, seen } = await openChannel(await serve());
    const text = "Dạ shop xin lỗi chị 🙏 ".repeat(200).trim();
    await say("chào shop");
    platform.trouble = () => platform.calls.length === 3 && platform.throttled;

    await app.switchboard.takeover.take(conversation, { holder: "lan" });
    await app.switchboard.takeover.say(conversation, "lan", { id: "1", text, send: true });

    const [, ...pieces] = await seen(4);
    expect(pieces.map((piece) => piece.text).join(" ")).toBe(text);
  });

  it("drops a reply outside the messaging window, tells the operator, and goes on", async () => {
    const { app, platform, post, say } = await openChannel(await serve());
    const alert = vi.spyOn(app.alerts, "send");
    platform.outOfWindow.add(USER);

    await post(platform.message(USER, HOURS));
    await until(() => expect(alert).toHaveBeenCalledWith(expect.objectContaining({ key: `${name}:rejected` })));
    platform.outOfWindow.clear();

    expect((await say(CANCEL)).text).toContain("NM10257");
  });
});

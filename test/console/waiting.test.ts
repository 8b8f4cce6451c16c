import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MINUTE_MS } from "../../src/domain/time.js";
import { presenceAt, staffingSchema } from "../../src/shop/staffing.js";
import { WaitingWatch } from "../../src/staff/inbox/waiting-watch.js";
import { customerOf, startBot } from "../support/bot.js";
import { CONVERSATION, pushCustomer } from "../support/line.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { DEMO_SHOP, demoShopWith } from "../support/scratch.js";
import { until } from "../support/until.js";
import { MINE } from "../web-chat/visitor.js";

const inVietnam = (moment: string) => Date.parse(`${moment}+07:00`);
const STAFF = {
  hours: { "mon-sat": "8:00-12:00, 13h30-17h", fri: "20:00-2:00" },
  holidays: ["2027-02-04..2027-02-10"],
};

function shopWith(staff: object) {
  const profile = readFileSync(join(DEMO_SHOP, "shop.yaml"), "utf8");
  const SHOP_DIR = demoShopWith({ "shop.yaml": `${profile}staff: ${JSON.stringify(staff)}\n` });
  return startBot({ SHOP_DIR });
}

function clockAt(moment: string) {
  vi.useFakeTimers({ toFake: ["Date"], now: inVietnam(moment), shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

const lookAfter = (app, minutes: number) => new WaitingWatch(app).round(Date.now() + minutes * MINUTE_MS);
const noticesIn = async ({ store }) =>
  (await store.conversations.transcript(CONVERSATION, 50)).filter(({ trace }) => trace.intents[0] === "still_waiting");

describe("staffed hours", () => {
  // 4 January 2027 is a Monday.
  it.each([
    ["2027-01-04T07:59", "2027-01-04T08:00"],
    ["2027-01-04T08:00", undefined],
    ["2027-01-04T12:00", "2027-01-04T13:30"],
    ["2027-01-07T17:00", "2027-01-08T20:00"],
    ["2027-01-09T01:59", undefined],
    ["2027-01-09T18:00", "2027-01-11T08:00"],
    ["2027-02-04T09:00", "2027-02-11T08:00"],
  ])("at %s, staff are back at %s", (moment, back) => {
    expect(presenceAt(staffingSchema.parse(STAFF), inVietnam(moment))).toEqual(
      back ? { kind: "away", backAt: inVietnam(back) } : { kind: "present" },
    );
  });

  it.each([
    [{ hours: { "thứ hai": "8-17" } }, "mon-fri"],
    [{ hours: { mon: "8:00-25:00" } }, "khoảng giờ"],
    [{ holidays: ["2027-02-30"] }, "2027-04-30"],
    [{ waitMinutes: 0 }, "số phút"],
  ])("refuse %j with its line", async (staff, hint) => {
    await expect(shopWith(staff)).rejects.toThrow(new RegExp(`shop.yaml, dòng \\d+.*${hint}`));
  });

  it.each([
    ["2027-01-04T12:10", "cho mình gặp nhân viên", "từ 13:30 hôm nay ạ.\nMình để lại số"],
    ["2027-01-04T22:00", "I want to talk to a human please", "from 08:00 tomorrow"],
    ["2027-02-05T10:00", "cho mình gặp nhân viên", "từ 08:00 ngày 11/02/2027"],
  ])("at %s, tell a customer when to expect an answer", async (moment, text, expected) => {
    clockAt(moment);
    expect((await customerOf(await shopWith(STAFF)).say(text)).text).toContain(expected);
  });
});

describe("when nobody comes", () => {
  async function waiting(app, ...first: string[]) {
    const customer = pushCustomer(app);
    for (const [at, text] of ["cho mình gặp nhân viên", ...first].entries()) {
      await customer.write(text);
      await customer.replies(at + 1);
    }
    return customer;
  }

  it("the customer is told once, and can leave a number", async () => {
    const app = await startBot();
    const customer = await waiting(app, "phí ship ra Hà Nội bao nhiêu");
    await lookAfter(app, 4);
    expect(await noticesIn(app)).toEqual([]);

    await lookAfter(app, 6);
    await lookAfter(app, 12);
    expect((await customer.replies(3))[2]).toMatch(/chờ lâu.*9h00 - 21h00.*để lại số điện thoại/s);
    await customer.write("0912555000");
    expect((await customer.replies(4))[3]).toContain("số điện thoại của mình cho nhân viên");
    expect(await app.desk.open(9)).toMatchObject([{ phone: "0912555000" }]);
  });

  it("an ok to the notice confirms no earlier read-back", async () => {
    const app = await startBot();
    const customer = await waiting(app, `hủy đơn ${MINE.code} ${MINE.phone}`);
    await lookAfter(app, 6);
    await customer.replies(3);
    await customer.write("ok");
    await customer.replies(4);
    expect(await app.desk.changesToOrder(MINE.code)).toEqual([]);
  });

  it("nothing is said while staff hold the conversation, or once they have answered", async () => {
    const app = await startBot();
    const { takeover } = app.switchboard;
    await waiting(app);
    await takeover.take(CONVERSATION, { holder: "lan" });
    await lookAfter(app, 6);
    await takeover.say(CONVERSATION, "lan", { id: "1", text: "Mình đây ạ", send: true });
    await takeover.release(CONVERSATION, "lan");
    await lookAfter(app, 6);
    expect(await noticesIn(app)).toEqual([]);
  });

  it.each([
    ["2027-01-04T16:58", [expect.stringContaining("08:00 ngày mai")]],
    ["2027-01-04T22:00", []],
  ])("a call at %s hears of the morning once", async (moment, expected) => {
    clockAt(moment);
    const app = await shopWith(STAFF);
    await waiting(app);
    await lookAfter(app, 6);
    expect((await noticesIn(app)).map(({ reply }) => reply.text)).toEqual(expected);
  });

  it("a call at night hears of the morning, though the reply that says so is only a draft", async () => {
    clockAt("2027-01-04T22:00");
    const app = await shopWith(STAFF);
    await app.switchboard.supervision.turn(true);
    await pushCustomer(app).write("cho mình gặp nhân viên");
    await until(async () => expect(await app.store.conversations.transcript(CONVERSATION, 1)).toHaveLength(1));
    await lookAfter(app, 6);
    expect(await noticesIn(app)).toMatchObject([{ reply: { text: expect.stringContaining("08:00 ngày mai") } }]);
  });

  it.skipIf(!hasRedis)("two instances tell the customer once between them", async () => {
    const REDIS_URL = (await startRedis()).url;
    const apps = [await startBot({ REDIS_URL }), await startBot({ REDIS_URL })];
    await waiting(apps[0]);
    await Promise.all(apps.map((app) => lookAfter(app, 6)));
    expect(await noticesIn(apps[1])).toHaveLength(1);
  });
});

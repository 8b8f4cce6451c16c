import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { shortfallOf } from "../../src/domain/visit.js";
import { readReport } from "../../src/staff/reports/report.js";
import { serveBot, startBot } from "../support/bot.js";
import { signIn } from "../support/console.js";
import { STORES } from "../support/stores.js";

const HOURS = "shop mở cửa mấy giờ";
const UNKNOWN = "dắt chó vào tiệm được không";
const POLO = "lấy 2 áo polo nam cá sấu màu trắng size M";
const RECIPIENT = "Diệu, 0935555817, 9 Hùng Vương, Huế";

async function talk({ switchboard }, ...texts: string[]) {
  const conversation = `terminal:${randomUUID()}`;
  for (const text of texts) await switchboard.handle({ id: randomUUID(), conversation, customer: conversation, text });
  return conversation;
}

it("calls a conversation resolved only if no request in it failed", async () => {
  const app = await startBot();
  const judged = async (texts: string[]) => {
    const { visit } = (await app.store.conversations.load(await talk(app, ...texts), "")).memory;
    return [texts.join(" | "), visit.standing === "unresolved" ? shortfallOf(visit) : visit.standing];
  };
  const cases: [string[], string][] = [
    [[HOURS, "sai rồi"], "rejected"],
    [[HOURS, "sai rồi", "có ship cod không", "cảm ơn"], "rejected"],
    [[HOURS, "chưa hài lòng"], "rejected"],
    [[HOURS, "👎"], "rejected"],
    [[UNKNOWN, HOURS, "cảm ơn shop"], "unanswered"],
    [[`${HOURS}? ${UNKNOWN}`], "unanswered"],
    [["đơn của mình tới đâu rồi", HOURS], "waiting"],
    [["đơn của mình tới đâu rồi", "NM10258 0888555128"], "answered"],
    [[POLO], "waiting"],
    [[POLO, RECIPIENT, "đồng ý"], "answered"],
    [[HOURS, "haha", "kể chuyện cười đi", "ok"], "answered"],
    [[HOURS, "cảm ơn shop", "tạm biệt", "hihi"], "confirmed"],
    [["xin chào", "👍"], "idle"],
  ];
  const found = [];
  for (const [texts] of cases) found.push(await judged(texts));
  expect(found).toEqual(cases.map(([texts, verdict]) => [texts.join(" | "), verdict]));
  // Nothing has been flushed, as when an instance is killed.
  const { total } = await readReport(app.store.statistics, app.dialogs.intents, "24h");
  expect(total).toMatchObject({
    conversations: cases.length,
    ratings: { good: 0, bad: 2 },
    shortfalls: { rejected: 4 },
  });
});

describe.each(STORES)("on $name", ({ isHere, start }) => {
  it.skipIf(!isHere)("each figure opens what is behind it, and sales follow the orders' tickets", async () => {
    const store = await start();
    const bot = await serveBot({}, { store: { ...store, close: async () => undefined } });
    const { app } = bot;
    const staff = await signIn(bot);
    const [bought, turnedDown] = [
      await talk(app, POLO, RECIPIENT, "đồng ý"),
      await talk(app, POLO, "An, 0935555818, 9 Hùng Vương, Huế", "đồng ý"),
    ];
    const [left, lacking] = [await talk(app, POLO), await talk(app, "tủ lạnh giá bao nhiêu")];
    const rejected = await talk(app, HOURS, "sai rồi");
    const [[kept], [declined]] = [await app.desk.openIn(bought), await app.desk.openIn(turnedDown)];
    await app.desk.close(declined.id, "declined");

    const sales = (await staff.get("reports/sales")).body;
    const takings = { orders: 1, revenue: kept.change.order.total };
    expect(sales).toMatchObject({
      total: takings,
      unconfirmed: takings,
      cancelled: { orders: 1 },
      products: [{ name: "Áo polo nam cá sấu", quantity: 2, orders: 1 }],
      lacks: [{ goods: "tủ lạnh", conversations: 1 }],
    });
    const behind = async (figure: string) =>
      (await staff.get("reports/conversations", { figure })).body.rows.map(({ conversation }) => conversation);
    const figures = {
      orders: [bought],
      "orders:cancelled": [turnedDown],
      "sold:Áo polo nam cá sấu": [bought],
      carts: [left],
      [`lacks:${sales.lacks[0].key}`]: [lacking],
      "why:rejected": [rejected],
      "why:waiting": [left],
      "asked:store_hours": [rejected],
      conversations: [rejected, lacking, left, turnedDown, bought],
    };
    for (const [figure, conversations] of Object.entries(figures))
      expect([figure, await behind(figure)]).toEqual([figure, conversations]);

    const csv = (await staff.get("reports/export", { language: "vi" })).body;
    for (const words of ["Ngày,Từ giờ,Cuộc trò chuyện", "Giờ mở cửa,1,0,0", "Áo polo nam cá sấu,2,1", "tủ lạnh"])
      expect(csv).toContain(words);

    await staff.post("customer/erase", { conversations: [lacking] });
    expect((await staff.get("reports/sales")).body.lacks).toEqual([]);
  });
});

it("counts a conversation at the emergency level, which staff can then read", async () => {
  const bot = await serveBot();
  const staff = await signIn(bot);
  await staff.post("level/pin", { level: "emergency" });
  const conversation = await talk(bot.app, HOURS, "alo");

  expect((await staff.get("reports")).body.total).toMatchObject({
    conversations: 1,
    messages: 2,
    shortfalls: { outage: 1 },
  });
  expect((await staff.get("reports/conversations", { figure: "why:outage" })).body.rows).toMatchObject([
    { conversation },
  ]);
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { serveBot, startBot } from "../support/bot.js";
import { browserForSuite } from "../support/browser.js";
import { openConsole, signIn } from "../support/console.js";
import { demoShopWith } from "../support/scratch.js";
import { STORES } from "../support/stores.js";
import { demoText } from "../support/tables.js";
import { until } from "../support/until.js";
import { visit } from "../web-chat/visitor.js";
import { guestOf, PENDING, stockOf } from "./support.js";

const browser = browserForSuite();
const STATUS = `${PENDING} tới đâu rồi`;

async function finishAll({ desk }) {
  for (const { id } of await desk.open()) await desk.close(id);
}

describe.each(STORES)("what staff have done, on $name,", ({ isHere, start }) => {
  const test = it.skipIf(!isHere);
  async function shop() {
    const SHOP_DIR = demoShopWith({});
    const store = await start();
    const app = await startBot({ SHOP_DIR }, { store: Object.assign(Object.create(store), { close: async () => {} }) });
    async function exportAgain(name: string) {
      // A file's time comes from a coarser clock, by which it could seem older than what staff have just done.
      await setTimeout(20);
      writeFileSync(join(SHOP_DIR, name), demoText(name));
    }
    return { app, exportAgain };
  }

  test("cancels an order until a newer file speaks of it", async () => {
    const { app, exportAgain } = await shop();
    const customer = guestOf(app);
    await customer.confirm(`hủy ${PENDING}`);
    await finishAll(app);

    expect((await customer.say(STATUS)).text).toContain("đã hủy");

    await exportAgain("orders.csv");
    await until(async () => expect((await guestOf(app).say(STATUS)).text).toContain("chờ xác nhận"));
  });

  test("keeps a purchase known, and its goods sold until the stock is counted again", async () => {
    const { app, exportAgain } = await shop();
    const [code] = (await guestOf(app).buy(2, "AT01-DEN-L")).text.match(/TD\d+/);
    await finishAll(app);

    expect((await guestOf(app).say(`đơn ${code} sđt 0935555761 tới đâu rồi`)).text).toContain("đã được shop xác nhận");
    expect(await stockOf(app, "AT01-DEN-L")).toBe(0);

    await exportAgain("products.csv");
    await until(async () => expect(await stockOf(app, "AT01-DEN-L")).toBe(2));
  });

  test("takes no second return of the same goods", async () => {
    const { app } = await shop();
    const giveBack = () => guestOf(app).confirm("trả hàng đơn NM10246 sđt 0830555668 vì ống quần dài quá");
    expect((await giveBack()).actions).toEqual(["request_return"]);
    await finishAll(app);

    expect((await giveBack()).actions).toEqual([]);
  });
});

describe("a request that staff turn down", () => {
  it.skipIf(!browser.isInstalled)("is told to the customer with the reason, and stops counting", async () => {
    const bot = await serveBot();
    const visitor = await visit(bot.url);
    await visitor.say(`hủy ${PENDING}`);
    await visitor.say("đồng ý");
    const page = await browser.newPage();
    await openConsole(page, bot, { at: "inbox/requests" });

    await page.getByText("Đơn NM10257").first().click();
    await page.getByRole("button", { name: "Từ chối" }).click();
    await page.getByPlaceholder("Lý do gửi cho khách").fill("Kiện hàng vừa rời kho");
    await page.getByRole("button", { name: "Từ chối và báo khách" }).click();

    await until(async () => expect((await visitor.reply()).text).toMatch(/không thực hiện được.*vừa rời kho/s));
    expect((await visitor.say(STATUS)).text).toMatch(/chờ xác nhận.*không thực hiện được/);
  });
});

describe("a request that the customer takes back", () => {
  it("stops counting, and cannot be marked done by staff who have not seen that", async () => {
    const bot = await serveBot();
    const customer = guestOf(bot.app);
    await customer.confirm(`hủy ${PENDING}`);

    expect((await customer.say("đừng hủy nữa, mình vẫn lấy")).text).toContain("đã rút yêu cầu hủy đơn");

    const staff = await signIn(bot);
    const { requests } = (await staff.get("inbox")).body;
    expect(requests).toMatchObject([{ reason: "cancel_order", withdrawnAt: expect.any(Number) }]);
    expect((await staff.post("request/close", { id: requests[0].id, sawWithdrawal: false })).status).toBe(409);
    await finishAll(bot.app);
    expect((await customer.say(STATUS)).text).toContain("chờ xác nhận");
  });

  it("by cancelling a chat order frees its goods, and leaves staff only the withdrawn order", async () => {
    const app = await startBot();
    const buyer = guestOf(app);
    const [code] = (await buyer.buy(2, "AT01-DEN-L")).text.match(/TD\d+/);

    expect((await buyer.confirm(`hủy đơn ${code}`)).text).toContain(`đã hủy đơn ${code}`);

    expect(await app.desk.open()).toMatchObject([{ reason: "place_order", withdrawnAt: expect.any(Number) }]);
    expect((await guestOf(app).buy(2, "AT01-DEN-L")).actions).toEqual(["place_order"]);
  });
});

import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { serveBot } from "../support/bot.js";
import { browserForSuite, DESKTOP, PHONE } from "../support/browser.js";
import { PASSWORD, signIn } from "../support/console.js";
import { hasOpenssl, startProxy } from "../support/proxy.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { until } from "../support/until.js";
import { MINE, THEIRS } from "../web-chat/visitor.js";
import { BUYING, channelOf } from "./support.js";

const browser = browserForSuite();
const CALL = "cho mình gặp nhân viên";
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const entryOf = (page: Page, { it }) => page.locator(`.entry[href$="${encodeURIComponent(it.conversation)}"]`);
const isOpen = (page: Page, { it }) => page.url().endsWith(encodeURIComponent(it.conversation));

async function signInAs(page: Page, name: string) {
  await page.getByLabel("Tên đăng nhập").fill(name);
  await page.getByLabel("Mật khẩu").fill(PASSWORD);
  await button(page, "Đăng nhập").click();
  await page.locator(".shell").waitFor();
}

/** Lan, signed in through a proxy to one instance on SQLite, or over HTTPS to two on Redis. */
async function openShop({ isShared = false, device = DESKTOP } = {}) {
  const variables = isShared ? { REDIS_URL: (await startRedis()).url } : {};
  const bots = [await serveBot(variables), ...(isShared ? [await serveBot(variables)] : [])];
  const { url, line } = await startProxy(
    bots.map((bot) => bot.url),
    { isSecure: isShared },
  );
  const lan = await signIn(bots[0]);
  const page = await browser.newPage({ ...device, ignoreHTTPSErrors: true });
  await page.goto(`${url}/console`);
  await signInAs(page, "Lan");
  return { bot: bots[0], url, line, lan, page, arrive: channelOf(...bots.map(({ app }) => app)) };
}

describe.skipIf(!browser.isInstalled)("the inbox on a bad line", { timeout: 120_000 }, () => {
  it.for([
    { name: "SQLite", isShared: false, isHere: true },
    { name: "Redis, over HTTPS to two instances", isShared: true, isHere: hasRedis && hasOpenssl },
  ])("loses no reply and closes nothing twice, on $name", async ({ isShared, isHere }, { skip }) => {
    if (!isHere) skip();
    const { line, lan, page, arrive } = await openShop({ isShared });
    const [first, second, third] = [await arrive(CALL), await arrive(CALL), await arrive(CALL)];
    const box = page.getByRole("textbox");
    const type = async (...texts: string[]) => {
      for (const text of texts) await page.keyboard.type(`${text}\n`);
    };
    await entryOf(page, first).click();
    await button(page, "Nhận").click();

    Object.assign(line, { latencyMs: 400, losesNext: /reply/ });
    await type("mot", "hai", "ba");
    expect(await box.inputValue()).toBe("");
    await page.getByText("Đang gửi…").first().waitFor();
    await first.gets("ba");
    expect(first.texts().slice(1)).toEqual(["mot", "hai", "ba"]);

    // Done, and a click elsewhere before its answer has come.
    await button(page, "Xong, trả cho bot").dblclick();
    await entryOf(page, third).click();
    await entryOf(page, first).waitFor({ state: "detached" });
    await button(page, "Hoàn tác").waitFor();
    expect(isOpen(page, third)).toBe(true);
    expect((await lan.get("inbox")).body.counts.waiting).toBe(2);

    Object.assign(line, { latencyMs: 0, refuses: /reply/ });
    await button(page, "Nhận").click();
    await type("bon", "nam");
    await entryOf(page, second).click();
    await entryOf(page, third).getByText("Gửi lỗi").waitFor();
    line.refuses = undefined;
    await page.reload();
    await entryOf(page, third).click();
    await button(page, "Gửi lại").click();
    await third.gets("nam");
    expect(third.texts().slice(1)).toEqual(["bon", "nam"]);

    await entryOf(page, second).click();
    await third.say("còn nữa");
    await third.say("alo");
    await entryOf(page, third).getByRole("img", { name: "2 tin chưa đọc" }).waitFor();
    await entryOf(page, third).click();
    await button(page, "Xong, trả cho bot").click();
    await page.getByText("Tin cuối của khách chưa được trả lời").waitFor();
    await button(page, "Vẫn xong").click({ trial: true });
    await box.fill("sau");
    await page.keyboard.press("Control+Enter");
    await until(() => expect(isOpen(page, second)).toBe(true));
    await third.gets("sau");

    const canceller = await arrive(`hủy đơn ${MINE.code} ${MINE.phone}`, "đồng ý");
    for (const text of [`hủy đơn ${THEIRS.code} ${THEIRS.phone}`, "đồng ý"]) await canceller.say(text);
    await page.getByRole("link", { name: "Yêu cầu" }).click();
    await entryOf(page, canceller).first().click();
    line.losesNext = /request\/close/;
    await button(page, "Đã xử lý xong").first().dblclick({ delay: 60 });
    await page.getByText("Hủy đơn · Đã xong").waitFor();
    expect((await lan.get("inbox")).body.counts.requests).toBe(1);
    await page.getByRole("link", { name: "Xem việc đã xong" }).click();
    await button(page, "Mở lại").click();
    await until(async () => expect((await lan.get("inbox")).body.counts.requests).toBe(2));
  });

  it("keeps each person's drafts, says when a text is too long, and rings once for seven tabs", async () => {
    const { bot, url, lan, page, arrive } = await openShop();
    await signIn(bot, "Minh", "staff");
    const customer = await arrive(CALL);
    const box = page.getByRole("textbox");
    await entryOf(page, customer).click();
    await lan.post("saved-replies/save", { id: "1", title: "Số tài khoản", text: "0000555120888" });
    await box.fill("/so tai");
    await page.getByRole("button", { name: "Số tài khoản" }).waitFor();
    expect(await button(page, "Gửi").isDisabled()).toBe(true);
    await box.press("Enter");
    await until(async () => expect(await box.inputValue()).toBe("0000555120888"));

    await box.fill("9".repeat(1300));
    await page.getByRole("alert").getByText("1.300 ký tự").waitFor();
    await box.press("Enter");
    await page.reload();
    await entryOf(page, customer).getByText("Nháp").waitFor();
    expect([await box.inputValue(), customer.got.length]).toEqual(["9".repeat(1300), 1]);

    const pasted = await page.getByRole("searchbox").evaluate((field: HTMLInputElement) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "9".repeat(201));
      return [
        field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true })),
        field.validationMessage,
      ];
    });
    expect(pasted).toEqual([false, expect.stringContaining("201")]);

    // The session ends under the open page, which finds that out at the next news.
    await page.context().clearCookies();
    await arrive(CALL);
    await signInAs(page, "Minh");
    expect(await box.inputValue()).toBe("");

    const context = page.context();
    await context.addInitScript(() => {
      window.Notification = class {
        static permission = "granted";
        constructor(title) {
          localStorage.rung = [localStorage.rung, title].filter(Boolean).join();
        }
      };
      document.hasFocus = () => false;
    });
    for (let opened = 1; opened < 7; opened++) {
      const tab = await context.newPage();
      await tab.goto(`${url}/console`);
      await entryOf(tab, customer).waitFor();
    }
    const late = await arrive(CALL);
    for (const tab of context.pages()) await entryOf(tab, late).waitFor();
    await until(async () => expect(await page.evaluate(() => localStorage.rung)).toBe("Có khách đang chờ"));

    // Lan's words go with the customer, though it is Minh who has the browser.
    const isKept = () => page.evaluate(() => JSON.stringify(localStorage).includes("9".repeat(1300)));
    expect(await isKept()).toBe(true);
    await lan.post("customer/erase", { conversations: [customer.it.conversation] });
    await until(async () => expect(await isKept()).toBe(false));
  });

  it("sends, edits and discards the bot's drafts with one key each", async () => {
    const { bot, page, arrive } = await openShop();
    await page.getByRole("link", { name: "Cài đặt" }).click();
    await page.getByRole("link", { name: "Duyệt tin" }).click();
    await button(page, "Bật chế độ duyệt").click();
    await page.getByText("Đang bật").waitFor();
    const customer = await arrive("áo polo nam cá sấu giá bao nhiêu", "phí ship ra Hà Nội", "shop mở cửa mấy giờ");
    await page.getByRole("link", { name: "Hộp thư" }).click();
    await entryOf(page, customer).click();
    const pressAt = async (draft: string, key: string) => {
      await page.locator('[data-state="to-review"]').getByText(draft).waitFor();
      await button(page, "Gửi").click({ trial: true });
      await page.keyboard.press(key);
    };

    await pressAt("279.000đ", "Enter");
    await pressAt("30.000đ", "x");
    await pressAt("9h00", "e");
    await page.getByRole("textbox").waitFor();
    await page.keyboard.type(" Tet nghi.\n");

    await page.getByText("Không có khách nào đang chờ").waitFor();
    await customer.gets("Tet nghi.");
    expect(customer.texts()).toEqual([expect.stringContaining("279.000đ"), expect.stringContaining("9h00")]);

    // The edit is offered as a lesson. A double click dismisses one, though the next slides under it at once.
    const { misses } = bot.app.store;
    const [edit] = (await misses.all()).filter(({ why }) => why === "edited");
    await misses.add([{ ...edit, id: "other", text: "có gói quà không", terms: ["qua"] }]);
    const count = (await misses.all()).length;
    await page.getByRole("link", { name: "Dạy bot" }).click();
    await button(page, "Bỏ qua").first().hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await until(async () => expect(await page.locator(".lesson").count()).toBe(count - 1));
    }
    await button(page, "Lấy lại").click();
    await until(async () => expect(await misses.all()).toHaveLength(count));
  });

  it("places a cart on a phone, where everything fits", async () => {
    const { lan, line, page, arrive } = await openShop({ device: PHONE });
    const buyer = await arrive(BUYING[0], BUYING[1].replace("Diệu", "Công Tằng Tôn Nữ Diệu Hương"));
    await lan.post("conversation/take", buyer.it);
    await buyer.say("Đồng ý", buyer.got.at(-1).choices[0].payload);
    await entryOf(page, buyer).click();
    await button(page, "Xong, trả cho bot").click();
    await page.getByRole("alert").getByText("đơn chưa được đặt").waitFor();
    await button(page, "Lên đơn").click();
    line.losesNext = /conversation\/order$/;
    await page.getByRole("button", { name: "Đặt đơn và báo khách" }).dblclick();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect((await lan.get("inbox")).body.counts.requests).toBe(1);

    line.refuses = /live/;
    await page.reload();
    const [banner, name] = [page.locator(".offline"), page.locator(".thread > header")];
    const { y, height } = await banner.boundingBox();
    expect((await name.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
    expect((await name.boundingBox()).height).toBeLessThan(70);
    await page.goto(page.url().replace(/#.*/, "#/settings"));
    const tab = await page.getByRole("link", { name: "Nhật ký" }).boundingBox();
    expect(tab.x + tab.width).toBeLessThanOrEqual(PHONE.viewport.width);
  });
});

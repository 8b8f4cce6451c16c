import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { serveBot } from "../support/bot.js";
import { browserForSuite, DESKTOP, PHONE } from "../support/browser.js";
import { openConsole, PASSWORD } from "../support/console.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { MINE, visit } from "../web-chat/visitor.js";

const browser = browserForSuite();
const MARKUP = "<img src=x onerror=\"throw new Error('ran')\"><b>đậm</b>";
const sees = (page: Page, text: string) => page.getByRole("log").getByText(text).first().waitFor();
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function handOver(chatBot, staffBot, device) {
  const [customer, staff] = [await browser.newPage(), await browser.newPage(device)];
  const say = async (text: string) => {
    await customer.getByRole("textbox").fill(text);
    await customer.getByRole("textbox").press("Enter");
  };
  await openConsole(staff, staffBot);
  await staff.getByText("Không có khách nào đang chờ").waitFor();
  await customer.goto(`${chatBot.url}/demo`);
  await sees(customer, "xin chào");

  await say("cho mình gặp nhân viên");
  await staff.getByRole("link", { name: "Muốn gặp nhân viên" }).click();
  await say("phí ship ra Hà Nội bao nhiêu");
  await sees(staff, "30.000đ");
  await staff.getByRole("button", { name: "Vì sao?" }).last().click();
  await sees(staff, "Bảng phí và thời gian giao hàng");

  await press(staff, "Nhận");
  await staff.getByRole("textbox").fill("Chào bạn, mình là Lan.");
  await press(staff, "Gửi");
  await sees(customer, "Chào bạn, mình là Lan.");
  await say(`shop ở đâu ${MARKUP}`);
  await sees(staff, MARKUP);

  await press(staff, "Xong, trả cho bot");
  await press(staff, "Vẫn xong");
  await staff.getByText("Không có khách nào đang chờ").waitFor();
  await say("phí ship vào Cần Thơ bao nhiêu");
  await sees(customer, "25.000đ");
  expect(await customer.getByRole("log").innerText()).not.toContain("Hoa Nắng");
}

describe.skipIf(!browser.isInstalled)("the console in a browser", { timeout: 120_000 }, () => {
  it.each([
    ["desktop", DESKTOP],
    ["phone", PHONE],
  ])("takes over from the bot, answers and hands back, on a %s", async (_, device) => {
    const bot = await serveBot();
    await handOver(bot, bot, device);
  });

  it.skipIf(!hasRedis)("does so with the customer on another instance", async () => {
    const REDIS_URL = (await startRedis()).url;
    await handOver(await serveBot({ REDIS_URL }), await serveBot({ REDIS_URL }), DESKTOP);
  });

  it("makes the owner from the first link, who invites a colleague, signs out and in, and reads English", async () => {
    const { app, url } = await serveBot();
    const [owner, colleague] = [await browser.newPage(), await browser.newPage(PHONE)];
    await owner.goto(url + (await app.staff.links.first()));
    await owner.getByLabel("Tên đăng nhập").fill("Hồng");
    await owner.getByLabel("Mật khẩu").fill(PASSWORD);
    await press(owner, "Lưu và bắt đầu");
    await owner.getByRole("link", { name: "Cài đặt" }).click();
    await owner.getByRole("link", { name: "Nhân viên" }).click();
    await owner.getByLabel("Tên đăng nhập").fill("Minh");
    await press(owner, "Thêm người");

    await colleague.goto(await owner.getByRole("dialog").getByRole("textbox").inputValue());
    await colleague.getByLabel("Mật khẩu").fill(PASSWORD);
    await press(colleague, "Lưu và bắt đầu");
    await colleague.getByRole("link", { name: "Cài đặt" }).click();
    await press(colleague, "Đăng xuất");
    await press(colleague, "English");
    await colleague.getByLabel("Name").fill("minh");
    await colleague.getByLabel("Password").fill("not the password");
    await press(colleague, "Sign in");
    expect(await colleague.getByRole("alert").innerText()).toBe("The name or the password is wrong.");
    await colleague.getByLabel("Password").fill(PASSWORD);
    await press(colleague, "Sign in");
    await colleague.getByText("Nobody is waiting").waitFor();
  });

  it("shows a request with its verified order, until it is marked as done", async () => {
    const bot = await serveBot();
    const { say } = await visit(bot.url);
    await say(`hủy đơn ${MINE.code} ${MINE.phone}`);
    await say("đồng ý");
    const page = await browser.newPage(PHONE);
    await openConsole(page, bot, { at: "inbox/requests" });

    await page.getByRole("link", { name: "Hủy đơn" }).click();
    await page.getByRole("heading", { name: `Đơn ${MINE.code}` }).waitFor();
    await press(page, "Đã xử lý xong");
    await page.getByRole("link", { name: "Quay lại" }).click();
    await page.getByText("Không có yêu cầu nào").waitFor();
  });

  it("exports and erases a customer who is found by phone", async () => {
    const bot = await serveBot();
    await (await visit(bot.url)).say(`đơn ${MINE.code} ${MINE.phone} sao rồi`);
    const page = await browser.newPage();
    await openConsole(page, bot, { at: "settings/privacy" });
    await page.getByRole("searchbox").fill(MINE.phone);
    await press(page, "Tìm");

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Xuất JSON")]);
    expect((await (await download.createReadStream()).toArray()).join("")).toContain(MINE.code);
    await press(page, "Xóa vĩnh viễn");
    await page.getByRole("dialog").getByRole("button", { name: "Xóa vĩnh viễn" }).click();
    await page.getByText("Đã xóa.").waitFor();
    expect(await bot.app.store.directory.recent(9)).toEqual([]);
  });
});

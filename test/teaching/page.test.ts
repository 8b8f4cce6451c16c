import { describe, expect, it } from "vitest";
import { customerOf } from "../support/bot.js";
import { browserForSuite } from "../support/browser.js";
import { openConsole } from "../support/console.js";
import { ANSWER, QUESTION, SAID, SLOW, servePupil, shopWithoutScripts } from "./support.js";

const OBLIQUE = "lớp em cần áo cử nhân một hôm";
const browser = browserForSuite();

describe.skipIf(!browser.isInstalled)("the teaching page", SLOW, () => {
  it("teaches a question that the widget's bot missed, which is then answered", async () => {
    const bot = await servePupil({ SHOP_DIR: shopWithoutScripts() });
    const [staff, customer] = [await browser.newPage(), await browser.newPage()];
    await openConsole(staff, bot, { at: "teaching" });
    await staff.getByText("Chưa có gì cần dạy").waitFor();
    await customer.goto(`${bot.url}/demo`);
    async function ask(text: string) {
      await customer.getByRole("textbox").fill(text);
      await customer.keyboard.press("Enter");
    }
    await ask(QUESTION);

    await staff.getByRole("listitem").filter({ hasText: QUESTION }).getByRole("button", { name: "Dạy" }).click();
    const dialog = staff.getByRole("dialog");
    await dialog.getByLabel("Tóm tắt câu hỏi").fill(ANSWER.title);
    await dialog.getByLabel("Câu trả lời").fill(ANSWER.vi);
    await dialog.getByRole("button", { name: "Chọn ý của khách" }).click();
    await dialog.getByRole("button", { name: "Viết câu trả lời" }).click();
    // The lesson is stored, and its answer is lost on the way back.
    await staff.route("**/teaching/teach", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await dialog.getByRole("button", { name: "Dạy", exact: true }).click();
    await dialog.getByText("Không kết nối được").waitFor(SLOW);
    await dialog.getByRole("button", { name: "Dạy", exact: true }).click();
    await dialog.getByRole("button", { name: "Xong" }).click(SLOW);
    await staff.getByText("Chưa có gì cần dạy").waitFor();

    await ask("co thue do ky yeu ko shop");
    await customer.getByText(SAID).first().waitFor();

    expect(await bot.app.store.lessons.all()).toMatchObject([{ answer: ANSWER }]);

    await staff.getByRole("link", { name: "Đã dạy" }).click();
    await staff.getByLabel("Thử một cách hỏi khác").fill(OBLIQUE);
    await staff.keyboard.press("Enter");
    await staff.getByRole("button", { name: "Thêm cách hỏi này" }).click();
    await dialog.getByRole("button", { name: "Lưu" }).click();
    await dialog.getByRole("button", { name: "Xong" }).click(SLOW);
    await staff.getByRole("button", { name: "Hoàn tác" }).waitFor();
    expect(await staff.locator(".lesson-card .wordings li").allTextContents()).toEqual([QUESTION, OBLIQUE]);

    await staff.getByRole("button", { name: "Xóa" }).click();
    await dialog.getByRole("button", { name: "Xóa" }).click();
    await staff.getByText("Chưa dạy gì").waitFor();
    expect(await bot.app.store.lessons.all()).toEqual([]);
  });

  it("shows a customer's markup as text", async () => {
    const bot = await servePupil();
    await customerOf(bot.app).say(`<b>${QUESTION}</b>`);
    const page = await browser.newPage();
    await openConsole(page, bot, { at: "teaching" });
    expect(await page.locator(".wordings li").textContent()).toBe(`<b>${QUESTION}</b>`);
  });
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { serveBot } from "../support/bot.js";
import { browserForSuite, DESKTOP, PHONE } from "../support/browser.js";
import { openConsole } from "../support/console.js";
import { hasRedis } from "../support/redis.js";
import { demoShopWith } from "../support/scratch.js";
import { lostRedis } from "./outages.js";

const browser = browserForSuite();

describe.skipIf(!browser.isInstalled || !hasRedis)("trouble, in a browser", { timeout: 90_000 }, () => {
  it.each([
    ["desktop", DESKTOP],
    ["phone", PHONE],
  ])("is above every page of the console on a %s, even with no store to sign in by", async (_, device) => {
    const [outage, dir] = [await lostRedis(), demoShopWith({})];
    const bot = await serveBot({ ...outage.variables, SHOP_DIR: dir });
    const page = await browser.newPage(device);
    await openConsole(page, bot);

    writeFileSync(join(dir, "products.csv"), "a,b\n1,2\n");
    await page.getByText("Hãy sửa hoặc xuất lại tệp").waitFor();
    for (const link of await page.getByRole("navigation").getByRole("link").all()) {
      await link.click();
      expect(await page.getByText("Không đọc được bản mới của tệp sản phẩm").isVisible()).toBe(true);
    }

    await outage.begin();
    await page.getByText("Không dùng được kho dữ liệu").waitFor();
    await page.evaluate(() => localStorage.setItem("tongdai.console.language", "en"));
    await page.reload();
    await page.getByText("The store cannot be used").waitFor();
  });

  it("is the emergency line, once, for a new visitor to the widget", async () => {
    const outage = await lostRedis();
    const { url } = await serveBot(outage.variables);
    const page = await browser.newPage();
    await page.goto(`${url}/healthz`);
    await page.setContent(`<script src="${url}/widget.js"></script>`);
    await outage.begin();

    await page.getByRole("button", { name: "Chat với Tiệm Nắng Mai" }).click();
    for (const [text, answer] of [
      ["phí ship về Huế bao nhiêu", "chưa tra được"],
      ["sạc phát nổ làm mình bị bỏng", "115"],
    ]) {
      await page.getByRole("textbox").fill(text);
      await page.getByRole("textbox").press("Enter");
      await page.getByRole("log").getByText(answer).waitFor();
    }

    expect(await page.locator(".message").count()).toBe(4);
  });
});

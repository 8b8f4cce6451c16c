import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../../src/settings/paths.js";
import { serveBot } from "../support/bot.js";
import { browserForSuite } from "../support/browser.js";
import { openConsole } from "../support/console.js";
import { until } from "../support/until.js";

const browser = browserForSuite();
const SENT = [
  { url: "http://cdn.invalid/ao.jpg", type: "image/*" },
  { url: "http://cdn.invalid/voice.amr", type: "audio/*" },
  { url: "https://cdn.invalid/clip", type: "video/*" },
  { url: "javascript:alert(1)", type: "application/octet-stream" },
];

it.skipIf(!browser.isInstalled)("staff see a photo, and open other attachments only by a web link", async () => {
  const [bot, page] = [await serveBot(), await browser.newPage()];
  const loaded: string[] = [];
  await page.context().route("**://cdn.invalid/**", (route) => {
    loaded.push(route.request().url());
    return route.fulfill({ body: readFileSync(packagePath("manifest/color.png")), contentType: "image/png" });
  });
  await bot.app.switchboard.handle({ id: "1", conversation: "zalo:a", customer: "zalo:a", text: "", photos: SENT });
  await openConsole(page, bot);
  await page.getByRole("link", { name: "Gửi ảnh, ghi âm hoặc tệp" }).click();

  for (const view of [page.getByRole("log"), page.locator("aside.details")]) {
    expect(await view.getByRole("link", { name: "Video cdn.invalid" }).getAttribute("href")).toBe(SENT[2].url);
    await view.getByText("Tệp: không mở được").waitFor();
    const picture = view.getByRole("img", { name: "Ảnh khách gửi" });
    await until(async () => expect(await picture.evaluate((img) => img.naturalWidth)).toBeGreaterThan(0));
  }
  expect(new Set(loaded)).toEqual(new Set(["https://cdn.invalid/ao.jpg"]));

  const opening = page.context().waitForEvent("page");
  await page.getByRole("log").getByRole("link", { name: "Tin nhắn thoại" }).click();
  const tab = await opening;
  await tab.waitForURL(SENT[1].url);
  expect(await tab.evaluate(() => [window.opener, document.referrer])).toEqual([null, ""]);
});

import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/settings/paths.js";
import { browserForSuite, PATIENCE } from "../support/browser.js";
import { serveLoopback } from "../support/loopback.js";
import { shopSite } from "./shop-site.js";
import { MINE, PNG } from "./visitor.js";

const browser = browserForSuite();
const BUNDLE = packagePath("node_modules/.cache/webchat.js");
const isSkipped = !browser.isInstalled || !(existsSync(BUNDLE) || process.env.REQUIRE_ALL_SUITES);
if (!existsSync(BUNDLE))
  console.warn("The tests of Microsoft's Web Chat need test/support/fetch-web-chat.sh run first.");

const pageFor = (bot: string, bundle: string) => `
<div id="chat" style="height: 95vh"></div>
<script src="${bundle}"></script>
<script type="module">
  const domain = "${bot}/v3/directline";
  const earlier = sessionStorage.grant;
  sessionStorage.grant ??= await (await fetch(domain + "/tokens/generate", { method: "POST" })).text();
  const { token, conversationId } = JSON.parse(sessionStorage.grant);
  const directLine = WebChat.createDirectLine({ domain, token, ...(earlier && { conversationId, watermark: "0" }) });
  WebChat.renderWebChat({ directLine, locale: "en-US" }, document.getElementById("chat"));
</script>`;

async function openWebChat() {
  const bundle = await serveLoopback((_, __, response) => response.end(readFileSync(BUNDLE)));
  const site = await shopSite((bot) => pageFor(bot, bundle));
  const page = await browser.newPage();
  await page.goto(site.url);
  const bubbles = (text: string) => page.locator(".webchat__bubble").filter({ hasText: text });
  // After a drop, its client waits up to 15 s before it reconnects.
  const sees = (text: string) => bubbles(text).first().waitFor({ timeout: 45_000 });
  const tap = (label: string) => page.locator(".webchat__suggested-action").filter({ hasText: label }).click();
  async function say(text: string) {
    await page.getByPlaceholder("Type your message").fill(text);
    await page.keyboard.press("Enter");
  }
  await sees("xin chào");
  return { ...site, page, bubbles, sees, say, tap };
}

describe.skipIf(isSkipped)("Microsoft's Web Chat", { timeout: 120_000 }, () => {
  it("looks up and cancels an order, through a reload and a dropped connection", async () => {
    const { app, cable, page, bubbles, sees, say, tap } = await openWebChat();
    await tap("Tra đơn hàng");
    await sees("số điện thoại đặt hàng");
    await say(`${MINE.code} ${MINE.phone}`);
    await page.locator(".ac-adaptiveCard").getByText(`Đơn ${MINE.code}`).waitFor();

    await page.reload();
    await sees("đang chờ xác nhận");

    cable.cut();
    cable.mend();
    await say("hủy đơn này giúp mình");
    await sees("xác nhận hủy");
    await tap("Đồng ý");
    await sees("yêu cầu hủy");

    for (const text of ["xin chào", "hủy đơn này giúp mình", "xác nhận hủy", "Đồng ý"])
      expect(await bubbles(text).count()).toBe(1);
    expect(await app.store.tickets.open(9)).toMatchObject([{ change: { action: "cancel_order", code: MINE.code } }]);
  });

  it("draws the transfer code, and uploads a photo", async () => {
    const { page, sees, say } = await openWebChat();
    const widthOf = (selector: string) => () => page.locator(selector).evaluate((image) => image.naturalWidth);

    await say("cho mình xin số tài khoản");
    await expect.poll(widthOf(".ac-image"), PATIENCE).toBeGreaterThan(200);
    await page.locator("[type=file]").setInputFiles({ name: "a.png", mimeType: "image/png", buffer: PNG });
    await page.locator(".webchat__attachment-icon--checked").first().waitFor();
    await page.getByRole("button", { name: "Send", exact: true }).click();

    await sees("nhân viên xem giúp");
    await expect.poll(widthOf(".webchat__bubble--from-user img"), PATIENCE).toBeGreaterThan(0);
  });
});

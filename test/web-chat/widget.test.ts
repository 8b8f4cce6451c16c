import { describe, expect, it } from "vitest";
import { serveBot } from "../support/bot.js";
import { browserForSuite, DESKTOP, PATIENCE, PHONE } from "../support/browser.js";
import { shopSite } from "./shop-site.js";
import { field, launcher, openOn, said, savedGuest, say, sees, tag } from "./shopper.js";
import { MINE, PNG, signInToken, staffSays } from "./visitor.js";

const browser = browserForSuite();
const openChat = async (url: string, device = DESKTOP) => openOn(await browser.newPage(device), url);

describe.skipIf(!browser.isInstalled)("the widget", { timeout: 90_000 }, () => {
  it.each([
    ["desktop", DESKTOP],
    ["phone", PHONE],
  ])("looks up and cancels an order on a %s, through a reload and a dropped connection", async (_, device) => {
    const { url, cable, app } = await shopSite((bot) => tag(bot));
    const page = await openChat(url, device);
    await page.getByRole("button", { name: "Tra đơn hàng" }).click();
    await sees(page, "số điện thoại đặt hàng");
    await say(page, `${MINE.code} ${MINE.phone}`);
    await page.getByRole("article", { name: `Đơn ${MINE.code}` }).waitFor();

    await page.reload();
    if (device === PHONE) await launcher(page).click();
    await sees(page, "đang chờ xác nhận");

    cable.cut();
    await page.getByText("Đang kết nối lại").waitFor();
    await say(page, "hủy đơn này giúp mình");
    cable.mend();
    await page.getByRole("button", { name: "Đồng ý" }).click();
    await sees(page, "yêu cầu hủy");

    expect(await said(page)).toEqual(["Tra đơn hàng", `${MINE.code} ${MINE.phone}`, "hủy đơn này giúp mình", "Đồng ý"]);
    expect(await app.store.tickets.open(9)).toMatchObject([{ change: { action: "cancel_order", code: MINE.code } }]);
  });

  it("sends after a reload what it could not send before", async () => {
    const { url, cable } = await shopSite((bot) => tag(bot));
    const page = await openChat(url);
    cable.cut();
    await say(page, "shop ở đâu");
    await page.goto("about:blank");

    cable.mend();
    await page.goto(url);

    await sees(page, "đường Hoa Nắng");
    expect(await said(page)).toEqual(["shop ở đâu"]);
  });

  it("counts a later reply from staff as unread, and shows it as their plain text", async () => {
    const { url, app } = await shopSite((bot) => tag(bot));
    const page = await openChat(url);
    await field(page).press("Escape");
    const { conversationId } = JSON.parse((await savedGuest(page))[1]);
    await page.reload();

    const text = "<b>Lan</b> đây ạ **nhé**";
    await staffSays(app, conversationId, text);

    await page.getByRole("button", { name: "tin nhắn mới: 1" }).click();
    await sees(page, text);
    expect(await page.locator(".staff").allTextContents()).toEqual(["Nhân viên"]);
    expect(await launcher(page).getAttribute("aria-label")).not.toContain("mới");
  });

  it("works by keyboard, and does not send while a word is being composed", async () => {
    const page = await browser.newPage();
    await page.goto((await shopSite((bot) => tag(bot))).url);
    await launcher(page).press("Enter");
    await sees(page, "xin chào");
    const input = await page.context().newCDPSession(page);

    await input.send("Input.imeSetComposition", { text: "cảm ơ", selectionStart: 5, selectionEnd: 5 });
    await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
    await input.send("Input.insertText", { text: "cảm ơn" });
    await page.keyboard.press("Enter");
    await sees(page, "cứ nhắn em nhé");
    await page.keyboard.press("Escape");

    expect(await said(page)).toEqual(["cảm ơn"]);
    expect(await page.locator(".launcher:focus").getAttribute("aria-expanded")).toBe("false");
  });

  it("sends a photo that is still there after a reload, and refuses what is no photo", async () => {
    const page = await openChat((await shopSite((bot) => tag(bot))).url);
    const pick = (buffer: Buffer) =>
      page.locator("[type=file]").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });

    await pick(Buffer.from("no picture"));
    await page.getByRole("alert").getByText("Không đọc được ảnh").waitFor();
    await pick(PNG);
    await sees(page, "nhân viên xem giúp");
    await page.reload();

    await expect
      .poll(() => page.getByAltText("Ảnh đã gửi").evaluate((image) => image.naturalWidth), PATIENCE)
      .toBe(PNG.readUInt32BE(16));
  });

  it("ignores the page's styles, and takes its colour and language from the tag", async () => {
    const hostile =
      "<style>*, button { color: red !important; font-size: 40px !important; transform: scale(1) }</style>";
    const { url } = await shopSite((bot) => hostile + tag(bot, 'data-color="#ffd400" data-lang="en" data-open'));
    const page = await browser.newPage();
    await page.goto(url);
    await page.getByPlaceholder("Write a message").waitFor();

    const look = await page.locator("header").evaluate((header) => {
      const { color, backgroundColor, fontSize } = getComputedStyle(header);
      return [color, backgroundColor, fontSize];
    });

    expect(look).toEqual(["rgb(0, 0, 0)", "rgb(255, 212, 0)", "15px"]);
    await expect.poll(async () => (await page.getByRole("dialog").boundingBox()).y, PATIENCE).toBe(20);
  });

  it("knows a signed-in customer, and shows nothing of theirs once they have signed out", async () => {
    const { url } = await shopSite(async (bot, path) =>
      tag(bot, path === "/account" ? `data-sign-in="${await signInToken()}"` : ""),
    );
    const page = await openChat(`${url}/account`);
    await say(page, `đơn ${MINE.code} sao rồi`);
    await sees(page, "đang chờ xác nhận");
    await page.reload();
    await sees(page, "đang chờ xác nhận");
    expect(await savedGuest(page)).toBeUndefined();

    await page.goto(url);

    await sees(page, "xin chào");
    expect(await page.getByRole("log").textContent()).not.toContain(MINE.code);
  });

  it("starts afresh when asked to, and when its token is no longer good", async () => {
    const page = await openChat((await shopSite((bot) => tag(bot))).url);
    await say(page, "shop ở đâu");
    await sees(page, "đường Hoa Nắng");
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Bắt đầu cuộc trò chuyện mới" }).click();
    await page.getByRole("button", { name: "Tra đơn hàng" }).click();
    await sees(page, "mã đơn");
    expect(await said(page)).toEqual(["Tra đơn hàng"]);

    const [key] = await savedGuest(page);
    await page.evaluate((key) => localStorage.setItem(key, '{"conversationId":"a","token":"stale"}'), key);
    await page.reload();

    await sees(page, "xin chào");
    expect(await said(page)).toEqual([]);
  });

  it("is on the demo page, whose suggestions it sends", async () => {
    const page = await browser.newPage(PHONE);
    await page.goto(`${(await serveBot()).url}/demo`);

    await page.getByRole("button", { name: "Chuyển khoản" }).click();

    const code = page.locator(".transfer").getByRole("img");
    await expect.poll(() => code.evaluate((image) => image.naturalWidth), PATIENCE).toBeGreaterThan(200);
  });
});

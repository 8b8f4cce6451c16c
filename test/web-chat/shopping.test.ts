import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { conversationKey } from "../../src/channels/web-chat/direct-line/activity-feed.js";
import { serveBot } from "../support/bot.js";
import { browserForSuite, PATIENCE, PHONE } from "../support/browser.js";
import { shopSite } from "./shop-site.js";
import { field, launcher, openOn, said, savedGuest, say, sees, tag } from "./shopper.js";
import { PNG, staffSays } from "./visitor.js";

const browser = browserForSuite();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const guestOf = async (page: Page) => JSON.parse((await savedGuest(page))[1]).conversationId;
const pick = (page: Page, count: number) =>
  page.locator("[type=file]").setInputFiles(Array(count).fill({ name: "a.png", mimeType: "image/png", buffer: PNG }));

describe.skipIf(!browser.isInstalled)("a shopper", { timeout: 90_000 }, () => {
  it("loses nothing while the server is down, and gets a reason and a way out when a photo is refused", async () => {
    const { url, cable, app } = await shopSite((bot) => tag(bot));
    const first = await openOn(await browser.newPage(), url);
    cable.cut();
    await say(first, "shop ở đâu");
    await first.reload();
    await sees(first, "xin chào");
    await pick(first, 3);
    await field(first).fill("12 Lê Lợi, phường");
    await first.getByAltText("Ảnh đã gửi").nth(2).waitFor();
    const page = await first.context().newPage();
    await page.goto(`${url}/elsewhere`);
    await first.close();

    cable.mend();
    await launcher(page).click();
    await sees(page, "nhân viên xem giúp");
    const conversation = await guestOf(page);
    const turns = await app.store.conversations.transcript(conversationKey(conversation), 9);
    expect(turns.flatMap(({ photos = [] }) => photos)).toHaveLength(3);
    expect(await page.getByText("nhân viên xem giúp").count()).toBe(1);
    expect([await said(page), await field(page).inputValue()]).toEqual([["shop ở đâu"], "12 Lê Lợi, phường"]);

    await say(page, "hủy đơn NM10257, sđt 0866555973");
    await button(page, "Đồng ý").waitFor();
    await app.store.counters.add([`direct-line:photos:${conversation}`], 17, 60_000);
    await pick(page, 1);
    await page.getByRole("alert").getByText("quá số ảnh").waitFor();
    await button(page, "Đồng ý").waitFor();
    await button(page, "Xóa").click();
    await page.route("**/photos/*", (route) => route.abort());
    await page.reload();
    await page.getByText("Không tải được ảnh").nth(2).waitFor();
    await page.unroute("**/photos/*");
    await page.getByText("Không tải được ảnh").first().click();
    await page.getByAltText("Ảnh đã gửi").waitFor();
    expect(await page.locator(".unsent").count()).toBe(0);
  });

  it("finds an erased chat gone from every tab, whether they or staff erased it", async () => {
    const { url, cable, app } = await shopSite((bot) => tag(bot, "data-open"));
    const one = await browser.newPage();
    await one.goto(url);
    await say(one, "shop ở đâu");
    const two = await one.context().newPage();
    await two.goto(url);
    await sees(two, "đường Hoa Nắng");
    const erased = await guestOf(two);

    cable.cut();
    one.once("dialog", (dialog) => dialog.accept());
    await button(one, "Bắt đầu cuộc trò chuyện mới").click();
    cable.mend();
    await say(two, "mấy giờ mở cửa");
    await sees(one, "21h00");
    expect([await said(one), await said(two)]).toEqual([["mấy giờ mở cửa"], ["mấy giờ mở cửa"]]);
    expect(await two.evaluate(() => JSON.stringify(localStorage))).not.toContain(erased);

    await app.staff.erasures.ask(conversationKey(await guestOf(one)));
    await expect.poll(() => said(one), PATIENCE).toEqual([]);
    await say(one, "phí ship ra Huế");
    await sees(two, "30.000đ");
    await staffSays(app, await guestOf(one), "Em là Lan ạ");
    await sees(one, "Em là Lan ạ");
    expect([await said(one), await said(two)]).toEqual([["phí ship ra Huế"], ["phí ship ra Huế"]]);
  });

  it("has no tab send what another removed, or keep a chat that was erased while it was out of reach", async () => {
    const { url, cable, app } = await shopSite((bot) => tag(bot, "data-open"));
    const one = await browser.newPage();
    await one.goto(url);
    await sees(one, "xin chào");
    cable.cut();
    await say(one, "phí ship ra Huế");
    const two = await one.context().newPage();
    await two.goto(url);
    await two.getByText("phí ship ra Huế").waitFor();
    await button(one, "Xóa").click();
    cable.mend();
    await say(two, "shop ở đâu");
    await sees(two, "đường Hoa Nắng");
    expect(await said(two)).toEqual(["shop ở đâu"]);

    // The second tab sleeps through the erasure, and wakes when the new chat is longer than the old.
    await two.route("**/v3/directline/**", (route) => route.abort());
    await one.goto("about:blank");
    cable.cut();
    await app.staff.erasures.ask(conversationKey(await guestOf(two)));
    cable.mend();
    await one.goto(url);
    await say(one, "mấy giờ mở cửa");
    await sees(one, "21h00");
    await two.unroute("**/v3/directline/**");
    await say(two, "phí ship ra Huế");
    await sees(two, "30.000đ");
    expect(await said(two)).toEqual(["mấy giờ mở cửa", "phí ship ra Huế"]);
  });

  it("is understood about the page that is open on a site that never loads, and can click only the shop's links", async () => {
    const page = await openOn(await browser.newPage(), (await shopSite((bot) => tag(bot))).url);
    const go = (path: string) => page.evaluate((path) => history.pushState({}, "", path), path);

    await go("/collections/he/products/quan-boi-nam");
    await say(page, "mẫu này giá sao");
    await sees(page, "Quần bơi nam giá");
    await say(page, "áo hoodie giá sao");
    await sees(page, "369.000đ");
    await go("/");
    await go("/collections/he/products/quan-boi-nam");
    await say(page, "cho xem ảnh");
    await sees(page, "hình Quần bơi nam");
    await go("/#/p/dam-maxi-di-bien");
    await say(page, "còn size M không");
    await sees(page, "Đầm maxi đi biển (M)");
    await say(page, "xem hộ https://other.example.net/a");
    await page.locator(".theirs").nth(5).waitFor();

    const links = await page.locator(".bubble a").evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toEqual(["https://example.com/nang-mai/quan-boi-nam"]);
  });

  it("on a small phone browses the demo's storefront, enlarges a picture, and goes back a step at a time", async () => {
    const page = await browser.newPage({ ...PHONE, viewport: { width: 320, height: 640 } });
    await page.goto(`${(await serveBot()).url}/demo`);
    await page.getByRole("link", { name: "Đầm hoa nhí" }).click();
    await button(page, "Xem ảnh màu xanh nhạt").click();
    const picture = page.getByRole("log").getByAltText("Cúc Họa Mi (Xanh nhạt)").first();
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth), PATIENCE).toBe(480);

    await picture.click();
    await page.waitForFunction(() => history.state?.tongdai === 2);
    await page.goBack();
    await button(page, "Đóng ảnh").waitFor({ state: "detached" });

    await say(page, "gửi QR thanh toán đơn NM10255, sđt 0888555598");
    await page.locator(".copy").nth(2).waitFor();
    const boxes = await page
      .locator(".copy")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    for (const [at, { top, right }] of boxes.entries()) {
      expect(top).toBeGreaterThanOrEqual(boxes[at - 1]?.bottom ?? -Infinity);
      expect(right).toBeLessThan(320);
    }

    await say(page, "có bán tủ lạnh không");
    await button(page, "Gặp nhân viên").press("Enter");
    expect(await page.locator(".choices:focus").count()).toBe(1);

    await page.goBack();
    await field(page).waitFor({ state: "hidden" });
    expect(page.url()).toContain("/demo/dam-hoa-nhi");
    await launcher(page).click();
    await page.waitForFunction(() => history.state?.tongdai === 1);
    await button(page, "Thu nhỏ").click();
    await page.waitForFunction(() => !history.state?.tongdai);
  });
});

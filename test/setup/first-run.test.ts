import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { parseSettings } from "../../src/settings/settings.js";
import { yamlValuesOf } from "../../src/staff/setup/yaml-edit.js";
import { customerOf, serveBot, startBot } from "../support/bot.js";
import { browserForSuite, PHONE } from "../support/browser.js";
import { PASSWORD } from "../support/console.js";
import { serveLoopback } from "../support/loopback.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { MINE } from "../web-chat/visitor.js";
import { PROFILE, serveToOwner, smallShop } from "./support.js";

const browser = browserForSuite();
const EXPORT =
  "Món;Giá bán;Tồn kho;Giá vốn;Chất liệu\nNón lá Huế;85.000;4;40.000;Lá cọ\nQuạt nan tre;40.000;9;15.000;Tre\n";
const { kho: _, ...ANSWERS } = yamlValuesOf(PROFILE);

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
const sees = (page: Page, text: string) => page.getByRole("log").getByText(text).first().waitFor();
async function say(page: Page, text: string) {
  await page.getByRole("textbox").last().fill(text);
  await page.getByRole("textbox").last().press("Enter");
}

async function openWidget(page: Page, url: string) {
  await page.goto(url);
  const [launcher, box] = [page.getByRole("button", { name: "Chat với" }), page.getByRole("textbox")];
  await launcher.or(box).first().waitFor();
  if (!(await box.isVisible())) await launcher.click();
}

async function messagesCounted({ archive }) {
  let messages = 0;
  for await (const { period, tally } of archive.read()) if (period?.startsWith("day")) messages += tally.messages ?? 0;
  return messages;
}

describe.skipIf(!browser.isInstalled)("a new owner on a phone", { timeout: 120_000 }, () => {
  it("goes from a fresh start to an answer in the widget on their own site, from their own file", async () => {
    const { app, url } = await serveBot({}, { openBackEnd: undefined });
    const page = await browser.newPage(PHONE);
    await openWidget(page, `${url}/demo`);
    await say(page, "cho mình gặp nhân viên");
    await sees(page, "0909 555 120");

    await page.goto(url + (await app.staff.links.first()));
    await page.getByLabel("Tên đăng nhập").fill("Hồng");
    await page.getByLabel("Mật khẩu").fill(PASSWORD);
    await press(page, "Lưu và bắt đầu");
    await follow(page, "Bắt đầu");
    await page.getByLabel("Tên shop").fill("Tiệm Gió");
    await page.getByLabel("Hotline").fill("0909 555 001");
    await page.getByLabel("Địa chỉ").fill("1 phố Gió, Hà Nội");
    await press(page, "Tiếp tục");

    await page.getByLabel("Tỉnh, thành").selectOption("Hà Nội");
    await page.getByLabel("Phí giao").first().fill("20");
    await page.getByLabel("Phí giao").last().fill("35.000");
    await press(page, "Tiếp tục");
    await page.getByRole("alert").getByText("nhỏ hơn 1.000đ").waitFor();
    await page.getByLabel("Phí giao").first().fill("20000");
    await press(page, "Tiếp tục");

    await page.getByLabel("Ngân hàng").selectOption({ label: "Vietcombank" });
    await page.getByLabel("Số tài khoản").fill("0011 555 222");
    await page.getByLabel("Tên chủ tài khoản").fill("TIEM GIO");
    await press(page, "Tiếp tục");

    const file = { name: "Danh sách.csv", mimeType: "text/csv", buffer: Buffer.from(EXPORT) };
    await page.getByLabel("Chọn tệp").setInputFiles(file);
    await page.getByLabel("Cột Món là").selectOption({ label: "tên sản phẩm" });
    await page.getByText("2 sản phẩm").waitFor();
    await follow(page, "Tiếp tục");

    await follow(page, "Tự viết một trang");
    await page.getByLabel("Tên trang").fill("Bảo hành");
    await page.getByLabel("Tên mục").fill("Thời gian bảo hành");
    await page.getByLabel("Nội dung").fill("Mọi sản phẩm được bảo hành 45 ngày.");
    await press(page, "Lưu nháp");
    await follow(page, "Tiếp tục");

    await press(page, "Chat thử");
    await say(page, "quạt nan tre giá bao nhiêu");
    await sees(page, "40.000đ");
    await page.getByRole("log").getByRole("listitem").getByText("Quạt nan tre").waitFor();
    await press(page, "Quay lại");
    await press(page, "Mở shop");
    await page.getByText("Bot đang trả lời theo dữ liệu mới").waitFor();
    const tag = await page.getByText(`${url}/widget.js`).innerText();
    const site = await serveLoopback((_request, _body, response) =>
      response.setHeader("content-type", "text/html").end(`<meta name="viewport" content="width=device-width">${tag}`),
    );
    await page.getByLabel("Website của shop").fill(`${site}/trang-chu`);
    await Promise.all([page.waitForResponse(/setup\/addresses/), press(page, "Lưu")]);

    await openWidget(page, site);
    await say(page, "nón lá huế giá bao nhiêu");
    await sees(page, "85.000đ");
    await say(page, "shop bảo hành bao lâu");
    await sees(page, "45 ngày");
    expect(await page.getByText(/Nắng Mai|555 120/).count()).toBe(0);
  });
});

describe("the first run", () => {
  it.for(["the embedded store", "Redis"])(
    "leaves nothing of the demo's in %s, and outlasts a restart",
    async (store, { skip }) => {
      skip(store === "Redis" && !hasRedis);
      const variables = { DATA_DIR: scratchDir(), ...(store === "Redis" && { REDIS_URL: (await startRedis()).url }) };
      const demoFiles = readdirSync(DEMO_SHOP);
      const owner = await serveToOwner(variables);
      const customer = customerOf(owner.app);
      await customer.say(`hủy đơn ${MINE.code} ${MINE.phone}`);
      expect((await customer.say("đồng ý")).actions).toEqual(["cancel_order"]);
      expect(await messagesCounted(owner.app.store)).toBe(2);

      await owner.post("profile", { name: "Tiệm Gió" });
      expect((await owner.tryToPublish()).body.error.code).toBe("has-problems");
      await owner.post("profile", ANSWERS);
      await owner.publish();
      const { desk, shop, store: kept } = owner.app;
      expect([await desk.open(), await kept.directory.recent(9), shop.catalog.products]).toEqual([[], [], []]);
      expect(await shop.findOrder(MINE.code, AbortSignal.timeout(5000))).toBeUndefined();
      expect(await messagesCounted(owner.app.store)).toBe(0);
      expect(readdirSync(DEMO_SHOP)).toEqual(demoFiles);

      const next = parseSettings({ ...variables, PUBLIC_URL: "https://chat.example.com" });
      expect(next).toMatchObject({ isDemo: false, SHOP_DIR: join(variables.DATA_DIR, "shop") });
      expect((await startBot(variables)).shop.profile.name).toBe("Tiệm Gió");
    },
  );

  it("erases nothing where the store is a real shop's that was started without its folder", async () => {
    const DATA_DIR = scratchDir();
    const real = await startBot({ DATA_DIR, SHOP_DIR: smallShop() });
    await customerOf(real).say("cho mình gặp nhân viên");
    // As in a store of the first release, or one from a backup, nothing else says which shop it was.
    real.folder.close();
    rmSync(join(DATA_DIR, "last-good"), { recursive: true });
    const owner = await serveToOwner({ DATA_DIR });
    await owner.post("profile", ANSWERS);
    const refused = await owner.post("publish", { revision: (await owner.read("")).revision });
    expect(refused.body.error.code).toBe("store-in-use");
    expect(await real.desk.open()).toHaveLength(1);
  });
});

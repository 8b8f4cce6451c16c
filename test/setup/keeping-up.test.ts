import { appendFileSync, existsSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it, vi } from "vitest";
import writeExcel from "write-excel-file/node";
import { UPLOADS } from "../../src/staff/setup/wire.js";
import { customerOf, startBot } from "../support/bot.js";
import { signIn } from "../support/console.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { demoText } from "../support/tables.js";
import { codeOf, PRODUCTS, PROFILE, serveToOwner, smallShop } from "./support.js";

describe("a change in the console", () => {
  it("serves only once it is published, keeps what was written by hand, and can be rolled back", async () => {
    const SHOP_DIR = smallShop();
    const owner = await serveToOwner({ SHOP_DIR });
    const refused = await owner.post("profile", { name: "Gió Mới", returnDays: "một tuần" });
    expect(refused.body.issues).toEqual([{ path: "returnDays", message: expect.stringContaining("số ngày") }]);
    expect((await owner.read("")).changes).toEqual([]);

    await owner.post("profile", { hotline: "0909 555 002", promotions: [{ code: "GIO10", percent: "10" }] });
    await owner.uploadTable(PRODUCTS.replace("85000", "79000").replace(/Quạt.*\n/, ""));
    const { revision, comparison } = await owner.read("/review");
    expect(comparison).toEqual({ added: 0, removed: 1, repriced: 1 });
    expect([owner.fileText("shop.yaml"), owner.prices()]).toEqual([PROFILE, [85000, 40000]]);

    appendFileSync(join(SHOP_DIR, "shop.yaml"), "noReturns: [Nón] # thêm sau\n");
    expect(codeOf(await owner.post("publish", { revision }))).toBe("stale");
    await owner.publish();
    expect(owner.prices()).toEqual([79000]);
    expect(owner.app.shop.profile).toMatchObject({ hotline: "0909 555 002", noReturns: ["Nón"] });
    for (const kept of ["# Ghi chú", '555 002" # số của chị Hai', "kho: Long Biên", "# thêm sau"])
      expect(owner.fileText("shop.yaml")).toContain(kept);

    await owner.post("restore", { id: (await owner.read("/history"))[0].id });
    await owner.publish();
    expect(owner.prices()).toEqual([85000, 40000]);
    expect(owner.fileText("shop.yaml")).toBe(`${PROFILE}noReturns: [Nón] # thêm sau\n`);
  });

  it("is not taken for a file cut short, by an instance that was stopped meanwhile", async () => {
    const shop = { SHOP_DIR: smallShop({ "shop.yaml": `${PROFILE}noReturns: [Nón]\n` }), DATA_DIR: scratchDir() };
    await startBot(shop).then((app) => app.folder.close());
    const owner = await serveToOwner({ SHOP_DIR: shop.SHOP_DIR });
    await owner.post("profile", { noReturns: null });
    await owner.publish();
    expect(owner.fileText("shop.yaml")).toBe(PROFILE);
    expect((await startBot(shop)).shop.profile.noReturns).toEqual([]);
  });

  it("takes a workbook in place of a text file, and gives back the old file with its age", async () => {
    const SHOP_DIR = smallShop();
    const { mtimeMs } = statSync(join(SHOP_DIR, "products.csv"));
    const owner = await serveToOwner({ SHOP_DIR });
    const rows = [
      ["Tên hàng", "Giá bán"],
      ["Guốc mộc", "120000"],
    ];
    await owner.uploadTable(await writeExcel(rows).toBuffer(), "Hàng.XLSX");
    await owner.uploadTable(demoText("orders.csv"), "don.csv", "orders");
    await owner.publish();
    expect(readdirSync(SHOP_DIR).sort()).toEqual([".tongdai", "orders.csv", "products.xlsx", "shop.yaml"]);
    expect([owner.prices(), await owner.app.tables.findOrder("NM10231")]).toEqual([[120000], expect.anything()]);

    await owner.post("restore", { id: (await owner.read("/history"))[0].id });
    await owner.publish();
    expect([owner.prices(), await owner.app.tables.findOrder("NM10231")]).toEqual([[85000, 40000], undefined]);
    expect(owner.app.backEnd.writtenAt.stock).toBeCloseTo(mtimeMs, -1);
    expect(owner.app.level.report.problems).toEqual([]);
  });

  it("asks what an export leaves open, with no word of YAML, and tells only the columns that are chosen", async () => {
    const owner = await serveToOwner({ SHOP_DIR: smallShop() });
    const preview = () => owner.read("/table", { table: "products" });
    const choose = (title: string, use: string, label?: string) =>
      owner.post("table/column", { table: "products", title, use, label });
    const file =
      "Món;Lẻ;Tồn kho;Giá vốn;Xuất xứ (product.metafields.custom.origin);do_xinh;Kích thước\nMứt gừng;85;lai rai;40;Huế;9;To\nMứt dừa;90;;45;Bến Tre;8;Nhỏ\n";
    await owner.uploadTable(file);
    expect(codeOf(await owner.tryToPublish())).toBe("has-problems");
    await choose("Món", "name");
    await choose("Lẻ", "price");
    const told = [];
    for (
      let { questions, findings } = await preview();
      questions.length > 0;
      { questions, findings } = await preview()
    ) {
      told.push(...findings.map(({ text }) => text));
      const [{ setting, choices }] = questions;
      await owner.post("table/answer", { table: "products", setting, value: Object.keys(choices)[0] });
    }
    expect(told.join()).toMatch(/^Tệp sản phẩm, dòng 2/);
    expect(told.join()).not.toMatch(/yaml|files\.|available/);

    expect((await choose("Giá vốn", "told")).status).toBe(400);
    await choose("Xuất xứ (product.metafields.custom.origin)", "hidden");
    await choose("do_xinh", "told", "Độ xinh");
    await choose("Kích thước", "told", "Hộp đựng");
    await owner.publish();
    expect(owner.prices()).toEqual([85000, 90000]);
    expect(owner.app.shop.catalog.products[0].attributes).toEqual({ "Độ xinh": "9", "Hộp đựng": "To" });

    await owner.uploadTable(PRODUCTS);
    expect((await preview()).counts).toMatchObject({ products: 2 });
    await owner.uploadTable("Tên hàng,Giá bán\n");
    expect(codeOf(await owner.tryToPublish())).toBe("has-problems");
    await owner.post("table/discard", { table: "products" });
    expect((await owner.read("")).changes).toEqual([]);
  });

  it("lets no export through that was being held back", async () => {
    const SHOP_DIR = smallShop({ "orders.csv": demoText("orders.csv") });
    const owner = await serveToOwner({ SHOP_DIR });
    rmSync(join(SHOP_DIR, "orders.csv"));
    await owner.post("profile", { returnDays: "9" });
    await owner.publish();
    expect(await owner.app.tables.findOrder("NM10231")).toBeDefined();
  });

  it("names a subject until a page answers it", async () => {
    const owner = await serveToOwner({ SHOP_DIR: smallShop() });
    const invoices = async () => (await owner.read("/subjects")).find(({ title }) => title.en === "VAT invoices");
    expect(await invoices()).toMatchObject({ isAnswered: false });
    const page = "# Hóa đơn\n\n## Xuất hóa đơn VAT\n\nShop xuất hóa đơn VAT trong vòng 3 ngày sau khi giao.\n";
    await owner.upload("page/write", { title: "Hóa đơn" }, page);
    expect(await invoices()).toMatchObject({ isAnswered: true, reply: expect.stringContaining("3 ngày") });
    await owner.publish();
    expect((await customerOf(owner.app).say("có xuất hóa đơn vat không")).text).toContain("3 ngày");
  });

  it.skipIf(!hasRedis)("reaches an instance that shares the folder, and tells of one that does not", async () => {
    const shared = { REDIS_URL: (await startRedis()).url, SHOP_DIR: smallShop() };
    const [one, other] = [await serveToOwner(shared), await serveToOwner(shared, { name: "Minh" })];
    await one.uploadTable(PRODUCTS.replace("85000", "79000"));
    await other.publish();
    await vi.waitFor(() => expect(one.prices()).toContain(79000), 15_000);
    expect((await one.read("")).isUnshared).toBe(false);

    await serveToOwner({ ...shared, SHOP_DIR: smallShop() }, { name: "Hoa" });
    await one.post("profile", { returnDays: "9" });
    await one.publish();
    await vi.waitFor(async () => expect((await one.read("")).isUnshared).toBe(true), 15_000);
  });
});

describe("the trial chat", () => {
  it("answers from the draft, takes an order through to its end, and leaves nothing in the store", async () => {
    const owner = await serveToOwner({ SHOP_DIR: smallShop() });
    const stored = async () => {
      const records = [];
      for await (const record of owner.app.store.archive.read()) records.push(record);
      return records;
    };
    await owner.uploadTable(PRODUCTS.replace("85000", "79000"));
    const before = await stored();
    let chat: unknown;
    async function say(text: string) {
      const { body } = await owner.post("try", { text, chat });
      chat = body.chat;
      return body.turn;
    }
    const { reply, grounds } = await say("nón lá huế giá bao nhiêu");
    expect([reply.text, grounds[0].name]).toEqual([expect.stringContaining("79.000đ"), "Nón lá Huế"]);
    await say("lấy cho mình 1 cái");
    await say("Trần Thu Hà, 0909555777, 12 phố Huế, Hai Bà Trưng, Hà Nội");
    expect((await say("đồng ý")).trace.actions).toEqual(["place_order"]);
    expect(await stored()).toEqual(before);
  });
});

describe("what the console may write", () => {
  it("is for owners only", async () => {
    const owner = await serveToOwner({ SHOP_DIR: smallShop() });
    const staff = await signIn(owner, "Minh", "staff");
    const own = owner.app.staff.features
      .flatMap(({ endpoints }) => endpoints)
      .filter(({ path }) => /^setup/.test(path));
    expect(own.length).toBeGreaterThan(20);
    for (const { method, path } of own)
      expect([path, codeOf(await staff[method](path))]).toEqual([path, "owners-only"]);
  });

  it("has limits, and stays inside the shop's folder", async () => {
    // Made first, since it blocks this process for long enough that an open connection may time out.
    const swelling = zipSync({ "word/document.xml": new Uint8Array(51e6) }, { level: 1 });
    const outside = scratchDir({ "hang.csv": PRODUCTS });
    const SHOP_DIR = smallShop({ "shop.yaml": `${PROFILE}files: {products: {file: ${join(outside, "hang.csv")}}}\n` });
    const owner = await serveToOwner({ SHOP_DIR });
    const page = (name: string, content: string | Uint8Array = "# Một\nHai.") =>
      owner.upload("page/upload", { name }, content);

    expect(codeOf(await owner.uploadTable(PRODUCTS))).toBe("outside-folder");
    expect(codeOf(await owner.uploadTable(PRODUCTS, "hang.exe", "orders"))).toBe("not-a-table");
    expect((await owner.post("profile", { mcp: { kho: { command: "true" } } })).status).toBe(400);
    expect((await owner.upload("page/write", { name: "../shop.yaml" }, "x")).status).toBe(404);
    expect((await page("to.pdf", new Uint8Array(UPLOADS.page.mostBytes + 1))).status).toBe(413);
    expect(codeOf(await page("nen.docx", swelling))).toBe("page-too-long");
    expect((await page("hong.docx")).body.findings[0].text).toMatch(/^hong\.docx: không mở được/);
    for (const name of ["../../a.md", "..\\..\\b.md", "/c/.d.md"]) await page(name);
    await owner.publish();
    expect(readdirSync(join(SHOP_DIR, "policies")).sort()).toEqual(["a.md", "b.md", "d.md"]);

    const linked = await serveToOwner({ SHOP_DIR: smallShop() });
    symlinkSync(outside, join(linked.app.settings.SHOP_DIR, "policies"));
    expect(codeOf(await linked.upload("page/upload", { name: "a.md" }, "# Một"))).toBe("outside-folder");
    expect(readdirSync(outside)).toEqual(["hang.csv"]);
  });

  it("is never the demo's folder, nor a product file beside a live back end", async () => {
    const demo = await serveToOwner({ SHOP_DIR: DEMO_SHOP });
    expect(codeOf(await demo.post("profile", { name: "Khác" }))).toBe("demo");
    expect(existsSync(join(DEMO_SHOP, ".tongdai"))).toBe(false);

    const backEnd = { catalog: demo.app.backEnd.catalog, codeShapes: demo.app.backEnd.codeShapes, close() {} };
    const live = await serveToOwner({ SHOP_DIR: scratchDir({ "shop.yaml": PROFILE }) }, { parts: { backEnd } });
    expect(codeOf(await live.uploadTable(PRODUCTS))).toBe("live-source");
    await live.post("profile", { returnDays: "9" });
    await live.publish();
    expect(live.app.shop.profile.returnDays).toBe(9);
  });

  it("leaves a shop.yaml that was spoilt by hand as it is", async () => {
    const owner = await serveToOwner({ SHOP_DIR: smallShop() });
    writeFileSync(join(owner.app.settings.SHOP_DIR, "shop.yaml"), "name: [");
    expect(codeOf(await owner.post("profile", { name: "Khác" }))).toBe("profile-unreadable");
    expect((await owner.read("")).findings[0].text).toMatch(/^shop\.yaml, dòng 1/);
  });
});

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Reader } from "../../src/language/reader.js";
import { FileBackEnd } from "../../src/shop/files/file-back-end.js";
import { ShopFolder } from "../../src/shop/folder/folder.js";
import { loadProfile } from "../../src/shop/profile.js";
import { customerOf, dialogsOf, startBot } from "../support/bot.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { demoRows, demoText, refusalOf } from "../support/tables.js";

const { lexicon } = dialogsOf();
const yaml = demoText("shop.yaml");
const products = demoText("products.csv");
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 15_000 });

async function watchedShop() {
  const path = scratchDir({}, DEMO_SHOP);
  const problems: string[] = [];
  const options = { pollMs: 10, onProblem: (found: string[]) => problems.push(...found) };
  const folder = await ShopFolder.open(path, lexicon, options);
  const backEnd = await FileBackEnd.open(folder, lexicon, options);
  onTestFinished(async () => {
    folder.close();
    await backEnd.close();
  });
  const write = (name: string, content: string | Uint8Array) => writeFileSync(join(path, name), content);
  const price = () => backEnd.catalog.bySku("AT01-TRANG-S")?.variant.price;
  return { path, folder, backEnd, problems, write, price };
}

describe("a running shop", () => {
  it("keeps the last good products through a broken file, reports it once, and takes the mended one", async () => {
    const { problems, write, price } = await watchedShop();
    write("products.csv", products.replace("159000", '"159000'));
    await eventually(() => expect(problems).toHaveLength(1));
    expect(price()).toBe(159000);

    write("products.csv", products.replace("159000", "149000"));
    await eventually(() => expect(price()).toBe(149000));
    expect(problems).toEqual([expect.stringContaining("products.csv, dòng 2")]);
  });

  it("keeps its data when an export comes out empty or a file goes missing", async () => {
    const { path, backEnd, problems, write, price } = await watchedShop();
    write("products.csv", "sku,name,price,stock\n");
    rmSync(join(path, "orders.csv"));
    await eventually(() => expect(problems).toHaveLength(2));
    expect(price()).toBe(159000);
    expect(await backEnd.findOrder("NM10231")).toBeDefined();
  });

  it("takes a changed shop.yaml, and reads the products again by its new column map", async () => {
    const { folder, problems, write, price } = await watchedShop();
    write("shop.yaml", "name: [");
    write("products.csv", products.replace("price", "Lẻ").replace("159000", "139000"));
    await eventually(() => expect(problems).toHaveLength(2));
    expect(folder.profile.returnDays).toBe(7);

    write("shop.yaml", `${yaml.replace("returnDays: 7", "returnDays: 30")}files: {products: {columns: {price: Lẻ}}}`);
    await eventually(() => expect(price()).toBe(139000));
    expect(folder.profile.returnDays).toBe(30);
  });

  it("moves to another folder with no alarm for the files that it leaves behind", async () => {
    const { folder, backEnd, problems } = await watchedShop();
    const other = scratchDir({ "shop.yaml": yaml, "products.csv": "name,price\nNón lá,85000\n" });
    // Long enough for several polls, as reading a shop's pages can be.
    await backEnd.reload(["products", "orders"], () => folder.reload(other).then(() => sleep(100)));
    expect([problems, backEnd.catalog.products.length, await backEnd.findOrder("NM10231")]).toEqual([[], 1, undefined]);
  });

  it("takes a new page, but not one that is not UTF-8", async () => {
    const { folder, problems, write } = await watchedShop();
    write("policies/gui-xe.md", Buffer.from("# Bãi xe", "latin1"));
    await eventually(() => expect(problems.join()).toMatch(/gui-xe\.md: .*UTF-8/));

    write("policies/gui-xe.md", "# Trực thăng\n## Bãi đáp trực thăng\nBãi đáp nằm sau tiệm.");
    await eventually(() => expect(folder.pages.documents.map(({ title }) => title)).toContain("Trực thăng"));
  });

  it("lets a newer file win over a cancellation that waits for staff", async () => {
    const { path, backEnd, write } = await watchedShop();
    const app = await startBot({ SHOP_DIR: path }, { backEnd });
    const { code = "", phone } = demoRows("orders.csv").find(({ status }) => status === "pending") ?? {};
    const order = () => app.shop.findOrder(code, AbortSignal.timeout(5000));
    const customer = customerOf(app);
    await customer.say(`hủy đơn ${code} sđt ${phone}`);
    expect((await customer.say("đồng ý")).actions).toEqual(["cancel_order"]);

    const before = backEnd.codeShapes;
    write("orders.csv", `${demoText("orders.csv")}\n`);
    await eventually(() => expect(backEnd.codeShapes).not.toBe(before));
    expect((await order())?.requested).toHaveLength(1);

    write("orders.csv", demoText("orders.csv").replaceAll(",pending,", ",shipping,"));
    await eventually(async () => expect(await order()).toMatchObject({ status: "shipping", requested: [] }));
  });
});

describe("shop.yaml", () => {
  const read = (content: string) => loadProfile(scratchDir({ "shop.yaml": content }), new Reader(lexicon));

  it.each([
    [
      "amounts and days in words",
      yaml.replace("500000", "500k").replace("20000", "20.000đ").replace(": 7", ": 7 ngày"),
    ],
    ["lists without brackets", yaml.replace(/[[\]]/g, "")],
    ["pasted spaces and quotes", yaml.replaceAll("  ", "\u00a0\u00a0").replace(/"(.*?)"/g, "“$1”")],
    ["keys of other parts, and empty ones", `${yaml}platform: {kind: haravan}\nfiles:\n`],
  ])("is the same with %s", (_, content) => {
    expect(read(content)).toEqual(read(yaml));
  });

  it.each([
    [yaml.replace("freeFrom", "free_from"), /dòng 25: shipping\.free_from: có lẽ là freeFrom/],
    [yaml.replace("provinces: [Hồ", "province: [Hồ"), /không có mục nào tên "province"/],
    [yaml.replace("Huế", "Cà Mau"), /Cà Mau đã thuộc một vùng/],
    [yaml.replace("Huế", "Atlantis"), /"Atlantis" không phải tên một tỉnh/],
    [yaml.replace("20000", "20"), /nhỏ hơn 1\.000đ/],
    [`${yaml}files: {products: {columns: {gia: Lẻ}}}`, /files\.products\.columns/],
  ])("is refused where it would be misread (%#)", async (content, message) => {
    expect(await refusalOf(() => read(content))).toMatch(message);
  });
});

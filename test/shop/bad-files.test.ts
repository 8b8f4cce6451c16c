import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { readProducts } from "../../src/shop/files/products.js";
import { startBot } from "../support/bot.js";
import { demoShopWith, scratchDir } from "../support/scratch.js";
import { demoText, fileOf, refusalOf } from "../support/tables.js";
import { until } from "../support/until.js";

const { signal } = new AbortController();
const ORDERS = demoText("orders.csv");
const PROFILE = demoText("shop.yaml");
const [HEADER, ...ROWS] = ORDERS.trimEnd().split("\n");
const LAST_CODE = ROWS.at(-1).split(",")[0];

async function openShop() {
  const folders = { SHOP_DIR: demoShopWith({}), DATA_DIR: scratchDir() };
  const app = await startBot(folders);
  return { app, folders, save: (name: string, text: string) => writeFileSync(join(folders.SHOP_DIR, name), text) };
}

const problemsOf = ({ level }) => level.report.problems.map(({ kind, subject }) => `${kind} ${subject}`);
const servedBy = async ({ shop }) => [await shop.findOrder(LAST_CODE, signal), shop.profile];

describe("a file that looks cut short", () => {
  it.each([
    ["to its header", "orders.csv", `${HEADER}\n`],
    ["in its last number", "orders.csv", ORDERS.trimEnd().slice(0, -2)],
    ["in a number of a newer export", "orders.csv", ORDERS.replace(",pending,", ",confirmed,").trimEnd().slice(0, -2)],
    ["before a delivery zone", "shop.yaml", PROFILE.slice(0, PROFILE.lastIndexOf("    - "))],
  ])("%s is held back, told of, and outlasts a restart", async (_, name, text) => {
    const { app, folders, save } = await openShop();
    const before = await servedBy(app);
    const problem = `file-broken ${name.replace(".csv", "")}`;

    save(name, text);
    await until(() => expect(problemsOf(app)).toEqual([problem]));
    expect(await servedBy(app)).toEqual(before);

    await app.close();
    const restarted = await startBot(folders);
    expect([problemsOf(restarted), await servedBy(restarted)]).toEqual([[problem], before]);
  });

  it("is used once its owner adds an empty line", async () => {
    const { app, save } = await openShop();

    save("orders.csv", `${[HEADER, ...ROWS.slice(0, 5)].join("\n")}\n\n`);

    await until(async () => expect(await app.shop.findOrder(LAST_CODE, signal)).toBeUndefined());
  });
});

it("starts from the last good products when the file has gone", async () => {
  const { app, folders } = await openShop();
  await app.close();
  rmSync(join(folders.SHOP_DIR, "products.csv"));

  const restarted = await startBot(folders);

  expect(restarted.shop.catalog.products).toEqual(app.shop.catalog.products);
});

it("uses an export with one bad date, names the row, and leaves that order alone", async () => {
  const { app, save } = await openShop();

  save(
    "orders.csv",
    ORDERS.replace(/(NM10257.*),pending,/, "$1,shipping,").replace("NM10246,2026-12-29", "NM10246,31/02/2026"),
  );

  await until(async () => expect(await app.shop.findOrder("NM10257", signal)).toMatchObject({ status: "shipping" }));
  expect(await app.shop.findOrder("NM10246", signal)).toBeUndefined();
  expect(app.level.report.problems).toMatchObject([
    { kind: "rows-left-out", findings: [expect.stringContaining("31/02")] },
  ]);
});

describe("a small workbook that is vast when opened", () => {
  const cell = (at: string) => `<c r="${at}"><v>1</v></c>`;
  it.each([
    ["one cell in the last row", `<row r="1">${cell("Z1")}</row><row r="1048576">${cell("A1048576")}</row>`],
    ["one cell in the far corner", `<row r="1048576">${cell("XFD1048576")}</row>`],
  ])("by %s is refused", async (_, rows) => {
    const parts = unzipSync(await writeWorkbook([["Tên"]]).toBuffer());
    parts["xl/worksheets/sheet1.xml"] = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);

    expect(await refusalOf(() => readProducts(fileOf(zipSync(parts), "products.xlsx")))).toContain("quá lớn khi mở ra");
  });
});

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/settings/paths.js";
import { customerOf, startBot } from "../support/bot.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { demoText } from "../support/tables.js";

const TSX = createRequire(import.meta.url).resolve("tsx/cli");
const ABOUT = ["Tiệm Gió: Số 1", "0909 555 001", "", "1 phố Gió, Hà Nội", "", "ha noi", "20k", "", "35.000đ", "", ""];

function tongdai(cwd: string, args: string[], answers: string[] = []) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [TSX, packagePath("src/cli/main.ts"), ...args], {
    cwd,
    input: answers.join("\n"),
    encoding: "utf8",
  });
  return { status, output: stdout + stderr };
}

describe("tongdai init", { timeout: 60_000 }, () => {
  it("writes a folder that answers from the owner's export", async () => {
    const cwd = scratchDir({ "Danh sách.csv": "Tên hàng;Giá bán;Tồn kho\nNón lá Huế;85.000;4" });
    const answers = [...ABOUT, "MB", "0011 555 222", "TIEM GIO", "'Danh sách.csv'"];
    expect(tongdai(cwd, ["init"], answers)).toMatchObject({ status: 0 });
    expect(readFileSync(join(cwd, ".env"), "utf8")).toBe("SHOP_DIR='shop'\n");

    const app = await startBot({ SHOP_DIR: join(cwd, "shop") });
    expect(app.shop.profile).toMatchObject({ name: "Tiệm Gió: Số 1", bank: { bin: "970422", account: "0011555222" } });
    expect((await customerOf(app).say("nón lá giá bao nhiêu")).text).toContain("85.000đ");
    expect((await customerOf(app).say("ship về Cà Mau bao nhiêu")).text).toContain("35.000đ");
    expect(tongdai(cwd, ["init"], answers).output).toContain("đã có sẵn");
  });

  it("writes a folder that runs before there is any export", async () => {
    const cwd = scratchDir({ ".env": "PORT=1\n" });
    expect(tongdai(cwd, ["init"], ABOUT).status).toBe(0);
    expect(readFileSync(join(cwd, ".env"), "utf8")).toBe("PORT=1\n");
    const customer = customerOf(await startBot({ SHOP_DIR: join(cwd, "shop") }));
    expect((await customer.say("shop ở đâu vậy")).text).toContain("phố Gió");
  });

  it("writes nothing after a bad answer", () => {
    const cwd = scratchDir();
    expect(tongdai(cwd, ["init"], ABOUT.with(6, "rẻ")).output).toContain("không phải số tiền");
    expect(existsSync(join(cwd, "shop"))).toBe(false);
  });
});

describe("tongdai check", { timeout: 60_000 }, () => {
  it("finds nothing to say against the demo shop", () => {
    const { status, output } = tongdai(scratchDir(), ["check", DEMO_SHOP]);
    expect(status).toBe(0);
    expect(output).not.toMatch(/^[!✗]/m);
  });

  it("lists the problems of every file at once", () => {
    const broken = {
      "shop.yaml": demoText("shop.yaml").replace("returnDays: 7", "returnDays: một tuần"),
      "products.csv": demoText("products.csv").replace("159000", "15x"),
      "orders.csv": demoText("orders.csv").replace("delivered,", "xong xuôi,"),
      "policies/doi-tra.docx": "",
    };
    const { status, output } = tongdai(scratchDir(broken, DEMO_SHOP), ["check", "."]);
    expect(status).toBe(1);
    expect(output.match(/^[!✗] [^:]+/gm)).toEqual([
      "✗ shop.yaml, dòng 16",
      "✗ products.csv, dòng 2",
      "✗ orders.csv, dòng 2",
      `! ${join("policies", "doi-tra.docx")}`,
    ]);
  });
});

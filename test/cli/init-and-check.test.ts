import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { customerOf, startBot } from "../support/bot.js";
import { tongdai } from "../support/command.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { demoText } from "../support/tables.js";

const ABOUT = ["Tiệm Gió: Số 1", "0909 555 001", "", "1 phố Gió, Hà Nội", "", "ha noi", "20k", "", "35.000đ", "", ""];

async function run(cwd: string, args: string[], answers: string[] = []) {
  const { code, out, err } = await tongdai(args, { cwd, input: answers.join("\n") });
  return { status: code, output: out + err };
}

describe("tongdai init", { timeout: 60_000 }, () => {
  it("writes a folder that answers from the owner's export", async () => {
    const cwd = scratchDir({ "Danh sách.csv": "Tên hàng;Giá bán;Tồn kho\nNón lá Huế;85.000;4" });
    const answers = [...ABOUT, "MB", "0011 555 222", "TIEM GIO", "'Danh sách.csv'"];
    expect(await run(cwd, ["init"], answers)).toMatchObject({ status: 0 });
    expect(readFileSync(join(cwd, ".env"), "utf8")).toBe("SHOP_DIR='shop'\n");

    const app = await startBot({ SHOP_DIR: join(cwd, "shop") });
    expect(app.shop.profile).toMatchObject({ name: "Tiệm Gió: Số 1", bank: { bin: "970422", account: "0011555222" } });
    expect((await customerOf(app).say("nón lá giá bao nhiêu")).text).toContain("85.000đ");
    expect((await customerOf(app).say("ship về Cà Mau bao nhiêu")).text).toContain("35.000đ");
    expect((await run(cwd, ["init"], answers)).output).toContain("đã có sẵn");
  });

  it("writes a folder that runs before there is any export", async () => {
    const cwd = scratchDir({ ".env": "PORT=1\n" });
    expect((await run(cwd, ["init"], ABOUT)).status).toBe(0);
    expect(readFileSync(join(cwd, ".env"), "utf8")).toBe("PORT=1\n");
    const customer = customerOf(await startBot({ SHOP_DIR: join(cwd, "shop") }));
    expect((await customer.say("shop ở đâu vậy")).text).toContain("phố Gió");
  });

  it("asks what an export does not say, and writes the answers", async () => {
    const cwd = scratchDir({ "hang.csv": "Món;Giá;Tồn kho\nMứt gừng;85;lai rai\nMứt dừa;90;\nHạt dưa;60;3" });
    const answers = [...ABOUT, "", "hang.csv", "", "món", "1", "còn hàng", "1"];
    const { status, output } = await run(cwd, ["init"], answers);
    expect({ status, warnings: output.match(/^! products/m) }).toEqual({ status: 0, warnings: null });
    expect(parse(readFileSync(join(cwd, "shop", "shop.yaml"), "utf8")).files.products).toEqual({
      columns: { name: "Món" },
      smallPrices: "thousands",
      stockWords: { "lai rai": "available" },
      uncounted: "available",
    });
  });

  it("writes nothing after a bad answer", async () => {
    const cwd = scratchDir();
    expect((await run(cwd, ["init"], ABOUT.with(6, "rẻ"))).output).toContain("không phải số tiền");
    expect(existsSync(join(cwd, "shop"))).toBe(false);
  });
});

describe("tongdai check", { timeout: 60_000 }, () => {
  it("finds nothing to say against the demo shop", async () => {
    const { status, output } = await run(scratchDir(), ["check", DEMO_SHOP]);
    expect(status).toBe(0);
    expect(output).not.toMatch(/^[!✗]/m);
  });

  it("shows what each column was taken for, and how to have one told", async () => {
    const products = "ten,gia,ton,chat_lieu,gia_nhap,do_xinh\nNón lá,85000,4,Lá cọ,40000,9";
    const { output } = await run(scratchDir({ "products.csv": products }, DEMO_SHOP), ["check", "."]);
    expect(output).toMatch(/Chất liệu ← "chat_lieu".*nội bộ: "gia_nhap".*chưa biết.*"do_xinh".*"tell: /s);
  });

  it("says where a misplaced key belongs", async () => {
    const yaml = `${demoText("shop.yaml")}uncounted: available\n`;
    const { status, output } = await run(scratchDir({ "shop.yaml": yaml }, DEMO_SHOP), ["check", "."]);
    expect(status).toBe(1);
    expect(output).toContain("files.products.uncounted");
  });

  it("lists the problems of every file at once", async () => {
    const broken = {
      "shop.yaml": demoText("shop.yaml").replace("returnDays: 7", "returnDays: một tuần"),
      "products.csv": demoText("products.csv").replace("159000", "15x"),
      "orders.csv": demoText("orders.csv").replaceAll("delivered,", "xong xuôi,"),
      "policies/doi-tra.docx": "",
    };
    const { status, output } = await run(scratchDir(broken, DEMO_SHOP), ["check", "."]);
    expect(status).toBe(1);
    expect(output.match(/^[!✗] [^:]+/gm)).toEqual([
      "✗ shop.yaml, dòng 16",
      "! products.csv, dòng 2",
      expect.stringMatching(/^✗ orders.csv, dòng 2,/),
      `✗ ${join("policies", "doi-tra.docx")}`,
    ]);
  });
});

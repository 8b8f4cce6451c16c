import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { customerOf, startBot } from "./support/bot.js";
import { tongdai } from "./support/command.js";
import { demoShopWith, scratchDir } from "./support/scratch.js";

describe("tongdai", () => {
  it("chat talks, taps buttons and explains its routing", async () => {
    const { out, code } = await tongdai(["chat", "--explain"], { input: "hủy đơn NM10257 sđt 0866555973\nĐồng ý\n" });

    expect(code).toBe(0);
    expect(out).toMatch(/trợ lý tự động[\s\S]*cancel_order → shipping · by keyword[\s\S]*đã nhận yêu cầu hủy/);
  });

  it("test prints the difference and fails", async () => {
    const cwd = scratchDir({
      "a.yaml": "Hours:\n  - say: mấy giờ mở cửa\n    has: 9h00\nWrong:\n  - say: mấy giờ mở cửa\n    has: nửa đêm\n",
    });

    const { out, code } = await tongdai(["test", "a.yaml"], { cwd });

    expect(code).toBe(1);
    expect(out).toMatch(/✓ Hours\n✗ Wrong[\s\S]*the reply lacks "nửa đêm"[\s\S]*1 of 2/);
  });

  it("test names the line of a mistake in a script", async () => {
    const cwd = scratchDir({ "a.yaml": "Hours:\n  - say: alo\n    outcome: happy\n" });

    expect(await tongdai(["test", "a.yaml"], { cwd })).toMatchObject({
      code: 1,
      err: expect.stringContaining("a.yaml, line 3"),
    });
  });

  it("eval scores the router, or a classifier trained on another file", async () => {
    const lines = (...rows) => rows.map(([text, agent]) => JSON.stringify({ text, agent })).join("\n");
    const cwd = scratchDir({
      "shop.jsonl": lines(
        ["xin số tài khoản", "payment"],
        ["chào shop", "smalltalk"],
        ["phí ship bao nhiêu", "catalog"],
      ),
      "train.jsonl": lines(["mưa rào", "weather"], ["mưa phùn", "weather"], ["đá banh", "sport"], ["đá cầu", "sport"]),
      "test.jsonl": lines(["mưa bão", "weather"], ["đá bóng", "sport"]),
    });

    expect((await tongdai(["eval", "shop.jsonl"], { cwd })).out).toMatch(/66\.7% of 3[\s\S]*1 {2}catalog → shipping/);
    expect((await tongdai(["eval", "test.jsonl", "--train", "train.jsonl"], { cwd })).out).toContain("100.0% of 2");
  });

  it("tickets lists work for staff, and closes it", async () => {
    const env = { DATA_DIR: scratchDir() };
    await customerOf(await startBot(env)).say("cho gặp nhân viên");

    const { out } = await tongdai(["tickets"], { env });
    await tongdai(["tickets", "close", out.split(" ")[0]], { env });

    expect(out).toMatch(/talk_to_human[\s\S]*cho gặp nhân viên/);
    expect((await tongdai(["tickets"], { env })).out).toContain("Nothing waits");
  });

  it("serve reads .env, and names what is wrong in it or in the shop", async () => {
    const shop = demoShopWith({ "shop.yaml": "name: Tiệm\nreturnDays: một tuần\n" });

    const badPort = await tongdai(["serve"], { cwd: scratchDir({ ".env": "PORT=abc\n" }) });
    const badShop = await tongdai(["serve"], { cwd: scratchDir({ ".env": `SHOP_DIR=${shop}\nPORT=0\n` }) });

    expect(badPort).toMatchObject({ code: 1, err: expect.stringContaining("PORT must be a whole number") });
    expect(badShop).toMatchObject({ code: 1, err: expect.stringContaining(join(shop, "shop.yaml")) });
  });
});

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { suggestions } from "../../src/channels/web-chat/demo/suggestions.js";
import { customerOf, serveBot, startBot } from "../support/bot.js";
import { DEMO_SHOP, demoShopWith, scratchDir } from "../support/scratch.js";

const TEA_SHOP = {
  "shop.yaml": `name: "Trà <b>Sương</b>"
hotline: "0909 555 001 (8h-17h)"
hours: 8h-17h
address: Lâm Đồng
returnDays: 3
shipping: { zones: [{ fee: 30000, days: "2-3" }] }`,
  "products.csv": `sku,name,category,color,size,price,stock,description,url
T1,Trà lài Ban Mai,Trà,,,90000,0,,
T2,Trà ô long Đồi Mây,Trà,,,120000,4,,`,
};

describe("the widget's script", () => {
  it("is under 25 KB gzipped, and is not sent twice", async () => {
    const { url } = await serveBot();

    const response = await fetch(`${url}/widget.js`);
    const again = await fetch(`${url}/widget.js`, { headers: { "if-none-match": response.headers.get("etag") } });

    expect(response.headers.get("content-encoding")).toBe("gzip");
    expect(Number(response.headers.get("content-length"))).toBeGreaterThan(0);
    expect(Number(response.headers.get("content-length"))).toBeLessThan(25_000);
    expect(again.status).toBe(304);
  });

  it("dials only the number in a hotline", async () => {
    const { url } = await serveBot({ SHOP_DIR: scratchDir(TEA_SHOP) });

    expect(await (await fetch(`${url}/widget.js`)).text()).toContain('"dial":"0909555001"');
  });

  it("explains a colour that YAML took for a comment", async () => {
    const profile = readFileSync(`${DEMO_SHOP}/shop.yaml`, "utf8").replace(/^color: .*/m, "color: #112233");

    await expect(serveBot({ SHOP_DIR: demoShopWith({ "shop.yaml": profile }) })).rejects.toThrow(
      /shop\.yaml, line \d+: color: must be six hex digits in quotes/,
    );
  });
});

describe("the demo page", () => {
  it.each([
    ["the demo shop", () => ({}), "answered answered answered answered asked answered answered handoff"],
    ["another shop", () => ({ SHOP_DIR: scratchDir(TEA_SHOP) }), "answered answered asked answered handoff"],
  ])("suggests only what works on %s", async (_, variables, expected) => {
    const app = await startBot(variables());

    const replies = await Promise.all((await suggestions(app)).map(({ text }) => customerOf(app).say(text)));

    expect(replies.map(({ outcome }) => outcome).join(" ")).toBe(expected);
  });

  it("shows none of a real shop's orders", async () => {
    const { url } = await serveBot({ SHOP_DIR: demoShopWith({}) });

    expect(await (await fetch(`${url}/demo`)).text()).not.toMatch(/NM\d+|0\d{9}/);
  });

  it("keeps the shop's name as text", async () => {
    const { url } = await serveBot({ SHOP_DIR: scratchDir(TEA_SHOP) });

    expect(await (await fetch(`${url}/demo`)).text()).toContain("<h1>Trà &#60;b&#62;Sương");
  });
});

import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { packagePath } from "../../src/settings/paths.js";
import { guestOf } from "../requests/support.js";
import { startBot } from "../support/bot.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";

it("tongdai mcp serves the catalog less the chat's sales, the policies, and no orders", async () => {
  const DATA_DIR = scratchDir();
  const bot = await startBot({ DATA_DIR });
  const { sku, stock } = bot.shop.catalog.products.flatMap(({ variants }) => variants).find(({ stock }) => stock > 2);
  await guestOf(bot).buy(2, sku);
  await bot.desk.close((await bot.desk.open())[0].id);
  const client = new Client({ name: "another-agent", version: "1.0.0" });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: ["dist/cli/main.js", "mcp"],
    cwd: packagePath(""),
    env: { SHOP_DIR: DEMO_SHOP, DATA_DIR },
  });
  onTestFinished(() => client.close());
  await client.connect(transport);

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    "search_products",
    "get_products",
    "search_policies",
    "delivery_quote",
    "shop_info",
  ]);
  const found = await client.callTool({ name: "get_products", arguments: { names: [sku] } });
  expect(found.structuredContent.products[0].variants).toContainEqual(
    expect.objectContaining({ sku, stock: stock - 2 }),
  );
  const quote = await client.callTool({ name: "delivery_quote", arguments: { place: "Cần Thơ" } });
  expect(quote.structuredContent).toMatchObject({ fee: 25_000, days: "2-3" });
  expect((await client.callTool({ name: "get_products", arguments: { names: [] } })).isError).toBe(true);
  await expect(client.callTool({ name: "my_orders", arguments: {} })).rejects.toThrow("not found");
}, 90_000);

import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { packagePath } from "../../src/settings/paths.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";

it("tongdai mcp serves the catalog and policies, and no orders", async () => {
  const client = new Client({ name: "another-agent", version: "1.0.0" });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: ["--import", "tsx", "src/cli/main.ts", "mcp"],
    cwd: packagePath(""),
    env: { SHOP_DIR: DEMO_SHOP, DATA_DIR: scratchDir() },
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
  const quote = await client.callTool({ name: "delivery_quote", arguments: { place: "Cần Thơ" } });
  expect(quote.structuredContent).toMatchObject({ fee: 25_000, days: "2-3" });
  expect((await client.callTool({ name: "get_products", arguments: { names: [] } })).isError).toBe(true);
  await expect(client.callTool({ name: "my_orders", arguments: {} })).rejects.toThrow("not found");
}, 90_000);

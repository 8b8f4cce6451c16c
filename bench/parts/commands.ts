import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { stringify } from "yaml";
import type { Product } from "../../src/domain/product.js";
import { packagePath } from "../../src/settings/paths.js";
import { kindOf, productAt, type ShopSize, SMALL_SHOP } from "../large-shop.js";
import { inTurn, percentile, range, timed } from "../support/figures.js";
import { growthFindings, staysFlat, staysLinear } from "../support/growth.js";
import type { Findings } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { startTongdai, TONGDAI } from "../support/servers.js";

interface Timing {
  name: string;
  ms: number;
  readsShop: boolean;
}

const QUESTION = `${productAt(0).name} giá bao nhiêu`;
const INIT_ANSWERS = ["Tiệm Thử", "0909555120", "", "1 đường Mây Hồng", "", "Hà Nội", "20000", "", "30000", "", "", ""];
/** All of them are in the small shop too. */
const PRODUCTS = range(40).map(productAt);
const TOOL_INPUTS: Record<string, (product: Product) => Record<string, unknown>> = {
  search_products: (product) => ({ query: kindOf(product) }),
  get_products: ({ name }) => ({ names: [name] }),
  search_policies: ({ name }) => ({ question: `${name} bảo hành bao lâu` }),
  delivery_quote: () => ({ place: "Huế" }),
  shop_info: () => ({}),
};

function commandsFor(shopDir: string): { args: string[]; input?: string[]; readsShop: boolean }[] {
  const exports = ["products.csv", "orders.csv"].map((file) => join(shopDir, file));
  return [
    { args: ["init"], input: [...INIT_ANSWERS, ...exports], readsShop: true },
    { args: ["check"], readsShop: true },
    { args: ["chat"], input: [QUESTION], readsShop: true },
    { args: ["test", "script.yaml"], readsShop: true },
    { args: ["doctor"], readsShop: false },
    { args: ["eval", packagePath("dialogs/intents/small-talk.yaml")], readsShop: false },
    { args: ["level"], readsShop: false },
    { args: ["staff"], readsShop: false },
    { args: ["tickets"], readsShop: false },
  ];
}

function timeCommands(scope: Scope, SHOP_DIR: string): Promise<Timing[]> {
  return inTurn(commandsFor(SHOP_DIR), async ({ args, input = [], readsShop }) => {
    const cwd = scope.folder();
    writeFileSync(join(cwd, "script.yaml"), stringify({ "A price": [{ say: QUESTION, agents: "catalog" }] }));
    const ms = await timed(() => {
      const running = promisify(execFile)(process.execPath, [TONGDAI, ...args], { cwd, env: { SHOP_DIR } });
      running.child.stdin?.end(input.join("\n"));
      return running;
    });
    return { name: `tongdai ${args[0]}`, ms, readsShop };
  });
}

async function timeMcp(scope: Scope, SHOP_DIR: string): Promise<Timing[]> {
  const client = new Client({ name: "bench", version: "0" });
  scope.defer(() => client.close());
  const env = { SHOP_DIR, LOG_LEVEL: "error" };
  const server = { command: process.execPath, args: [TONGDAI, "mcp"], cwd: scope.folder(), env };
  const connectMs = await timed(() => client.connect(new StdioClientTransport(server)));
  const calls = await inTurn(Object.entries(TOOL_INPUTS), async ([name, inputFor]) => {
    const times = await inTurn(PRODUCTS, (product) =>
      timed(async () => {
        const { isError, content } = await client.callTool({ name, arguments: inputFor(product) });
        if (isError) throw new Error(`${name} failed: ${JSON.stringify(content)}`);
      }),
    );
    return { name: `MCP ${name}`, ms: percentile(times, 0.5), readsShop: false };
  });
  await client.close();
  return [{ name: "tongdai mcp, to connected", ms: connectMs, readsShop: true }, ...calls];
}

async function timeShop(scope: Scope, size: ShopSize): Promise<Timing[]> {
  const SHOP_DIR = scope.shop(size);
  const timings = [...(await timeCommands(scope, SHOP_DIR)), ...(await timeMcp(scope, SHOP_DIR))];
  const serveMs = await timed(() => startTongdai(scope, { SHOP_DIR }));
  await scope.close();
  return [{ name: "tongdai serve, to listening", ms: serveMs, readsShop: true }, ...timings];
}

export async function measure(scope: Scope): Promise<Findings> {
  const { variants, orders } = scope.options;
  const sizes = [
    SMALL_SHOP,
    { variants: Math.ceil(variants / 10), orders: Math.ceil(orders / 10) },
    { variants, orders },
  ];
  const [small = [], ...larger] = await inTurn(sizes, (size) => timeShop(scope, size));
  const lines = small.map(({ name, ms, readsShop }, at) => {
    const [tenth, large] = larger.map((timings) => timings[at]?.ms) as [number, number];
    return {
      name,
      times: { "Small shop": ms, "A tenth of the large": tenth, "Large shop": large },
      keepsPace: readsShop ? staysLinear(tenth, large) : staysFlat(ms, large),
    };
  });
  return growthFindings("Commands and MCP tools", lines);
}

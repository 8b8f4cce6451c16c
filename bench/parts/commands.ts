import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { stringify } from "yaml";
import type { Product } from "../../src/domain/product.js";
import { packagePath } from "../../src/settings/paths.js";
import { kindOf, productAt, type ShopSize, SMALL_SHOP } from "../large-shop.js";
import { figure, inTurn, median, range, timed } from "../support/figures.js";
import { growthFindings, staysFlat, staysLinear } from "../support/growth.js";
import type { Findings } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { startTongdai, TONGDAI } from "../support/servers.js";
import { Owner } from "../support/staff.js";

interface Timing {
  name: string;
  ms: number;
  readsShop: boolean;
}

const QUESTION = `${productAt(0).name} giá bao nhiêu`;
const INIT_ANSWERS = ["Tiệm Thử", "0909555120", "", "1 đường Mây Hồng", "", "Hà Nội", "20000", "", "30000", "", "", ""];
const LESSON = {
  messages: ["shop có chỗ đậu ô tô không", "đi xe hơi tới thì để xe ở đâu"],
  answer: { title: "Chỗ đậu xe", vi: "Dạ có bãi xe ngay cạnh cửa hàng ạ." },
  insist: true,
};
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
    return { name: `MCP ${name}`, ms: median(times), readsShop: false };
  });
  await client.close();
  return [{ name: "tongdai mcp, to connected", ms: connectMs, readsShop: true }, ...calls];
}

/** What an owner does now and then at the console, each once. */
async function timeConsole(scope: Scope, SHOP_DIR: string): Promise<Timing[]> {
  const start = performance.now();
  const bot = await startTongdai(scope, { SHOP_DIR });
  const serving = { name: "tongdai serve, to listening", ms: performance.now() - start, readsShop: true };
  const owner = await Owner.signIn(bot);
  // Without the long descriptions, so that the large shop's file is within what the console takes.
  const file = Buffer.from(
    readFileSync(join(SHOP_DIR, "products.csv"), "utf8").replace(/,[^,\n]*Bảo hành/g, ",Bảo hành"),
  );
  const publish = async (): Promise<unknown> =>
    owner.post("setup/publish", { revision: (await owner.get("setup")).revision });
  const jobs: [name: string, readsShop: boolean, job: () => Promise<unknown>][] = [
    ["teaching an answer", false, () => owner.post("teaching/teach", LESSON)],
    ["uploading products", true, () => owner.upload("setup/table/upload", { table: "products", name: "a.csv" }, file)],
    ["their preview", true, () => owner.get("setup/table", { table: "products" })],
    ["the first trial turn on them", true, () => owner.post("setup/try", { text: QUESTION })],
    ["the next trial turn", false, () => owner.post("setup/try", { text: QUESTION })],
    ["publishing them", true, publish],
  ];
  const timings = await inTurn(jobs, async ([name, readsShop, job]) => ({
    name: `Console: ${name}`,
    ms: await timed(job),
    readsShop,
  }));
  return [serving, ...timings];
}

async function timeShop(scope: Scope, size: ShopSize): Promise<Timing[]> {
  const SHOP_DIR = scope.shop(size);
  const timings = await inTurn([timeCommands, timeMcp, timeConsole], (time) => time(scope, SHOP_DIR));
  await scope.close();
  return timings.flat();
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
  const method = `The large shop has ${figure(variants)} variants and ${figure(orders)} orders. A command is run once, from spawn to exit.
A job that reads the whole shop is flagged when it takes over 12 times as long as on a tenth of it, and any other when it
takes more than twice the small shop's time plus 1 ms.`;
  const { details, targets } = growthFindings("Commands and tools", lines);
  return { details: [method, ...details], targets };
}

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { loadDialogs } from "../src/dialogs/dialogs.js";
import { FileBackEnd } from "../src/shop/files/file-back-end.js";
import { ShopFolder } from "../src/shop/folder/folder.js";
import { orderAt, type ShopSize, writeLargeShop } from "./large-shop.js";
import { percentile } from "./support/figures.js";
import { type Row, table } from "./support/report.js";

// npx tsx bench/import.ts [--variants 100000] [--orders 1000000]
// Loads each size and a tenth of it, each in a process of its own so that its peak memory is its own.

const LOOKUPS = 10_000;
const LOOKUP_TARGET_MS = 1;

const { values } = parseArgs({
  options: {
    variants: { type: "string", default: "100000" },
    orders: { type: "string", default: "1000000" },
    load: { type: "string" },
  },
});
const variants = Number(values.variants);
const orders = Number(values.orders);

async function lookupP99(backEnd: FileBackEnd): Promise<number> {
  const times: number[] = [];
  for (let at = 0; at < LOOKUPS; at++) {
    const { code, phone } = orderAt((at * 7919) % orders);
    const start = performance.now();
    const found = await backEnd.findOrder(code);
    times.push(performance.now() - start);
    if (found?.phone !== phone) throw new Error(`Order ${code} was misread.`);
  }
  return percentile(times, 0.99);
}

async function measure(shopDir: string): Promise<Row> {
  const { lexicon } = loadDialogs();
  const folder = await ShopFolder.open(shopDir, lexicon);
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  const backEnd = await FileBackEnd.open(folder, lexicon);
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  // A stall is recorded only once the loop has turned again.
  await new Promise((resolve) => setTimeout(resolve, 5));
  stalls.disable();
  return {
    variants: backEnd.catalog.products.flatMap((product) => product.variants).length,
    orders,
    seconds,
    "CPU seconds": (user + system) / 1e6,
    "peak MB": Math.round(process.resourceUsage().maxRSS / 1024),
    "longest stall ms": Math.round(stalls.max / 1e6),
    "lookup p99 ms": await lookupP99(backEnd),
  };
}

function measureApart(size: ShopSize): Row {
  const shopDir = mkdtempSync(join(tmpdir(), "tongdai-bench-"));
  try {
    writeLargeShop(shopDir, size);
    const script = [...process.execArgv, fileURLToPath(import.meta.url)];
    const args = [...script, "--load", shopDir, "--orders", String(size.orders)];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  } finally {
    rmSync(shopDir, { recursive: true });
  }
}

if (values.load) console.log(JSON.stringify(await measure(values.load)));
else {
  const sizes = [
    { variants: Math.ceil(variants / 10), orders: 100 },
    { variants, orders: 100 },
    { variants: 100, orders: Math.ceil(orders / 10) },
    { variants: 100, orders },
  ];
  const rows = sizes.map(measureApart);
  console.log(table(rows));
  if (rows.some((row) => Number(row["lookup p99 ms"]) >= LOOKUP_TARGET_MS)) process.exitCode = 1;
}

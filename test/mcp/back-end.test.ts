import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkMcpServer } from "../../src/tools/check-server.js";
import { backEndContract } from "../shop/back-end-contract.js";
import { customerOf, startBot } from "../support/bot.js";
import { eventually, shopWithServers, stdio } from "../support/mcp/servers.js";
import { scratchDir } from "../support/scratch.js";
import { SAMPLE_PHONE, sampleShop } from "../support/stand-ins/sample-shop.js";

const signal = new AbortController().signal;
const cancel = { action: "cancel_order", code: "10231" } as const;

function aServer(shop: object = sampleShop(), entry = {}) {
  const erp = { ...stdio("shop"), timeoutMs: 10_000, backEnd: { orderCodes: ["10231"] }, ...entry };
  const SHOP_DIR = shopWithServers({ erp }, { "shop.json": JSON.stringify(shop), "calls.jsonl": "" });
  const DATA_DIR = scratchDir();
  const path = join(SHOP_DIR, "shop.json");
  return {
    async start(waits = true) {
      const app = await startBot({ SHOP_DIR, DATA_DIR });
      if (waits) await app.mcp.settled();
      return app;
    },
    edit(change) {
      const data = JSON.parse(readFileSync(path, "utf8"));
      change(data);
      writeFileSync(`${path}.new`, JSON.stringify(data));
      renameSync(`${path}.new`, path);
    },
    callsOf: (name: string) =>
      readFileSync(join(SHOP_DIR, "calls.jsonl"), "utf8")
        .split("\n")
        .filter((line) => line.includes(`"${name}"`)),
  };
}

const variantIn = ({ products }, sku: string) =>
  products.flatMap(({ variants }) => variants).find((variant) => variant.sku === sku);

backEndContract(
  "An MCP server",
  async (shop) => {
    const { start, edit } = aServer(shop);
    return {
      backEnd: (await start()).backEnd,
      setStock: (sku, stock) => edit((data) => Object.assign(variantIn(data, sku), { stock })),
      goDown: () => edit((data) => Object.assign(data, { isDown: true })),
    };
  },
  { live: true, cancels: true, findsByPhone: true },
);

describe("a shop behind an MCP server", () => {
  it("answers a customer and cancels their order, with none of its tools offered to a model", async () => {
    const { start, callsOf } = aServer();
    const app = await start();
    const customer = customerOf(app);
    expect((await customer.say("túi vải Lá Me giá bao nhiêu")).text).toContain("90.000");
    await customer.say(`hủy đơn 10231 giúp mình, sđt ${SAMPLE_PHONE}`);
    expect(callsOf("cancel_order")).toEqual([]);
    expect((await customer.say("đồng ý")).actions).toEqual(["cancel_order"]);
    expect((await app.backEnd.findOrder("10231", signal))?.status).toBe("cancelled");
    expect(app.tools.named(["erp_*"])).toEqual([]);
  });

  it.each([{ diesOn: "cancel_order" }, { isDown: true }])("sends a change once when %o", async (fault) => {
    const { start, edit, callsOf } = aServer();
    const { backEnd } = await start();
    edit((data) => Object.assign(data, fault));
    await expect(backEnd.apply(cancel, signal)).rejects.toThrow();
    expect(callsOf("cancel_order")).toHaveLength(1);
  });

  it("sends no change with writes: false", async () => {
    const { start, callsOf } = aServer(sampleShop(), { writes: false });
    expect(await (await start()).backEnd.apply(cancel, signal)).toBe("accepted");
    expect(callsOf("cancel_order")).toEqual([]);
  });

  it("asks once for stock wanted together, and reads the catalog again on seeing a new price", async () => {
    const { start, edit, callsOf } = aServer();
    const { backEnd } = await start();
    edit((data) => Object.assign(variantIn(data, "TV2"), { price: 95_000 }));
    const live = await Promise.all(backEnd.catalog.products.map(({ variants }) => backEnd.withStock(variants, signal)));
    expect(live.flat()).toContainEqual(expect.objectContaining({ sku: "TV2", price: 95_000 }));
    expect(callsOf("get_stock")).toHaveLength(1);
    await eventually(() => expect(backEnd.catalog.bySku("TV2")?.variant.price).toBe(95_000));
  });

  it("restarts at the full level, before it has connected", async () => {
    const { start } = aServer();
    await (await start()).mcp.close();
    const { level, backEnd } = await start(false);
    expect(level.current).toBe("full");
    expect((await backEnd.findOrder("10231", signal))?.status).toBe("pending");
  });

  it("starts during an outage with the catalog that it last read", async () => {
    const { start, edit } = aServer();
    await (await start()).mcp.close();
    edit((data) => Object.assign(data, { isDown: true }));
    const { shop, level } = await start();
    expect(shop.catalog.products).toHaveLength(2);
    expect(level.current).toBe("fallback");
  });

  it("says nothing of goods until it has a catalog", async () => {
    const { start, edit } = aServer({ ...sampleShop(), isDown: true });
    const app = await start();
    expect((await customerOf(app).say("shop có áo khoác không")).outcome).toBe("canned");
    edit((data) => Object.assign(data, { isDown: false }));
    await eventually(() => expect(app.level.current).toBe("full"));
    expect((await customerOf(app).say("shop có áo khoác không")).text).toContain("Heo May");
  });

  it("is checked against the documented shapes", async () => {
    const { start, edit } = aServer();
    const [{ server }] = (await start()).mcp.connections;
    expect(await checkMcpServer(server)).toEqual({
      findings: ["back end with 2 products", "left to staff: change_address, request_return, place_order"],
      problems: [],
    });
    edit((data) => Object.assign(variantIn(data, "TV2"), { price: "90k" }));
    expect((await checkMcpServer(server)).problems).toEqual([expect.stringContaining("products.0.variants.0.price")]);
  });
});

// A shop back end over shop.json in its working folder, which a test may rewrite. Each call is noted in calls.jsonl.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const read = () => JSON.parse(readFileSync("shop.json", "utf8"));
const server = new McpServer({ name: "shop", version: "1.0.0" });

function add(name, shape, run) {
  server.registerTool(name, { inputSchema: z.object(shape) }, (input) => {
    appendFileSync("calls.jsonl", `${JSON.stringify({ name, input })}\n`);
    const shop = read();
    if (shop.isDown) throw new Error("The database is down.");
    if (shop.diesOn === name) process.exit(1);
    return { content: [], structuredContent: run(shop, input) };
  });
}

add("list_products", { cursor: z.string().optional() }, ({ products }, { cursor = "0" }) => {
  const next = Number(cursor) + 1;
  return { products: products.slice(next - 1, next), nextCursor: next < products.length ? String(next) : null };
});
add("get_stock", { skus: z.array(z.string()) }, ({ products }, { skus }) => ({
  variants: products.flatMap(({ variants }) => variants).filter(({ sku }) => skus.includes(sku)),
}));
// It searches loosely, as many shops' systems do.
add("get_order", { code: z.string() }, ({ orders }, { code }) => ({
  order: orders.find((order) => order.code.includes(code)) ?? null,
}));
add("get_latest_order", { phone: z.string() }, ({ orders }, { phone }) => ({
  order: orders.findLast((order) => order.phone.includes(phone)) ?? null,
}));
add("cancel_order", { code: z.string() }, (shop, { code }) => {
  const order = shop.orders.find((each) => each.code === code);
  if (!["pending", "confirmed"].includes(order?.status)) return { done: false };
  order.status = "cancelled";
  writeFileSync("shop.json", JSON.stringify(shop));
  return { done: true };
});

if (read().isDown) process.exit(1);
await server.connect(new StdioServerTransport());

import { emptyMemory } from "../../src/domain/memory.js";
import type { Order } from "../../src/domain/order.js";
import type { ToolContext } from "../../src/tools/tool.js";

/** A customer who has proved these orders. */
export const asker = (parts: Partial<ToolContext> = {}, orders: Order[] = []): ToolContext => ({
  customer: "web:an",
  memory: { ...emptyMemory(), verified: orders.map(({ code }) => code) },
  ownOrders: async () => orders.map((order) => ({ requested: [], ...order })),
  priority: 1,
  signal: new AbortController().signal,
  ...parts,
});

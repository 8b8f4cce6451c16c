import { codeKey } from "../../domain/order.js";
import type { McpConnection } from "../../mcp/connection.js";
import { UpstreamError } from "../../resilience/upstream-error.js";
import { CHANGE_TOOLS, REQUIRED_TOOLS } from "./contract.js";
import { RemoteShop } from "./remote-shop.js";

const CHECK_MS = 60_000;

/** Tries the reading tools of a connected back end, and says which changes it makes itself. */
export async function checkBackEnd(connection: McpConnection): Promise<{ findings: string[]; problems: string[] }> {
  const { backEnd, writes } = connection.server;
  const remote = new RemoteShop(connection);
  const missing = REQUIRED_TOOLS.filter((tool) => !remote.has(tool));
  if (missing.length > 0) {
    return { findings: [], problems: [`a back end needs ${missing.join(", ")}; see docs/live-data.md`] };
  }
  const signal = AbortSignal.timeout(CHECK_MS);
  try {
    const products = await remote.products(signal);
    const skus = products[0]?.variants.map(({ sku }) => sku) ?? [];
    const { variants } = await remote.ask("get_stock", { skus }, signal);
    await remote.ask("get_order", { code: codeKey(backEnd?.orderCodes[0] ?? "") }, signal);
    const forStaff = CHANGE_TOOLS.filter((tool) => !writes || !remote.has(tool));
    return {
      findings: [`back end with ${products.length} products`, `left to staff: ${forStaff.join(", ") || "nothing"}`],
      problems: variants.length < skus.length ? ["get_stock leaves out listed SKUs, which then count as sold out"] : [],
    };
  } catch (error) {
    const why = error instanceof UpstreamError ? error.message.replace(/\.$/, "") : "a shop tool did not answer";
    return { findings: [], problems: [`${why}; see docs/live-data.md`] };
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { CallLimits } from "../../resilience/guard.js";
import type { Query, RestClient } from "../live/rest-client.js";

const PAGE_SIZE = 50;
const DRAINED_A_SECOND = 4;

/** How long until the shop's bucket of calls is half empty. Its header counts the calls of every instance. */
function msUntilHalfEmpty(headers: Headers): number {
  const [used = 0, size = 0] = headers.get("x-haravan-api-call-limit")?.split("/").map(Number) ?? [];
  return ((used - size / 2) / DRAINED_A_SECOND) * 1000;
}

/** Each page of a list. It slows down so as to leave half of the bucket to customers' own calls. */
export async function* pagesOf<Item>(
  client: RestClient,
  list: { resource: "products" | "orders"; query: Query; item: z.ZodType<Item> },
  bounds: CallLimits,
): AsyncGenerator<Item[]> {
  const { resource, query, item } = list;
  const schema = z.object({ [resource]: z.array(item) });
  for (let page = 1; ; page++) {
    const request = { path: `/${resource}.json`, query: { ...query, page, limit: PAGE_SIZE } };
    const { body, headers } = await client.send(request, schema, bounds);
    const items = body[resource] ?? [];
    yield items;
    if (items.length < PAGE_SIZE) return;
    const pauseMs = msUntilHalfEmpty(headers);
    if (pauseMs > 0) await sleep(pauseMs, undefined, { signal: bounds.signal });
  }
}

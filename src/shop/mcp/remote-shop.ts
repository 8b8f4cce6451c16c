import type { Product } from "../../domain/product.js";
import { MINUTE_MS } from "../../domain/time.js";
import type { McpConnection } from "../../mcp/connection.js";
import { Guard } from "../../resilience/guard.js";
import { UpstreamError } from "../../resilience/upstream-error.js";
import { ANSWERS, type AnswerOf, type BackEndTool, CHANGE_TOOLS } from "./contract.js";

const TIMEOUT_MS = 3000;
const CONCURRENCY = 32;
const PAGE_TIMEOUT_MS = 30_000;
const MOST_PAGES = 2000;

/** The server answered, but not as docs/live-data.md asks. The message says how, and quotes none of its data. */
class ContractError extends UpstreamError {
  constructor(problem: string) {
    super("rejected", problem);
  }
}

/** Calls a server's shop tools, and checks what they answer. */
export class RemoteShop {
  readonly #guard: Guard;
  /** Apart from customers' calls, so that a slow listing takes none of their places and cannot open their breaker. */
  readonly #listingGuard = new Guard({ retries: 1 });

  constructor(private readonly connection: McpConnection) {
    const { concurrency = CONCURRENCY, callsPerMinute } = connection.server;
    this.#guard = new Guard({
      concurrency,
      rate: callsPerMinute ? { calls: callsPerMinute, perMs: MINUTE_MS } : undefined,
      retries: 1,
    });
  }

  /** The first handshake is no outage: a call made during it waits for it. */
  get isAvailable(): boolean {
    return this.connection.failure === undefined && this.#guard.isClosed;
  }

  has(tool: string): boolean {
    return this.connection.tools.some(({ name }) => name === tool);
  }

  ask<Name extends BackEndTool>(
    tool: Name,
    input: Record<string, unknown>,
    signal: AbortSignal,
  ): Promise<AnswerOf<Name>> {
    const { timeoutMs = TIMEOUT_MS } = this.connection.server;
    const isChange = CHANGE_TOOLS.includes(tool);
    const bounds = { signal, timeoutMs, once: isChange, priority: Number(isChange) };
    return this.#guard.run(bounds, (signal) => this.#call(tool, input, signal));
  }

  /** Every page of the catalog. Entries with one name are one product, as rows are in products.csv. */
  async products(signal: AbortSignal): Promise<Product[]> {
    const byName = new Map<string, Product>();
    const skus = new Set<string>();
    let cursor: string | undefined;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const page = await this.#listingGuard.run({ signal, timeoutMs: PAGE_TIMEOUT_MS }, (signal) =>
        this.#call("list_products", cursor ? { cursor } : {}, signal),
      );
      for (const product of page.products) {
        for (const { sku } of product.variants) {
          if (skus.has(sku)) throw new ContractError(`list_products gave the sku ${sku} twice`);
          skus.add(sku);
        }
        const earlier = byName.get(product.name);
        if (earlier) earlier.variants.push(...product.variants);
        else byName.set(product.name, product);
      }
      cursor = page.nextCursor;
      if (!cursor) return [...byName.values()];
    }
    throw new ContractError(`list_products gave more than ${MOST_PAGES} pages`);
  }

  async #call<Name extends BackEndTool>(
    tool: Name,
    input: Record<string, unknown>,
    signal: AbortSignal,
  ): Promise<AnswerOf<Name>> {
    const result = await this.connection.call(tool, input, signal);
    if (result.kind === "refused") throw new UpstreamError("unavailable", `${tool} answered with an error`);
    const { data, error } = ANSWERS[tool].safeParse(result.value);
    if (data) return data as AnswerOf<Name>;
    const [issue] = error.issues;
    throw new ContractError(`${tool} answered in the wrong shape (${issue?.path.join(".")}: ${issue?.message})`);
  }
}

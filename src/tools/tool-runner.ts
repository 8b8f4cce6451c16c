import { z } from "zod";
import { MINUTE_MS } from "../domain/time.js";
import { Guard } from "../resilience/guard.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import { ReadCache } from "./read-cache.js";
import type { Tool, ToolContext, ToolResult } from "./tool.js";
import { ToolRefusal } from "./tool.js";

export interface ToolStats {
  calls: number;
  /** Calls that were let through to the tool, were answered from the cache, or joined an identical one in flight. */
  ran: number;
  cached: number;
  shared: number;
  invalid: number;
  failed: number;
  /** Callers' waits added up, so that the mean is `totalMs / calls`. */
  totalMs: number;
}

const TIMEOUT_MS = 3000;
const CONCURRENCY = 32;
const LONGEST_RESULT = 64_000;
const LONGEST_PROBLEM = 500;

/** An error's own message may quote a customer or a secret, so only its kind is passed on. */
function failureOf(error: unknown, signal: AbortSignal): ToolResult {
  if (error instanceof ToolRefusal) return error.result;
  if (signal.aborted) return { kind: "failed", reason: "cancelled" };
  return { kind: "failed", reason: error instanceof UpstreamError ? error.fault : "unavailable" };
}

/** Calls one tool within its limits. */
export class ToolRunner {
  readonly stats: ToolStats = { calls: 0, ran: 0, cached: 0, shared: 0, invalid: 0, failed: 0, totalMs: 0 };
  readonly #guard: Guard;
  #cache: ReadCache;

  constructor(readonly tool: Tool) {
    const { concurrency = CONCURRENCY, callsPerMinute } = tool.limits ?? {};
    this.#guard = new Guard({
      concurrency,
      rate: callsPerMinute ? { calls: callsPerMinute, perMs: MINUTE_MS } : undefined,
    });
    this.#cache = new ReadCache(tool);
  }

  get isFailing(): boolean {
    return !this.#guard.isClosed;
  }

  async call(given: unknown, context: ToolContext): Promise<ToolResult> {
    const startedAt = performance.now();
    const result = await this.#attempt(given, context).catch((error) => failureOf(error, context.signal));
    this.stats.calls++;
    const ms = performance.now() - startedAt;
    this.stats.totalMs += ms;
    context.toolCalls?.push({ name: this.tool.name, result: result.kind, ms: Math.round(ms) });
    if (result.kind !== "result") this.stats[result.kind]++;
    return result.kind === "invalid" ? { ...result, problem: result.problem.slice(0, LONGEST_PROBLEM) } : result;
  }

  /** No later call gets a result from before now, not even one that is still on its way. */
  forget(): void {
    this.#cache = new ReadCache(this.tool);
  }

  async #attempt(given: unknown, context: ToolContext): Promise<ToolResult> {
    const input = this.tool.input.safeParse(given);
    if (!input.success) return { kind: "invalid", problem: z.prettifyError(input.error) };
    context.signal.throwIfAborted();
    const run = (signal: AbortSignal): Promise<string> => this.#run(input.data, context, signal);
    const { source, json } = this.tool.readOnly
      ? this.#cache.read(input.data, context, run)
      : { source: "ran" as const, json: run(context.signal) };
    this.stats[source]++;
    // Each caller parses a copy of its own, so none can change what another is given.
    return { kind: "result", value: JSON.parse(await json) };
  }

  async #run(input: unknown, context: ToolContext, signal: AbortSignal): Promise<string> {
    const { tool } = this;
    const { customer, memory, priority } = context;
    const ownOrders: ToolContext["ownOrders"] = () => context.ownOrders();
    const bounds = { signal, priority, timeoutMs: tool.limits?.timeoutMs ?? TIMEOUT_MS };
    const value = await this.#guard.run(bounds, (signal) =>
      tool.run(input, { customer, memory, ownOrders, priority, signal }),
    );
    const json = JSON.stringify(value ?? null);
    if (json.length <= LONGEST_RESULT) return json;
    // A write has been made by now, so it must not be reported as refused.
    if (!tool.readOnly) return "null";
    throw new ToolRefusal({ kind: "invalid", problem: "The result is too long. Ask for less." });
  }
}

import { z } from "zod";
import { Guard } from "../resilience/guard.js";
import type { Tool, ToolContext, ToolResult } from "./tool.js";

export interface ToolStats {
  calls: number;
  invalid: number;
  failed: number;
  /** Callers' waits added up, so that the mean is `totalMs / calls`. */
  totalMs: number;
}

const TIMEOUT_MS = 3000;

/** Calls one tool within its limits. */
export class ToolRunner {
  readonly stats: ToolStats = { calls: 0, invalid: 0, failed: 0, totalMs: 0 };
  readonly #guard = new Guard();

  constructor(readonly tool: Tool) {}

  async call(given: unknown, context: ToolContext): Promise<ToolResult> {
    const startedAt = performance.now();
    const result = await this.#attempt(given, context).catch(
      (error): ToolResult => ({ kind: "failed", reason: error instanceof Error ? error.name : "Error" }),
    );
    this.stats.calls++;
    this.stats.totalMs += performance.now() - startedAt;
    if (result.kind !== "result") this.stats[result.kind]++;
    return result;
  }

  async #attempt(given: unknown, context: ToolContext): Promise<ToolResult> {
    const input = this.tool.input.safeParse(given);
    if (!input.success) return { kind: "invalid", problem: z.prettifyError(input.error) };
    const bounds = { signal: context.signal, timeoutMs: this.tool.limits?.timeoutMs ?? TIMEOUT_MS };
    const value = await this.#guard.run(bounds, (signal) => this.tool.run(input.data, { ...context, signal }));
    return { kind: "result", value };
  }
}

import { z } from "zod";
import type { ToolOffer } from "../llm/model.js";
import type { Tool, ToolContext, ToolResult } from "./tool.js";
import { ToolRunner, type ToolStats } from "./tool-runner.js";

/** What providers accept as a function's name. */
export const TOOL_NAME = /^[\w-]{1,64}$/;

/** Every tool that a model can be given, and the only way to call one. */
export class ToolRegistry {
  readonly #runners = new Map<string, ToolRunner>();

  add(tool: Tool): void {
    if (!TOOL_NAME.test(tool.name)) throw new Error(`"${tool.name}" cannot be a tool's name.`);
    if (this.#runners.has(tool.name)) throw new Error(`There is already a tool named ${tool.name}.`);
    this.#runners.set(tool.name, new ToolRunner(tool));
  }

  remove(name: string): void {
    this.#runners.delete(name);
  }

  get(name: string): Tool | undefined {
    return this.#runners.get(name)?.tool;
  }

  /**
   * The tools with these names, where `crm_*` is all of the server `crm`'s. An MCP server's tools come when it
   * connects, so ask on every turn.
   */
  named(patterns: string[]): Tool[] {
    const fits = (name: string, pattern: string): boolean =>
      pattern.endsWith("_*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
    const tools = Array.from(this.#runners.values(), ({ tool }) => tool);
    return tools.filter(({ name }) => patterns.some((pattern) => fits(name, pattern)));
  }

  offerOf({ name, description, input }: Tool): ToolOffer {
    const { $schema: _, ...parameters } = z.toJSONSchema(input, { io: "input" });
    return { name, description, parameters };
  }

  /** Never rejects. It runs a tool that is not read-only too: getting the customer's yes first is the caller's part. */
  async call(name: string, input: unknown, context: ToolContext): Promise<ToolResult> {
    const runner = this.#runners.get(name);
    if (!runner) return { kind: "invalid", problem: "There is no such tool." };
    const result = await runner.call(input, context);
    // Even a write that seems to have failed may have changed what any other tool reads.
    if (!runner.tool.readOnly) for (const each of this.#runners.values()) each.forget();
    return result;
  }

  /** By tool name, since the tool was added. */
  get stats(): Map<string, Readonly<ToolStats>> {
    return new Map(Array.from(this.#runners, ([name, { stats }]) => [name, stats]));
  }

  /** The tools that have failed so often that they are not being called. */
  get failing(): string[] {
    return [...this.#runners.values()].filter(({ isFailing }) => isFailing).map(({ tool }) => tool.name);
  }
}

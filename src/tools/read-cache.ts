import { LRUCache } from "lru-cache";
import { SharedCalls } from "./shared-calls.js";
import type { Tool, ToolContext } from "./tool.js";

/** How a read was answered: by the tool, from the cache, or by an identical call that was already in flight. */
export type ReadSource = "ran" | "cached" | "shared";

const MOST_KEPT_CHARACTERS = 1_000_000;

/** Models do not always write the same arguments in the same order. */
function inKeyOrder(_: string, value: unknown): unknown {
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** Spares a read-only tool the calls that it has just answered, or is answering. Results are JSON text. */
export class ReadCache {
  readonly #kept?: LRUCache<string, string>;
  readonly #everyones = new SharedCalls<string>();
  /** A personal call reads through its own turn's context, so it is shared only by callers that would end together. */
  readonly #bySignal = new WeakMap<AbortSignal, SharedCalls<string>>();

  constructor(private readonly tool: Tool) {
    const ttl = tool.limits?.cacheMs;
    const sizeCalculation = (json: string, key: string): number => json.length + key.length;
    if (ttl) this.#kept = new LRUCache({ ttl, maxSize: MOST_KEPT_CHARACTERS, sizeCalculation });
  }

  read(
    input: unknown,
    context: ToolContext,
    run: (signal: AbortSignal) => Promise<string>,
  ): { source: ReadSource; json: Promise<string> } {
    const key = this.#keyOf(input, context);
    const kept = this.#kept?.get(key);
    if (kept !== undefined) return { source: "cached", json: Promise.resolve(kept) };
    const calls = this.#callsOf(context);
    const source = calls.has(key) ? "shared" : "ran";
    const json = calls.run(key, context.signal, async (signal) => {
      const fresh = await run(signal);
      this.#kept?.set(key, fresh);
      return fresh;
    });
    return { source, json };
  }

  /** What a customer has proved is part of who they are: the same person may have proved less in another chat. */
  #keyOf(input: unknown, { customer, memory }: ToolContext): string {
    const asker = this.tool.personal && [customer, memory.verified, memory.claim];
    return JSON.stringify([asker, input], inKeyOrder);
  }

  #callsOf({ signal }: ToolContext): SharedCalls<string> {
    if (!this.tool.personal) return this.#everyones;
    const calls = this.#bySignal.get(signal) ?? new SharedCalls();
    this.#bySignal.set(signal, calls);
    return calls;
  }
}

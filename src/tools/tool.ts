import type { z } from "zod";
import type { Memory } from "../domain/memory.js";
import type { Trace } from "../domain/turn.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { OrderRecord } from "../shop/rules.js";

/** Who a call is for. It comes from the conversation, and no argument can change it. */
export interface ToolContext {
  customer: string;
  memory: Memory;
  /** The orders that this customer has proved theirs, the one in view first. */
  ownOrders(): Promise<OrderRecord[]>;
  /** Higher goes first when calls wait. */
  priority: number;
  signal: AbortSignal;
  /** Each call is noted here, for the turn's trace. */
  toolCalls?: Trace["tools"];
}

/** Something that a specialist's model can call. */
export interface Tool<Input = unknown> {
  /** Letters, digits, `_` and `-`, as providers require. */
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** One that is not goes through a read-back and a yes, and is never cached or retried. */
  readOnly: boolean;
  /** Whether the result may depend on who asks. Such a result is never shared between customers. */
  personal: boolean;
  /** It reads the data that every specialist answers from, and nothing of another system. */
  isBuiltIn?: boolean;
  limits?: { timeoutMs?: number; concurrency?: number; cacheMs?: number; callsPerMinute?: number };
  /** The result must survive `JSON.stringify`. */
  run(input: Input, context: ToolContext): Promise<unknown>;
}

export type ToolResult =
  | { kind: "result"; value: unknown }
  /** No such tool, or arguments that do not fit. `problem` is for the model to read. */
  | { kind: "invalid"; problem: string }
  | { kind: "failed"; reason: string };

/** Thrown by a tool that is well but will not do what was asked. It is not retried, and opens no breaker. */
export class ToolRefusal extends UpstreamError {
  constructor(readonly result: Exclude<ToolResult, { kind: "result" }>) {
    super("rejected", "The tool refused the call.");
  }
}

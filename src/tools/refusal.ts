import { UpstreamError } from "../resilience/upstream-error.js";
import type { ToolResult } from "./tool.js";

/** Thrown by a tool that is well but will not do what was asked. It is not retried, and opens no breaker. */
export class ToolRefusal extends UpstreamError {
  constructor(readonly result: Exclude<ToolResult, { kind: "result" }>) {
    super("rejected", "The tool refused the call.");
  }
}

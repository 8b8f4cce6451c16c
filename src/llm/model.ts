import type { z } from "zod";

export interface ChatMessage {
  role: "system" | "user" | "assistant";
  content: string;
  /** As `data:` addresses, which every provider that sees photos takes. */
  images?: string[];
}

/** A tool as the model is told of it. `parameters` is a JSON Schema. */
export interface ToolOffer {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
}

export interface ToolCall {
  id: string;
  name: string;
  /** JSON as the model wrote it, unchecked. */
  arguments: string;
}

/** The model asked for tools. `providerData` is whatever its provider wants back, untouched, on the next call. */
export interface ToolRequest {
  kind: "tools";
  calls: ToolCall[];
  providerData?: unknown;
}

/** One finished round of a tool loop: `results` are in the order of the request's calls. */
export interface ToolRound {
  request: ToolRequest;
  results: string[];
}

export interface Prompt<Output> {
  messages: ChatMessage[];
  /** What the final answer must be. */
  output: { name: string; schema: z.ZodType<Output> };
  tools?: ToolOffer[];
  rounds?: ToolRound[];
}

/** Who is asking, and how. */
export interface CallOptions {
  /** A specialist's name, or `router` or `photos`. Usage is counted by it. */
  caller: string;
  signal: AbortSignal;
  /** The longest that any one provider may take. With failover, the whole call takes at most twice this. */
  timeoutMs: number;
  meter: Meter;
  /** Higher goes first when calls wait. */
  priority?: number;
  /** The provider to try first, and the model to ask it for. */
  provider?: string;
  model?: string;
  temperature?: number;
  maxTokens?: number;
}

/** What one turn has used of the model. */
export interface Meter {
  /** Requests that were sent, even in vain. */
  calls: number;
  tokens: number;
  /** In US dollars. */
  cost: number;
}

export type Completion<Output> =
  | { kind: "output"; output: Output }
  | ToolRequest
  /** No model answered, or its answer was refused, cut short or not what was asked for. The caller does without. */
  | { kind: "unusable"; reason: string };

export interface LanguageModel {
  /** False while calling would be in vain, so that a customer waits for nothing. */
  readonly isAvailable: boolean;
  /** Whether the owner lets some provider see customers' photos. A prompt with images goes to no other. */
  readonly seesPhotos: boolean;
  /** Never rejects. */
  complete<Output>(prompt: Prompt<Output>, options: CallOptions): Promise<Completion<Output>>;
}

/** Of the time for a call. A provider that hangs must leave the next one time to answer. */
export const ONE_PROVIDER_SHARE = 0.65;

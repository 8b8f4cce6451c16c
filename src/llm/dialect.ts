import type { ProviderKind } from "../settings/providers.js";

/** How an answer's shape is asked for: by a schema that the provider enforces, as any JSON, or in the prompt alone. */
export type Format = "json_schema" | "json_object" | "none";

/** Where "OpenAI-compatible" providers differ. */
export interface Dialect {
  format: Format;
  /** Some servers refuse a format beside tools, and some obey it so well that no tool is ever called. */
  formatWithTools: Format;
  /** Most only constrain the output to the schema, so the model must be shown it as well. */
  showsSchemaToModel: boolean;
  tokenCap: "max_tokens" | "max_completion_tokens";
  /** Unset where the model takes no temperature. */
  highestTemperature?: number;
  /** It refuses a tool call in the history that lacks the reasoning or signature that it gave with it. */
  signsToolCalls: boolean;
}

const COMMON: Dialect = {
  format: "json_schema",
  formatWithTools: "json_schema",
  showsSchemaToModel: false,
  tokenCap: "max_tokens",
  highestTemperature: 2,
  signsToolCalls: false,
};

export const DIALECTS: Record<ProviderKind, Dialect> = {
  openai: { ...COMMON, showsSchemaToModel: true, tokenCap: "max_completion_tokens" },
  deepseek: { ...COMMON, format: "json_object", formatWithTools: "none", signsToolCalls: true },
  gemini: { ...COMMON, formatWithTools: "none", signsToolCalls: true },
  anthropic: { ...COMMON, format: "none", formatWithTools: "none", highestTemperature: 1 },
  ollama: { ...COMMON, formatWithTools: "none" },
  llamacpp: { ...COMMON, formatWithTools: "none" },
  compatible: COMMON,
};

/** The dialect without what a provider's complaint names, or nothing if the complaint is of something else. */
export function plainer(dialect: Dialect, complaint: string, hasTools: boolean): Dialect | undefined {
  if (/temperature/i.test(complaint) && dialect.highestTemperature !== undefined) {
    return { ...dialect, highestTemperature: undefined };
  }
  if (/max_completion_tokens/.test(complaint) && dialect.tokenCap === "max_tokens") {
    return { ...dialect, tokenCap: "max_completion_tokens" };
  }
  if (!/response.(format|mime)|json.(schema|object|mode)|grammar/i.test(complaint)) return undefined;
  if (hasTools) return dialect.formatWithTools === "none" ? undefined : { ...dialect, formatWithTools: "none" };
  if (dialect.format === "none") return undefined;
  return { ...dialect, format: dialect.format === "json_schema" ? "json_object" : "none" };
}

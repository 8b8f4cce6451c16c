import type { ProviderKind } from "../settings/providers.js";

/** How an answer's shape is asked for: by a schema that the provider enforces, as any JSON, or in the prompt alone. */
export type OutputFormat = "json_schema" | "json_object" | "none";

/** Where "OpenAI-compatible" providers differ. */
export interface Dialect {
  format: OutputFormat;
  /** Some servers refuse a format beside tools, and some obey it so well that no tool is ever called. */
  formatWithTools: OutputFormat;
  /** Most only constrain the output to the schema, so the model must be shown it as well. */
  showsSchemaToModel: boolean;
  tokenCap: "max_tokens" | "max_completion_tokens";
  /** Unset where the model takes no temperature. */
  highestTemperature?: number;
  /** It refuses a tool call in the history that lacks the reasoning or signature that it gave with it. */
  signsToolCalls: boolean;
  /** Request fields that keep a model from thinking at length. The first is sent, and the next if that is refused. */
  lessThinking: object[];
}

/** Models differ in the least effort that they take, and those that cannot reason refuse the field. */
const EFFORTS = ["none", "minimal", "low"].map((effort) => ({ reasoning_effort: effort }));
const UNKNOWN_FIELD = /unsupported.parameter|unrecogni[sz]ed|unknown (field|parameter|name)/i;

const COMMON: Dialect = {
  format: "json_schema",
  formatWithTools: "json_schema",
  showsSchemaToModel: false,
  tokenCap: "max_tokens",
  highestTemperature: 2,
  signsToolCalls: false,
  lessThinking: EFFORTS,
};
const NO_FORMAT_WITH_TOOLS: Dialect = { ...COMMON, formatWithTools: "none" };
const PLAIN_JSON: Dialect = { ...NO_FORMAT_WITH_TOOLS, format: "json_object" };

export const DIALECTS: Record<ProviderKind, Dialect> = {
  openai: { ...COMMON, showsSchemaToModel: true, tokenCap: "max_completion_tokens" },
  deepseek: { ...PLAIN_JSON, signsToolCalls: true, lessThinking: [{ thinking: { type: "disabled" } }] },
  gemini: { ...NO_FORMAT_WITH_TOOLS, signsToolCalls: true },
  qwen: { ...PLAIN_JSON, highestTemperature: 1.9, lessThinking: [{ enable_thinking: false }] },
  anthropic: { ...NO_FORMAT_WITH_TOOLS, format: "none", highestTemperature: 1, lessThinking: [] },
  ollama: NO_FORMAT_WITH_TOOLS,
  llamacpp: { ...NO_FORMAT_WITH_TOOLS, lessThinking: [{ chat_template_kwargs: { enable_thinking: false } }] },
  // An unknown server may refuse any field that it does not know, so it gets one only when it asks.
  compatible: { ...COMMON, lessThinking: [{}, { reasoning_effort: "none" }, { enable_thinking: false }] },
};

/** The dialect without what a provider's complaint names, or nothing if the complaint is of something else. */
export function plainerDialect(dialect: Dialect, complaint: string, hasTools: boolean): Dialect | undefined {
  if (/temperature/i.test(complaint) && dialect.highestTemperature !== undefined) {
    return { ...dialect, highestTemperature: undefined };
  }
  if (/reasoning|think/i.test(complaint) && dialect.lessThinking.length > 0) {
    return { ...dialect, lessThinking: UNKNOWN_FIELD.test(complaint) ? [] : dialect.lessThinking.slice(1) };
  }
  if (/max_completion_tokens/.test(complaint) && dialect.tokenCap === "max_tokens") {
    return { ...dialect, tokenCap: "max_completion_tokens" };
  }
  if (!/response.(format|mime)|json.(schema|object|mode)|grammar/i.test(complaint)) return undefined;
  if (hasTools) return dialect.formatWithTools === "none" ? undefined : { ...dialect, formatWithTools: "none" };
  if (dialect.format === "none") return undefined;
  return { ...dialect, format: dialect.format === "json_schema" ? "json_object" : "none" };
}

import type {
  ChatCompletionCreateParamsNonStreaming as Body,
  ChatCompletionMessageParam as WireMessage,
} from "openai/resources/chat/completions";
import { z } from "zod";
import type { Dialect, OutputFormat } from "./dialect.js";
import type { CallOptions, ChatMessage, Prompt, ToolRound } from "./model.js";
import { ToolCallSignatures } from "./response.js";

export interface ModelTarget {
  provider: string;
  model: string;
  dialect: Dialect;
  /** The owner's own fields, which win over ours. A null takes a field out. */
  extra: Record<string, unknown>;
}

/** Reasoning counts against the cap, so it is well above the length of any reply. */
const DEFAULT_MAX_TOKENS = 2048;

/** The schema as JSON Schema, and whether strict mode takes it: every object closed, and every field required. */
function describe(output: z.ZodType): { schema: Record<string, unknown>; strict: boolean } {
  let strict = true;
  const { $schema: _, ...schema } = z.toJSONSchema(output, {
    override: ({ jsonSchema }) => {
      const { type, properties = {}, required = [], additionalProperties, oneOf } = jsonSchema;
      // A default only forgives a model that leaves a field out, and strict mode takes none.
      delete jsonSchema.default;
      const isClosed = additionalProperties === false && required.length === Object.keys(properties).length;
      if (oneOf || (type === "object" && !isClosed)) strict = false;
    },
  });
  return { schema, strict };
}

/** Some chat templates take one system message only, at the start. */
function withSchema(messages: ChatMessage[], schema: object): ChatMessage[] {
  const rule = `Your final answer is one JSON object and nothing else. Its JSON Schema: ${JSON.stringify(schema)}`;
  const [first, ...rest] = messages;
  return first?.role === "system"
    ? [{ role: "system", content: `${first.content}\n\n${rule}` }, ...rest]
    : [{ role: "system", content: rule }, ...messages];
}

function onWire({ role, content, images = [] }: ChatMessage): WireMessage {
  if (role !== "user" || images.length === 0) return { role, content };
  const pictures = images.map((url) => ({ type: "image_url" as const, image_url: { url } }));
  return { role, content: [{ type: "text", text: content }, ...pictures] };
}

function messagesOf({ request, results }: ToolRound, { provider, model, dialect }: ModelTarget): WireMessage[] {
  const { calls, providerData } = request;
  const own =
    providerData instanceof ToolCallSignatures && providerData.isBy(provider, model) ? providerData : undefined;
  if (!own && dialect.signsToolCalls) {
    // Another provider made these calls, and this one would refuse them unsigned, so they are told as text.
    const toolResults = calls.map(({ name, arguments: input }, at) => ({ name, input, result: results[at] }));
    return [{ role: "user", content: JSON.stringify({ toolResults }) }];
  }
  const tool_calls = calls.map(({ id, name, arguments: input }) => ({
    id,
    type: "function" as const,
    function: { name, arguments: isJson(input) ? input : "{}" },
    ...own?.ofCalls.get(id),
  }));
  return [
    { role: "assistant", content: null, ...own?.ofMessage, tool_calls },
    ...calls.map(({ id }, at) => ({ role: "tool" as const, tool_call_id: id, content: results[at] ?? "" })),
  ];
}

/** Servers that parse the history refuse all of it for one call whose arguments the model wrote badly. */
function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A prompt as one provider wants it. Fields left undefined are not sent. */
export function requestOf(
  { messages, output, tools = [], rounds = [] }: Prompt<unknown>,
  { temperature, maxTokens = DEFAULT_MAX_TOKENS }: Pick<CallOptions, "temperature" | "maxTokens">,
  target: ModelTarget,
): Body {
  const { dialect, model, extra } = target;
  const { schema, strict } = describe(output.schema);
  const format = tools.length > 0 ? dialect.formatWithTools : dialect.format;
  const formats: Record<OutputFormat, Body["response_format"]> = {
    json_schema: { type: "json_schema", json_schema: { name: output.name, strict, schema } },
    json_object: { type: "json_object" },
    none: undefined,
  };
  const isSchemaShown = format === "json_schema" && dialect.showsSchemaToModel;
  const { highestTemperature: highest } = dialect;
  return {
    model,
    messages: [
      ...(isSchemaShown ? messages : withSchema(messages, schema)).map(onWire),
      ...rounds.flatMap((round) => messagesOf(round, target)),
    ],
    response_format: formats[format],
    tools: tools.length > 0 ? tools.map((tool) => ({ type: "function", function: tool })) : undefined,
    temperature: temperature === undefined || highest === undefined ? undefined : Math.min(temperature, highest),
    [dialect.tokenCap]: maxTokens,
    ...dialect.lessThinking[0],
    ...Object.fromEntries(Object.entries(extra).map(([field, value]) => [field, value ?? undefined])),
  };
}

import { z } from "zod";
import type { Completion, Prompt, ToolRequest } from "./model.js";
import type { TokenCounts } from "./usage.js";

const toolCallSchema = z.object({
  id: z.string().nullish(),
  function: z.object({ name: z.string(), arguments: z.string().nullish() }),
  /** Gemini's thought signature. */
  extra_content: z.unknown().optional(),
});

const messageSchema = z.object({
  content: z.string().nullish(),
  refusal: z.string().nullish(),
  /** DeepSeek's thinking. */
  reasoning_content: z.string().nullish(),
  tool_calls: z.array(toolCallSchema).nullish(),
});

const count = z.number().nonnegative().catch(0);

export const responseSchema = z.object({
  // Gemini leaves out the message when its filter stops an answer.
  choices: z.tuple(
    [z.object({ message: messageSchema.default({}), finish_reason: z.string().nullish() })],
    z.unknown(),
  ),
  usage: z.object({ prompt_tokens: count, completion_tokens: count, total_tokens: count }).nullish(),
});

export type ModelResponse = z.output<typeof responseSchema>;

/** What a model gave with its tool calls and must be given back. It goes to no other model. */
export class ToolCallSignatures {
  readonly ofCalls = new Map<string, object>();

  constructor(
    private readonly author: Author,
    readonly ofMessage: object,
  ) {}

  isBy(provider: string, model: string): boolean {
    return this.author.provider === provider && this.author.model === model;
  }
}

interface Author {
  provider: string;
  model: string;
}

/** Errs high for English and is near for Vietnamese. */
const CHARACTERS_A_TOKEN = 3;

/** A server that reports no usage is charged an estimate, so that the budget still holds. */
export function tokensOf({ usage, choices }: ModelResponse, request: object): TokenCounts {
  const estimate = (value: object): number => Math.ceil(JSON.stringify(value).length / CHARACTERS_A_TOKEN);
  if (!usage) return { input: estimate(request), output: estimate(choices[0].message) };
  // Thinking is billed as output, and some providers count it only in the total.
  const output = Math.max(usage.completion_tokens, usage.total_tokens - usage.prompt_tokens);
  return { input: usage.prompt_tokens, output };
}

function toolRequestOf(message: z.output<typeof messageSchema>, author: Author, round: number): ToolRequest {
  const { content = null, reasoning_content, tool_calls } = message;
  const signed = new ToolCallSignatures(author, { content, reasoning_content: reasoning_content ?? undefined });
  const calls = (tool_calls ?? []).map(({ id: given, function: called, extra_content }, at) => {
    const id = given || `call_${round}_${at}`;
    signed.ofCalls.set(id, { extra_content });
    return { id, name: called.name, arguments: called.arguments || "{}" };
  });
  return { kind: "tools", calls, providerData: signed };
}

/** A model that is not held to a schema may think aloud first, or put its JSON in a code fence. */
function jsonIn(content: string): unknown {
  const answer = content.replace(/^\s*<think>.*?<\/think>/s, "");
  try {
    return JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}

export function completionOf<Output>(
  { choices: [{ message, finish_reason }] }: ModelResponse,
  { output, rounds = [] }: Prompt<Output>,
  author: Author,
): Completion<Output> {
  if (message.refusal || /^(content_filter|refusal)/.test(finish_reason ?? "")) {
    return { kind: "unusable", reason: "refused" };
  }
  if (finish_reason === "length") return { kind: "unusable", reason: "truncated" };
  // Not every provider sets `finish_reason` to `tool_calls`.
  if (message.tool_calls?.length) return toolRequestOf(message, author, rounds.length);
  const parsed = output.schema.safeParse(jsonIn(message.content ?? ""));
  return parsed.success ? { kind: "output", output: parsed.data } : { kind: "unusable", reason: "malformed" };
}

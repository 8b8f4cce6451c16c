import type { CallOptions, LanguageModel, Prompt, ToolCall, ToolRound } from "../../llm/model.js";
import type { Placeholders } from "../../llm/placeholders.js";
import type { ToolRegistry } from "../../tools/registry.js";
import type { Tool, ToolContext, ToolResult } from "../../tools/tool.js";
import type { Facts } from "./facts.js";

export interface ToolLoop<Output> {
  prompt: Omit<Prompt<Output>, "tools" | "rounds">;
  options: CallOptions;
  /** The specialist's own tools. No other can be called, whatever the model asks for. */
  tools: Tool[];
  context: ToolContext;
  /** Others are reading, so no personal tool may run. */
  isShared?: boolean;
  facts: Facts;
  placeholders: Placeholders;
}

export type ToolLoopEnd<Output> =
  | { kind: "output"; output: Output; usedTools: boolean }
  /** The model wants a tool that changes something. That waits for the customer's yes. */
  | { kind: "proposal"; tool: Tool; input: unknown }
  | { kind: "not-here" }
  | { kind: "gave-up"; reason: string };

const MOST_ROUNDS = 3;
const MOST_CALLS_A_ROUND = 4;
/** Characters of tool results, over all rounds. */
const MOST_CONTEXT = 16_000;

function inputOf({ arguments: written }: ToolCall, placeholders: Placeholders): unknown {
  try {
    return JSON.parse(written || "{}", (_, leaf) => (typeof leaf === "string" ? placeholders.restore(leaf) : leaf));
  } catch {
    return written;
  }
}

/** Lets a model call tools until it answers, within bounds. */
export async function runToolLoop<Output>(
  model: LanguageModel,
  registry: ToolRegistry,
  loop: ToolLoop<Output>,
): Promise<ToolLoopEnd<Output>> {
  const { prompt, options, tools, context, facts, placeholders } = loop;
  const offers = tools.map((tool) => registry.offerOf(tool));
  const rounds: ToolRound[] = [];
  let roundsWithMistakes = 0;

  const run = async (tool: Tool | undefined, input: unknown, at: number): Promise<ToolResult> => {
    if (!tool) return { kind: "invalid", problem: "There is no such tool." };
    if (at >= MOST_CALLS_A_ROUND) return { kind: "failed", reason: "Too many calls at once." };
    return tool.readOnly
      ? registry.call(tool.name, input, context)
      : { kind: "invalid", problem: "The arguments do not fit the tool's schema." };
  };

  while (true) {
    const completion = await model.complete({ ...prompt, tools: offers, rounds }, options);
    if (completion.kind === "output")
      return { kind: "output", output: completion.output, usedTools: rounds.length > 0 };
    if (completion.kind === "unusable") return { kind: "gave-up", reason: completion.reason };
    if (rounds.length === MOST_ROUNDS) return { kind: "gave-up", reason: "too many rounds" };

    const calls = completion.calls.map((call) => ({
      tool: tools.find(({ name }) => name === call.name),
      input: inputOf(call, placeholders),
    }));
    if (loop.isShared && calls.some(({ tool }) => tool && (tool.personal || !tool.readOnly)))
      return { kind: "not-here" };
    const writing = calls.find(({ tool, input }) => tool && !tool.readOnly && tool.input.safeParse(input).success);
    if (writing?.tool) return { kind: "proposal", tool: writing.tool, input: writing.input };

    const outcomes = await Promise.all(calls.map(({ tool, input }, at) => run(tool, input, at)));
    if (outcomes.some(({ kind }) => kind === "invalid") && ++roundsWithMistakes > 1)
      return { kind: "gave-up", reason: "bad arguments" };
    const results = outcomes.map((outcome, at) =>
      outcome.kind === "result"
        ? facts.addResult(calls[at]?.tool as Tool, outcome.value)
        : JSON.stringify({ error: outcome.kind === "invalid" ? outcome.problem : "The tool failed." }),
    );
    rounds.push({ request: completion, results });
    if (rounds.flatMap((round) => round.results).join("").length > MOST_CONTEXT)
      return { kind: "gave-up", reason: "too much context" };
  }
}

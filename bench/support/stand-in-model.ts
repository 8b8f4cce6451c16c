import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Step } from "../mix/mix.js";
import type { Scope } from "./scope.js";
import type { Variables } from "./servers.js";

export type Behaviour = "answers" | "answers 503" | "hangs";

interface Prompt {
  messages: { role: string; content: string; tool_calls?: { function: { name: string } }[] }[];
  tools?: { function: { name: string } }[];
  response_format?: { json_schema?: { name: string } };
}

export const MODEL_MS = 800;
const WORDS = "Dạ mỗi mẫu hợp một nhu cầu, mình cứ chọn mẫu mình ưng hơn ạ.";

const output = (value: object): object => ({ content: JSON.stringify(value) });
const toolCall = (name: string, input: object): object => ({
  content: null,
  tool_calls: [{ id: randomUUID(), type: "function", function: { name, arguments: JSON.stringify(input) } }],
});

/** An OpenAI-compatible server that knows each message's label, and takes every bot by its shortest right path. */
export class StandInModel {
  calls = 0;
  variables: Variables = {};
  readonly #steps = new Map<string, Step>();

  static async start(scope: Scope, behaviour: Behaviour): Promise<StandInModel> {
    const model = new StandInModel();
    const server = createServer(async (request, response) => {
      const send = (status: number, body: object): unknown =>
        response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
      const isPrompt = request.url?.endsWith("/chat/completions");
      if (isPrompt) model.calls += 1;
      if (behaviour === "hangs") return;
      if (behaviour === "answers 503") return send(503, { error: { message: "The model is overloaded." } });
      if (!isPrompt) return send(200, { object: "list", data: [{ id: "stand-in" }] });
      const prompt = await json(request).catch(() => undefined);
      if (prompt) send(200, await model.#complete(prompt as Prompt));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    scope.defer(() => server.close().closeAllConnections());
    const OPENAI_BASE_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
    model.variables = { OPENAI_BASE_URL, OPENAI_API_KEY: "stand-in", OPENAI_MODEL: "stand-in" };
    return model;
  }

  /** Tells it the label of a message that is about to be sent. */
  expect(step: Step): void {
    this.#steps.set(step.text, step);
  }

  async #complete(prompt: Prompt): Promise<object> {
    const message = { role: "assistant", ...this.#reply(prompt) };
    await sleep(MODEL_MS);
    return {
      id: randomUUID(),
      choices: [{ index: 0, message, finish_reason: "tool_calls" in message ? "tool_calls" : "stop" }],
      usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 },
    };
  }

  #reply({ messages, tools = [], response_format }: Prompt): object {
    const sinceCustomer = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
    const said = sinceCustomer[0]?.content ?? "";
    const format = response_format?.json_schema?.name;
    if (format === "opinion") return this.#opinion(JSON.parse(said));
    if (format === "answer") return output({ answers: true, reply: WORDS, quote: null });

    const step = this.#steps.get(said);
    const offers = (name: string): boolean => tools.some((tool) => tool.function.name === name);
    if (offers("analyzePrompt"))
      return toolCall("analyzePrompt", { userinput: said, selected_agent: step?.agent ?? "support", confidence: 1 });
    if (offers(`transfer_to_${step?.agent}`)) return toolCall(`transfer_to_${step?.agent}`, {});
    const hasLookedUp = sinceCustomer.some(({ tool_calls }) => tool_calls?.[0]?.function.name === "look_up");
    if (offers("look_up") && step?.looksUp && !hasLookedUp) return toolCall("look_up", { query: said });
    return { content: WORDS };
  }

  /** The draft stands where it has the label's intent, or the message has no label or a detail masked. */
  #opinion({ message, draft }: { message: string; draft: { intents: string[] } }): object {
    const intent = this.#steps.get(message)?.intent;
    return output({ requests: intent && !draft.intents.includes(intent) ? [{ intent }] : [] });
  }
}

import type { ServerResponse } from "node:http";
import { sendJson, serveLoopback } from "./loopback.js";

/** The model's final answer, as JSON. */
export const output = (value: unknown) => ({ content: JSON.stringify(value) });

export const toolCalls = (...calls: [name: string, input: unknown][]) => ({
  content: null,
  tool_calls: calls.map(([name, input], at) => ({
    id: `call_${at}`,
    type: "function",
    function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input) },
  })),
});

/** An OpenAI-compatible server. `script` returns the assistant's message, or nothing after writing the response itself. */
export async function scriptedModel(script: (request, response: ServerResponse, count: number) => unknown) {
  const requests = [];
  const url = await serveLoopback(async ({ url }, body, response) => {
    if (!url?.endsWith("/chat/completions"))
      return sendJson(response, 200, { object: "list", data: [{ id: "scripted" }] });
    const request = JSON.parse(body);
    const message = await script(request, response, requests.push(request));
    if (!message) return;
    const choice = {
      index: 0,
      message: { role: "assistant", ...message },
      finish_reason: "tool_calls" in message ? "tool_calls" : "stop",
    };
    sendJson(response, 200, {
      choices: [choice],
      usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 },
    });
  });
  return {
    requests,
    variables: { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: "scripted", OPENAI_MODEL: "scripted" },
  };
}

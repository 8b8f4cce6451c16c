import { describe, expect, it } from "vitest";
import { z } from "zod";
import { parseSettings } from "../../src/settings/settings.js";
import { sendJson } from "../support/loopback.js";
import { output, scriptedModel, toolCalls } from "../support/model.js";
import { connect, providers, refuse } from "./support.js";

const ANSWER = output({ text: "Dạ còn" });
const ANSWERED = { kind: "output", output: { text: "Dạ còn" } };
const tools = [{ name: "stock", description: "Stock of a product.", parameters: { type: "object" } }];

describe("each provider's dialect", () => {
  it.each([
    ["openai", "json_schema", "json_schema", "max_completion_tokens", 1.5],
    ["deepseek", "json_object", undefined, "max_tokens", 1.5],
    ["gemini", "json_schema", undefined, "max_tokens", 1.5],
    ["qwen", "json_object", undefined, "max_tokens", 1.5],
    ["anthropic", undefined, undefined, "max_tokens", 1],
    ["ollama", "json_schema", undefined, "max_tokens", 1.5],
    ["llamacpp", "json_schema", undefined, "max_tokens", 1.5],
  ])("is spoken to %s", async (kind, format, formatWithTools, cap, temperature) => {
    const server = await scriptedModel(() => ANSWER);
    const { ask } = connect({ ...server.variables, OPENAI_KIND: kind });

    expect(await ask({}, { temperature: 1.5, maxTokens: 300 })).toEqual(ANSWERED);
    await ask({ tools });

    const [plain, withTools] = server.requests;
    expect(plain).toMatchObject({ [cap]: 300, temperature });
    expect([plain.response_format?.type, withTools.response_format?.type]).toEqual([format, formatWithTools]);
    expect(plain.messages.map(({ role }) => role)).toEqual(["system", "user"]);
    expect(plain.messages[0].content.includes('"required":["text"]')).toBe(kind !== "openai");
  });

  it("asks for strict mode only with a schema that it takes", async () => {
    const server = await scriptedModel(() => ANSWER);
    const { ask } = connect(server.variables);

    await ask();
    await ask({ output: { name: "loose", schema: z.object({ text: z.string().optional() }) } });

    expect(server.requests.map(({ response_format }) => response_format.json_schema.strict)).toEqual([true, false]);
  });

  it("drops what a model refuses, and remembers", async () => {
    const server = await scriptedModel((request, response) => {
      if (request.temperature) return refuse(response, 400, { code: "unsupported_value", param: "temperature" });
      if (request.max_tokens) return refuse(response, 400, { message: "Use 'max_completion_tokens' instead." });
      if (request.response_format) return refuse(response, 400, { message: "This response_format is unavailable" });
      return ANSWER;
    });
    const { ask, meter } = connect(server.variables);

    expect(await ask({}, { temperature: 0.2 })).toEqual(ANSWERED);
    expect(meter.calls).toBe(5);
    expect(await ask({}, { temperature: 0.2 })).toEqual(ANSWERED);
    expect(meter.calls).toBe(6);
  });
});

describe("thinking", () => {
  const thinkingIn = ({ reasoning_effort, thinking, enable_thinking, chat_template_kwargs }) =>
    JSON.parse(JSON.stringify({ reasoning_effort, thinking, enable_thinking, chat_template_kwargs }));

  it.each([
    ["openai", { reasoning_effort: "none" }],
    ["deepseek", { thinking: { type: "disabled" } }],
    ["gemini", { reasoning_effort: "none" }],
    ["qwen", { enable_thinking: false }],
    ["ollama", { reasoning_effort: "none" }],
    ["llamacpp", { chat_template_kwargs: { enable_thinking: false } }],
    ["anthropic", {}],
    ["compatible", {}],
  ])("is turned off in the way of %s", async (kind, fields) => {
    const server = await scriptedModel(() => ANSWER);

    await connect({ ...server.variables, OPENAI_KIND: kind }).ask({ tools });

    expect(thinkingIn(server.requests[0])).toEqual(fields);
  });

  it.each([
    ["cannot stop", "gemini", "low", [{ error: { message: "Thinking level is not supported" } }], 3],
    ["cannot reason", "openai", undefined, { error: { code: "unsupported_parameter", param: "reasoning_effort" } }, 2],
    ["wants none beside tools", "compatible", "none", { error: { message: "Set reasoning_effort to 'none'." } }, 2],
  ])("goes as low as a model that %s allows, and that is remembered", async (_, kind, taken, refusal, calls) => {
    const server = await scriptedModel((request, response) =>
      request.reasoning_effort === taken ? ANSWER : sendJson(response, 400, refusal),
    );
    const { ask, meter } = connect({ ...server.variables, OPENAI_KIND: kind });

    expect([await ask({ tools }), await ask({ tools })]).toEqual([ANSWERED, ANSWERED]);
    expect(meter.calls).toBe(calls + 1);
  });

  it("is the owner's to set, like any other field", async () => {
    const server = await scriptedModel(() => ANSWER);
    const OPENAI_EXTRA_FIELDS = '{"reasoning_effort":"low","service_tier":"priority","temperature":null}';

    await connect({ ...server.variables, OPENAI_KIND: "openai", OPENAI_EXTRA_FIELDS }).ask({}, { temperature: 0.2 });

    expect(server.requests[0]).toMatchObject({ reasoning_effort: "low", service_tier: "priority" });
    expect(server.requests[0]).not.toHaveProperty("temperature");
  });
});

describe("a refusal says what to mend", () => {
  it.each([
    [[{ error: { code: 400, message: "API key not valid. sk-secret" } }], {}, "check OPENAI_API_KEY"],
    [{ error: { message: "Model Not Exist" } }, {}, "no model scripted: check OPENAI_MODEL"],
    [{ error: { message: "Bad top_k, sk-secret" } }, { OPENAI_EXTRA_FIELDS: '{"top_k":0}' }, "top_k: correct it in"],
    [{ error: { message: "max_tokens is too high" } }, {}, 'OPENAI_EXTRA_FIELDS={"max_tokens":null}'],
    [{ error: { message: "It exceeds the context size" } }, {}, "larger context"],
    [{ error: { message: "sk-secret" } }, {}, "OPENAI_KIND"],
  ])("when it is %j", async (body, variables, advice) => {
    const server = await scriptedModel((_, response) => sendJson(response, 400, body));
    const { ask, model, logged } = connect({ ...server.variables, ...variables });

    await ask();

    expect(model.lines[0].trouble).toContain(advice);
    expect(logged.join()).not.toContain("sk-secret");
  });
});

describe("a photo", () => {
  it("goes only to a provider that the owner has let see it", async () => {
    const [blind, seeing] = [await scriptedModel(() => ANSWER), await scriptedModel(() => ANSWER)];
    const { ask } = connect({ ...providers({ deepseek: blind, gemini: seeing }), GEMINI_PHOTOS: "true" });
    const url = "data:image/png;base64,AAAA";

    await ask({ messages: [{ role: "user", content: "đây", images: [url] }] });

    expect(blind.requests).toEqual([]);
    expect(seeing.requests[0].messages[1].content).toEqual([
      { type: "text", text: "đây" },
      { type: "image_url", image_url: { url } },
    ]);
  });
});

describe("an answer", () => {
  it.each([
    ["refused", { message: { content: null, refusal: "No." }, finish_reason: "stop" }],
    ["refused", { finish_reason: "content_filter" }],
    ["truncated", { message: ANSWER, finish_reason: "length" }],
    ["truncated", { message: toolCalls(["stock", '{"sk']), finish_reason: "length" }],
    ["malformed", { message: { content: "Dạ còn ạ" } }],
    ["malformed", { message: output({ text: 5 }) }],
  ])("that is %s is unusable, is paid for, and leaves the provider in use", async (reason, choice) => {
    const server = await scriptedModel((_, response) => sendJson(response, 200, { choices: [choice] }));
    const { ask, model, meter } = connect(server.variables);

    for (let count = 0; count < 3; count++) expect(await ask()).toEqual({ kind: "unusable", reason });

    expect(model.isAvailable).toBe(true);
    expect(meter.tokens).toBeGreaterThan(0);
  });

  it("is found after thinking and inside a code fence", async () => {
    const server = await scriptedModel(() => ({
      content: `<think>{a}</think>\n\`\`\`json\n${ANSWER.content}\n\`\`\``,
    }));

    expect(await connect(server.variables).ask()).toEqual(ANSWERED);
  });

  it("is counted by caller and model, at its price or else the dearest", async () => {
    const server = await scriptedModel(() => ANSWER);
    const { ask, usage, meter } = connect({ ...server.variables, MODEL_PRICES: "scripted=1/5, other=10/50" });

    await ask();
    await ask({}, { caller: "payment", model: "unpriced" });

    expect(usage.totals).toMatchObject([
      { account: { caller: "catalog", model: "scripted" }, input: 100, output: 20, cost: 0.0002 },
      { account: { caller: "payment", model: "unpriced" }, cost: 0.002 },
    ]);
    expect(meter).toMatchObject({ calls: 2, tokens: 240 });
  });
});

describe("tool calls", () => {
  const signature = { google: { thought_signature: "signed" } };
  const signedCall = {
    reasoning_content: "check the stock",
    tool_calls: [{ id: "", function: { name: "stock", arguments: "{oops" }, extra_content: signature }],
  };

  it("go back with the reasoning and signature that came with them", async () => {
    const server = await scriptedModel((_request, _response, count) => (count === 1 ? signedCall : ANSWER));
    const { ask } = connect(providers({ gemini: server }));

    const request = await ask({ tools });
    await ask({ tools, rounds: [{ request, results: ["3"] }] });

    const { id } = request.calls[0];
    expect(request.calls).toEqual([{ id: expect.stringMatching(/./), name: "stock", arguments: "{oops" }]);
    expect(server.requests[1].messages.slice(2)).toMatchObject([
      {
        reasoning_content: "check the stock",
        tool_calls: [{ id, extra_content: signature, function: { arguments: "{}" } }],
      },
      { role: "tool", tool_call_id: id, content: "3" },
    ]);
  });

  it.each([
    ["openai", ["assistant", "tool"]],
    ["deepseek", ["user"]],
  ])("carry over to %s without another provider's data", async (name, roles) => {
    const gemini = await scriptedModel((_, response, count) => (count === 1 ? signedCall : refuse(response, 503, {})));
    const next = await scriptedModel(() => ANSWER);
    const { ask } = connect(providers({ gemini, [name]: next }));

    const request = await ask({ tools });
    expect(await ask({ tools, rounds: [{ request, results: ["3 left"] }] })).toEqual(ANSWERED);

    const history = next.requests[0].messages.slice(2);
    expect(history.map(({ role }) => role)).toEqual(roles);
    expect(JSON.stringify(history)).toContain("3 left");
    expect(JSON.stringify(history)).not.toMatch(/signed|check the stock/);
  });
});

describe("provider settings", () => {
  it.each([
    [undefined, "openai"],
    ["https://api.deepseek.com/v1", "deepseek"],
    ["https://api.anthropic.com/v1/", "anthropic"],
    ["https://dashscope-us.aliyuncs.com/compatible-mode/v1", "qwen"],
    ["http://localhost:11434/v1", "ollama"],
    ["https://gateway.example.com/v1", "compatible"],
  ])("take the address %s for %s", (OPENAI_BASE_URL, kind) => {
    const { models } = parseSettings({ OPENAI_BASE_URL, OPENAI_API_KEY: "key", OPENAI_MODEL: "m" });

    expect(models.providers).toMatchObject([{ name: "openai", kind }]);
  });

  const local = { MODEL_PROVIDERS: "ollama", OLLAMA_MODEL: "qwen3:8b" };
  it.each([
    [{ MODEL_PROVIDERS: "gemini", GEMINI_MODEL: "m" }, /GEMINI_API_KEY is not set/],
    [{ MODEL_PROVIDERS: "backup", BACKUP_MODEL: "m" }, /BACKUP_BASE_URL is not set/],
    [{ MODEL_PROVIDERS: "open ai" }, /MODEL_PROVIDERS has "open ai"/],
    [{ ...local, OLLAMA_CONCURRENCY: "0" }, /OLLAMA_CONCURRENCY must be a whole number/],
    [{ ...local, OLLAMA_EXTRA_FIELDS: "think=false" }, /OLLAMA_EXTRA_FIELDS must be a JSON object/],
    [{ ...local, OLLAMA_EXTRA_FIELDS: "[1]" }, /OLLAMA_EXTRA_FIELDS must be a JSON object/],
    [{ ...local, OLLAMA_PHOTOS: "maybe" }, /OLLAMA_PHOTOS must be true or false/],
    [{ ...local, MODEL_PRICES: "qwen3:8b=0,4/1,6" }, /MODEL_PRICES has/],
    [{ ...local, MODEL_DAILY_USD: "5" }, /no price for qwen3:8b/],
  ])("name what is wrong in %o", (variables, problem) => {
    expect(() => parseSettings(variables)).toThrow(problem);
  });
});

import { describe, expect, it, onTestFinished, vi } from "vitest";
import { diagnose } from "../../src/cli/doctor/doctor.js";
import { level } from "../../src/cli/level.js";
import { parseSettings } from "../../src/settings/settings.js";
import { providers, refuse } from "../llm/support.js";
import { customerOf, serveBot, startBot } from "../support/bot.js";
import { output, scriptedModel, toolCalls } from "../support/model.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { scriptedWebhook } from "./webhook.js";

const VAGUE = ["vụ hôm trước tính sao", "cái đó sao rồi", "bị lỗi tiền hàng giao", "rồi cái nọ thì tính làm sao"];
const OPINION = output({ requests: [], urgent: false });
const SOON = { timeout: 15_000 };
const badKey = () => scriptedModel((_, response) => refuse(response, 401, {}));

/** Says vague things until one goes to the model, so that no test rests on what the classifier makes of one message. */
async function puzzle(app, [text, ...others] = VAGUE) {
  const customer = customerOf(app);
  // A first message may be answered from the cache.
  await customer.say("👋");
  const reply = await customer.say(text);
  return reply.routedBy === "llm" || others.length === 0 ? reply : puzzle(app, others);
}

describe("the running bot", { timeout: 60_000 }, () => {
  it("is degraded while a second provider serves, and alerts with the remedy", async () => {
    const { url, posts } = await scriptedWebhook();
    const models = providers({ first: await badKey(), second: await scriptedModel(() => OPINION) });
    const app = await startBot({ ...models, ALERT_WEBHOOK_URL: url });

    for (let count = 0; count < 3; count++) await puzzle(app);

    expect(await puzzle(app)).toMatchObject({ level: "degraded", routedBy: "llm" });
    await expect
      .poll(() => posts, SOON)
      .toMatchObject([{ title: "The service level is degraded", text: expect.stringContaining("FIRST_API_KEY") }]);
  });

  it("stops calling the model when the day's budget is spent", async () => {
    const model = await scriptedModel(() => OPINION);
    const app = await startBot({ ...model.variables, MODEL_DAILY_TOKENS: "100" });
    await puzzle(app);

    expect(await puzzle(app)).toMatchObject({ level: "fallback", llmCalls: 0 });
    app.level.pinned = "full";
    await puzzle(app);
    expect(model.requests).toHaveLength(1);
  });

  it("follows an operator's pin", async () => {
    const app = await startBot((await scriptedModel(() => OPINION)).variables);
    vi.stubEnv("DATA_DIR", app.settings.DATA_DIR);
    const printed = vi.spyOn(console, "log").mockReturnValue();
    onTestFinished(() => {
      vi.unstubAllEnvs();
      printed.mockRestore();
    });

    await level("fallback", { minutes: "5" });
    await expect.poll(() => app.level.current, SOON).toBe("fallback");
    expect(await puzzle(app)).toMatchObject({ llmCalls: 0 });

    await level("auto", {});
    await expect.poll(() => app.level.current, SOON).toBe("full");
    await expect(level("low", {})).rejects.toThrow(/no level "low"/);
  });

  it("alerts when more than a tenth of a specialist's tasks time out", async () => {
    const { url, posts } = await scriptedWebhook();
    const { crew } = await startBot({ ALERT_WEBHOOK_URL: url });

    for (let count = 0; count < 20; count++) {
      crew.specialists.get("payment").record(1, count < 2 ? "timeout" : undefined);
      crew.specialists.get("shipping").record(1, count < 3 ? "timeout" : undefined);
    }

    await expect.poll(() => posts, SOON).toMatchObject([{ key: "timeouts:shipping" }]);
  });
});

describe("/metrics", { timeout: 60_000 }, () => {
  it("counts turns, tokens and cost, and shows the level and breakers", async () => {
    const model = await scriptedModel(() => OPINION);
    const { app, url } = await serveBot({ ...model.variables, MODEL_PRICES: "scripted=1/5" });
    await puzzle(app);

    await (await fetch(`${url}/metrics`)).text();
    const lines = (await (await fetch(`${url}/metrics`)).text()).split("\n");

    expect(lines).toEqual(
      expect.arrayContaining([
        'tongdai_turn_seconds_count{routed_by="llm"} 1',
        'tongdai_model_tokens_total{caller="router",provider="openai",model="scripted",direction="input"} 100',
        'tongdai_model_cost_usd_total{caller="router",provider="openai",model="scripted"} 0.0002',
        'tongdai_upstream_breaker_open{upstream="model:openai"} 0',
        'tongdai_specialist_queued{agent="payment"} 0',
        'tongdai_tool_calls_total{tool="search_policies",result="failed"} 0',
        'tongdai_answer_cache_total{result="stale"} 0',
        'tongdai_level{level="full"} 1',
      ]),
    );
  });

  const token = "a-long-enough-token";
  it.each([
    [{ PUBLIC_URL: "https://chat.example.com", SHOP_DIR: DEMO_SHOP }, {}, 403],
    [{}, { "x-forwarded-for": "203.0.113.7" }, 403],
    [{ METRICS_TOKEN: token }, { authorization: "Bearer wrong" }, 401],
    [{ METRICS_TOKEN: token }, { authorization: `Bearer ${token}`, "x-forwarded-for": "203.0.113.7" }, 200],
  ])("with %o answers %o with %i", async (variables, headers, status) => {
    const { url } = await serveBot(variables);

    expect((await fetch(`${url}/metrics`, { headers })).status).toBe(status);
  });
});

describe("the doctor", { timeout: 60_000 }, () => {
  it("tries each key, model and the webhook, and says what to mend", async () => {
    const { url, posts } = await scriptedWebhook();
    const good = await scriptedModel(({ tools, messages }) =>
      tools && messages.at(-1).role !== "tool" ? toolCalls([tools[0].function.name, {}]) : output({ ok: true }),
    );
    const models = providers({ good, plain: await scriptedModel(() => output({ ok: true })), bad: await badKey() });
    const variables = { ...models, DATA_DIR: scratchDir(), ALERT_WEBHOOK_URL: url, MODEL_SLOW_MS: "14000" };

    const findings = await diagnose(parseSettings(variables), { alert: true });

    expect(findings).toEqual(
      expect.arrayContaining([
        { status: "ok", subject: "good, scripted", text: expect.stringContaining("uses tools") },
        { status: "warn", subject: "plain, scripted", text: expect.stringContaining("did not use a tool") },
        { status: "fail", subject: "bad, scripted", text: expect.stringContaining("BAD_API_KEY") },
      ]),
    );
    expect(posts).toMatchObject([{ key: "test" }]);
  });
});

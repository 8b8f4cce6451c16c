import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DailyBudget } from "../../src/llm/budget.js";
import { openSqliteStore } from "../../src/store/sqlite/store.js";
import { output, scriptedModel } from "../support/model.js";
import { connect, providers, refuse } from "./support.js";

const says = (text) => scriptedModel(() => output({ text }));

describe("failover", () => {
  it.each([
    ["errs", (_, response) => refuse(response, 503, {})],
    ["sends a web page", (_, response) => void response.end("<h1>Bad gateway</h1>")],
    ["hangs up", (_, response) => void response.destroy()],
  ])("goes to the next provider when the first %s, and soon stops asking the first", async (_, script) => {
    const first = await scriptedModel(script);
    const { ask } = connect(providers({ first, second: await says("second") }));

    for (let count = 0; count < 5; count++) expect(await ask()).toMatchObject({ output: { text: "second" } });

    expect(first.requests).toHaveLength(3);
  });

  it("cancels a call that hangs, and waits for no more than two providers", async () => {
    let cancelled = 0;
    const hangs = () => scriptedModel((_, response) => void response.on("close", () => cancelled++));
    const third = await says("third");
    const { ask } = connect(providers({ first: await hangs(), second: await hangs(), third }));

    expect(await ask({}, { timeoutMs: 1500 })).toEqual({ kind: "unusable", reason: "timeout" });

    await expect.poll(() => cancelled).toBe(2);
    expect(third.requests).toEqual([]);
  });

  it("starts with a specialist's own provider, and keeps its model from the others", async () => {
    const first = await says("first");
    const second = await scriptedModel((_, response) => refuse(response, 500, {}));

    await connect(providers({ first, second })).ask({}, { provider: "second", model: "large" });

    expect([second.requests[0].model, first.requests[0].model]).toEqual(["large", "scripted"]);
  });

  it("retries the last provider after a rate limit", async () => {
    const server = await scriptedModel((_, response, count) =>
      count === 1
        ? refuse(response, 429, { code: "rate_limit_exceeded" }, { "retry-after-ms": "20" })
        : output({ text: "" }),
    );

    expect(await connect(server.variables).ask()).toMatchObject({ kind: "output" });
  });

  it.each([
    [401, { message: "Incorrect API key provided: sk-secret" }, "OPENAI_API_KEY"],
    [400, { message: "API key not valid. sk-secret" }, "OPENAI_API_KEY"],
    [429, { code: "insufficient_quota" }, "balance"],
    [402, { message: "Insufficient Balance" }, "balance"],
    [400, { message: "Your credit balance is too low" }, "balance"],
    [404, { code: "model_not_found" }, "OPENAI_MODEL"],
  ])("never retries a %i with %o, and logs what to mend", async (status, error, remedy) => {
    const server = await scriptedModel((_, response) => refuse(response, status, error));
    const { ask, logged } = connect(server.variables);

    expect(await ask()).toEqual({ kind: "unusable", reason: "denied" });

    expect(server.requests).toHaveLength(1);
    expect(logged.join()).toContain(remedy);
    expect(logged.join()).not.toContain("sk-secret");
  });

  it("finds by probing, with no customer's words, that a provider is back", async () => {
    let isDown = true;
    const server = await scriptedModel((_, response) => (isDown ? refuse(response, 401, {}) : output({ ok: true })));
    const { ask, model } = connect(server.variables, { openMs: 10 });
    for (let count = 0; count < 3; count++) await ask();
    expect(model.isAvailable).toBe(false);

    isDown = false;

    await expect.poll(() => model.isAvailable, { timeout: 10_000 }).toBe(true);
    expect(JSON.stringify(server.requests.slice(3))).not.toContain("áo này");
  });
});

describe("the daily budget", () => {
  function counters() {
    const store = openSqliteStore();
    onTestFinished(() => store.close());
    return store.counters;
  }

  it("is shared by instances, and starts anew at midnight in Vietnam", async () => {
    vi.setSystemTime("2027-03-01T23:59:00+07:00");
    onTestFinished(() => vi.useRealTimers());
    const shared = counters();
    const [here, there] = [0, 1].map(() => new DailyBudget(shared, { tokens: 1000, usd: 1 }));
    here.spend(10, 0.6);
    there.spend(10, 0.6);
    await here.sync();
    expect(here.isSpent).toBe(false);

    await there.sync();
    await here.sync();
    expect([here.isSpent, there.isSpent]).toEqual([true, true]);

    vi.setSystemTime("2027-03-02T00:00:01+07:00");
    await here.sync();
    expect(here.used).toBe(0);
  });

  it("holds while the store is down, and loses nothing", async () => {
    const shared = counters();
    const budget = new DailyBudget(
      { add: vi.fn(shared.add.bind(shared)).mockRejectedValueOnce(new Error()) },
      { tokens: 100 },
    );
    budget.spend(100, 0);
    await budget.sync();
    expect(budget.isSpent).toBe(true);

    await budget.sync();
    const restarted = new DailyBudget(shared, { tokens: 100 });
    await restarted.sync();

    expect([budget.used, restarted.used]).toEqual([1, 1]);
  });
});

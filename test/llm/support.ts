import { pino } from "pino";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { DailyBudget } from "../../src/llm/budget.js";
import { Failover } from "../../src/llm/failover.js";
import { Usage } from "../../src/llm/usage.js";
import { ServiceLevel } from "../../src/resilience/service-level.js";
import { parseSettings } from "../../src/settings/settings.js";
import { openSqliteStore } from "../../src/store/sqlite/store.js";
import { sendJson } from "../support/loopback.js";

export const PROMPT = {
  messages: [
    { role: "system", content: "Bạn là trợ lý." },
    { role: "user", content: "áo này còn không" },
  ],
  output: { name: "answer", schema: z.object({ text: z.string() }) },
};

export const refuse = (response, status, error, headers) => sendJson(response, status, { error }, headers);

/** The variables that make scripted models the providers of these names, in this order. */
export function providers(models) {
  const variables = Object.entries(models).flatMap(([name, { variables }]) =>
    Object.entries(variables).map(([key, value]) => [key.replace("OPENAI", name.toUpperCase()), value]),
  );
  return { ...Object.fromEntries(variables), MODEL_PROVIDERS: Object.keys(models).join(",") };
}

export function connect(variables, { openMs = 60_000 } = {}) {
  const { providers, prices } = parseSettings(variables).models;
  const store = openSqliteStore();
  const usage = new Usage(prices);
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const level = new ServiceLevel();
  const budget = new DailyBudget(store.counters, { tokens: Infinity });
  const model = new Failover({
    providers,
    usage,
    budget,
    level,
    counters: store.counters,
    log,
    slowMs: 20_000,
    openMs,
  });
  onTestFinished(() => {
    model.close();
    return store.close();
  });
  const meter = { calls: 0, tokens: 0, cost: 0 };
  const ask = (prompt = {}, options = {}) =>
    model.complete(
      { ...PROMPT, ...prompt },
      { caller: "catalog", signal: new AbortController().signal, timeoutMs: 20_000, meter, ...options },
    );
  return { model, ask, meter, usage, logged };
}

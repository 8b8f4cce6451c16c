import type { Problem } from "../domain/health.js";
import type { ServiceLevel } from "../resilience/service-level.js";
import type { Settings } from "../settings/settings.js";
import type { CounterStore } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { Metrics } from "../telemetry/metrics.js";
import { DailyBudget } from "./budget.js";
import { Failover } from "./failover.js";
import { Usage } from "./usage.js";

interface ModelParts {
  settings: Settings;
  counters: CounterStore;
  level: ServiceLevel;
  metrics: Metrics;
  log: Log;
}

/** Fewer may come of one customer's odd message. */
const LEAST_WASTED = 3;

function problemsOf({ lines }: Failover, budget: DailyBudget): Problem[] {
  const level = lines.some(({ guard }) => guard.isClosed) ? "degraded" : "fallback";
  const problems = lines.flatMap(({ name: subject, guard, trouble, wasted }): Problem[] => {
    if (!guard.isClosed) return [{ kind: "provider-failing", level, subject, detail: trouble ?? "It is slow." }];
    // It is still called, since only a real prompt can show that it takes real prompts again.
    const isRefusing = [...wasted.values()].some((count) => count >= LEAST_WASTED);
    return isRefusing ? [{ kind: "provider-refusing", level: "degraded", subject, detail: trouble }] : [];
  });
  return budget.isSpent ? [{ kind: "budget-spent", level: "fallback" }, ...problems] : problems;
}

function measure(metrics: Metrics, { lines }: Failover, usage: Usage, budget: DailyBudget): void {
  for (const { name, guard } of lines) metrics.watchGuard(`model:${name}`, guard);
  const account = ["caller", "provider", "model"];
  metrics.counter("model_tokens_total", "Tokens used.", [...account, "direction"], () =>
    usage.totals.flatMap(({ account, input, output }) => [
      [{ ...account, direction: "input" }, input],
      [{ ...account, direction: "output" }, output],
    ]),
  );
  metrics.counter("model_cost_usd_total", "Cost at the prices in MODEL_PRICES.", account, () =>
    usage.totals.map(({ account, cost }) => [{ ...account }, cost]),
  );
  metrics.gauge("model_budget_used_ratio", "Share of today's budget that is spent.", [], () => [[{}, budget.used]]);
}

/** The configured providers as one model, with their health and budget tied to the service level and the metrics. */
export function connectModel({ settings, counters, level, metrics, log }: ModelParts): {
  model: Failover;
  budget: DailyBudget;
} {
  const { providers, prices } = settings.models;
  const budget = new DailyBudget(counters, { tokens: settings.MODEL_DAILY_TOKENS, usd: settings.MODEL_DAILY_USD });
  const usage = new Usage(prices, (tokens, cost) => budget.spend(tokens, cost));
  const model = new Failover({ providers, usage, budget, level, counters, log, slowMs: settings.MODEL_SLOW_MS });

  level.watch("model", () => problemsOf(model, budget));
  measure(metrics, model, usage, budget);
  return { model, budget };
}

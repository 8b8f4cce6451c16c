import type { AnswerCache } from "../agents/reasoning/answer-cache.js";
import { type HealthReport, type Problem, problemKey } from "../domain/health.js";
import { levelSchema } from "../domain/turn.js";
import { Alerts, alertSchema } from "../jobs/alerts.js";
import { AlertsWebhook } from "../jobs/alerts-webhook.js";
import { Spool } from "../jobs/spool.js";
import type { LanguageModel } from "../llm/model.js";
import type { Crew } from "../orchestration/crew.js";
import type { SpecialistStatus } from "../orchestration/specialist.js";
import { Deadline } from "../resilience/deadline.js";
import { readPin } from "../resilience/level-pin.js";
import { wordProblem } from "../resilience/problem-words.js";
import { ServiceLevel } from "../resilience/service-level.js";
import type { Settings } from "../settings/settings.js";
import type { Store } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import { Metrics, type Sample } from "../telemetry/metrics.js";
import type { ToolRegistry } from "../tools/registry.js";

/** The model, and what keeps watch over it and the rest of the bot. */
export interface Oversight {
  model?: LanguageModel;
  level: ServiceLevel;
  metrics: Metrics;
  alerts: Alerts;
  /** Reports on the specialists, their tools and their cache from now on. */
  watchCrew(crew: Crew, tools: ToolRegistry, cache: AnswerCache): void;
  close(): Promise<void>;
}

const ROUND_MS = 1000;
const TIMEOUTS = { mostShare: 0.1, leastTasks: 5 };

function measureCrew(metrics: Metrics, statuses: () => SpecialistStatus[]): void {
  const gauge = (name: string, help: string, read: (status: SpecialistStatus) => number): void =>
    metrics.gauge(name, help, ["agent"], () => statuses().map((status) => [{ agent: status.name }, read(status)]));
  gauge("specialist_running", "Tasks under way.", ({ running }) => running);
  gauge("specialist_queued", "Tasks that wait.", ({ queued }) => queued);
  gauge("specialist_success_ratio", "Share of recent tasks that succeeded.", ({ successRate }) => successRate);
  gauge("specialist_timeout_ratio", "Share of recent tasks that timed out.", ({ timeoutRate }) => timeoutRate);
}

function measureTools(metrics: Metrics, tools: ToolRegistry, cache: AnswerCache): void {
  metrics.counter("tool_calls_total", "Tool calls, by how they ended.", ["tool", "result"], () =>
    [...tools.stats].flatMap(([tool, { calls, invalid, failed }]) =>
      Object.entries({ ok: calls - invalid - failed, invalid, failed }).map(
        ([result, count]): Sample => [{ tool, result }, count],
      ),
    ),
  );
  metrics.counter("tool_seconds_total", "Time spent waiting for a tool.", ["tool"], () =>
    [...tools.stats].map(([tool, { totalMs }]) => [{ tool }, totalMs / 1000]),
  );
  metrics.counter("answer_cache_total", "Lookups of general answers.", ["result"], () =>
    Object.entries(cache.use).map(([result, count]) => [{ result }, count]),
  );
}

function trackTimeouts(alerts: Alerts, { name, timeoutRate, recentTasks }: SpecialistStatus): Promise<void> {
  const isTroubled = recentTasks >= TIMEOUTS.leastTasks && timeoutRate > TIMEOUTS.mostShare;
  const trouble = {
    title: `The ${name} specialist is timing out`,
    text: `${Math.round(timeoutRate * recentTasks)} of its last ${recentTasks} tasks timed out.`,
  };
  return alerts.track(`timeouts:${name}`, isTroubled ? trouble : undefined, `The ${name} specialist has recovered`);
}

/** Both languages, since the owner reads alerts as well as whoever runs the server. */
function describe(problem: Problem): string {
  const lines = [wordProblem(problem, "vi").join(" "), wordProblem(problem, "en").join(" "), problem.detail];
  return lines.filter(Boolean).join("\n");
}

function trackLevel(alerts: Alerts, { current, pinned, problems: all }: HealthReport): Promise<void> {
  const problems = all.filter((problem) => problem.level !== "full");
  const pin = pinned ? [`An operator pinned the level to ${pinned}.`] : [];
  const trouble = {
    title: `The service level is ${current}`,
    text: [...pin, ...problems.map(describe)].join("\n"),
    causes: problems.map(problemKey).sort(),
  };
  const isWell = current === "full" && problems.length === 0;
  return alerts.track("level", isWell ? undefined : trouble, "The service level is full again");
}

function measureHealth(metrics: Metrics, level: ServiceLevel): void {
  metrics.gauge("level", "1 for the service level in force.", ["level"], () =>
    levelSchema.options.map((each): Sample => [{ level: each }, Number(each === level.current)]),
  );
  metrics.gauge("part_healthy", "1 while a part has no problem.", ["part"], () => {
    const troubled = level.report.problems.map(({ part }) => part);
    return level.parts.map((part): Sample => [{ part }, Number(!troubled.includes(part))]);
  });
  metrics.gauge("problem", "1 for each problem that there is now.", ["part", "kind", "subject"], () =>
    level.report.problems.map(({ part, kind, subject = "" }): Sample => [{ part, kind, subject }, 1]),
  );
}

/** A store that is down must hold up neither the start, the stop, nor the next round. */
async function briefly(...work: (Promise<unknown> | undefined)[]): Promise<void> {
  const deadline = new Deadline(ROUND_MS);
  await deadline.race(Promise.all(work)).catch(() => {});
  deadline.clear();
}

/** Wires the level, the model, metrics and alerts, and makes a round of them each second. */
export async function startOversight(settings: Settings, store: Store, shop: string, log: Log): Promise<Oversight> {
  const { ALERT_WEBHOOK_URL: url, ALERT_WEBHOOK_FORMAT: format } = settings;
  const level = new ServiceLevel();
  const metrics = new Metrics();
  const webhook = url ? new AlertsWebhook(url, shop, format) : undefined;
  const alerts = new Alerts(
    webhook,
    store.values,
    log,
    webhook && new Spool(settings.DATA_DIR, "alerts", alertSchema, log),
  );
  // The `openai` package is loaded only for those who use it.
  const llm = settings.models.providers.length > 0 ? await import("../llm/connect.js") : undefined;
  const { model, budget } = llm?.connectModel({ settings, counters: store.counters, level, metrics, log }) ?? {};
  let statuses = (): SpecialistStatus[] => [];

  if (webhook) {
    metrics.watchGuard("alerts", webhook.guard);
    level.watch("alerts", () =>
      alerts.failure ? [{ kind: "alerts-failing", level: "full", detail: alerts.failure }] : [],
    );
  }
  measureHealth(metrics, level);
  measureCrew(metrics, () => statuses());

  const followPin = async (): Promise<void> => {
    level.pinned = await readPin(store.values);
  };
  await briefly(followPin(), budget?.sync());
  let logged = "full";
  const timer = setInterval(() => {
    void briefly(followPin(), budget?.sync());
    const { report } = level;
    const causes = report.problems.map(problemKey);
    if (report.current !== logged) log.warn({ from: logged, to: report.current, causes }, "the service level changed");
    logged = report.current;
    void trackLevel(alerts, report);
    for (const status of statuses()) void trackTimeouts(alerts, status);
  }, ROUND_MS).unref();

  return {
    model,
    level,
    metrics,
    alerts,
    watchCrew({ specialists }, tools, cache) {
      measureTools(metrics, tools, cache);
      statuses = () => [...specialists.values()].map(({ status }) => status);
    },
    async close() {
      clearInterval(timer);
      model?.close();
      await briefly(budget?.sync(), alerts.close());
    },
  };
}

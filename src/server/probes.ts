import type { HealthPart } from "../domain/health.js";
import type { ServiceLevel } from "../resilience/service-level.js";
import { isSameSecret } from "../settings/secrets.js";
import type { Settings } from "../settings/settings.js";
import type { Store } from "../store/ports.js";
import type { Metrics } from "../telemetry/metrics.js";
import { type Handler, isLocal, Refusal, sendJson } from "./http.js";
import type { Routes } from "./routes.js";

/** With a token, for whoever has it. With none, for this machine, and only while no proxy can pass for this machine. */
function metricsRoute(metrics: Metrics, settings: Settings): Handler {
  return async (request, response) => {
    const { METRICS_TOKEN: token, isPublic } = settings;
    if (!token && (isPublic || !isLocal(request))) throw new Refusal(403, "Set METRICS_TOKEN to read the metrics.");
    if (token && !isSameSecret(request.headers.authorization ?? "", `Bearer ${token}`)) {
      response.setHeader("www-authenticate", "Bearer");
      throw new Refusal(401, "Send METRICS_TOKEN as a bearer token.");
    }
    response.sendRaw(200, await metrics.render(), { "content-type": metrics.contentType });
  };
}

/** Anyone may read it, so it names each problem and gives none of its details. */
function readyRoute(store: Store, health: ServiceLevel): Handler {
  return async (_, response) => {
    const answers = await store.ping().then(
      () => true,
      () => false,
    );
    const { current, problems } = health.report;
    const has = (troubled: HealthPart): boolean => problems.some(({ part }) => part === troubled);
    const hindrance = !answers || has("store") ? "the store is down" : has("lessons") && "learning the lessons";
    sendJson(response, hindrance ? 503 : 200, {
      status: hindrance || "ready",
      level: current,
      problems: problems.map(({ part, kind, level, subject }) => ({ part, kind, level, subject })),
    });
  };
}

export interface ProbeParts {
  settings: Settings;
  store: Store;
  level: ServiceLevel;
  metrics: Metrics;
}

/** The routes that a load balancer and Prometheus read. */
export function addProbes(routes: Routes, { settings, store, level, metrics }: ProbeParts): void {
  routes.add("get", "/metrics", metricsRoute(metrics, settings));
  routes.add("get", "/healthz", async (_, response) => sendJson(response, 200, { status: "alive" }));
  routes.add("get", "/readyz", readyRoute(store, level));
}

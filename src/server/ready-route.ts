import type { HealthPart } from "../domain/health.js";
import type { ServiceLevel } from "../resilience/service-level.js";
import type { Store } from "../store/ports.js";
import { type Handler, sendJson } from "./http.js";

/** Anyone may read it, so it names each problem and gives none of its details. */
export function readyRoute(store: Store, health: ServiceLevel): Handler {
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

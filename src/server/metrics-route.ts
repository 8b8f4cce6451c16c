import { isSameSecret } from "../settings/secrets.js";
import type { Settings } from "../settings/settings.js";
import type { Metrics } from "../telemetry/metrics.js";
import { type Handler, isLocal, Refusal } from "./http.js";

/** With a token, for whoever has it. With none, for this machine, and only while no proxy can pass for this machine. */
export function metricsRoute(metrics: Metrics, settings: Settings): Handler {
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

import { once } from "node:events";
import restify from "restify";
import type { BotFrameworkParts } from "../channels/bot-framework/adapter.js";
import type { Switchboard } from "../conversation/switchboard.js";
import { SetupError } from "../domain/setup-error.js";
import type { ServiceLevel } from "../resilience/service-level.js";
import type { Settings } from "../settings/settings.js";
import type { Store } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { Metrics } from "../telemetry/metrics.js";
import { limitConnections } from "./connections.js";
import { addConsole, type ConsoleParts } from "./console.js";
import { addWebChat, type WebChatParts } from "./direct-line.js";
import { sendJson } from "./http.js";
import { messagesRoute } from "./messages-route.js";
import { metricsRoute } from "./metrics-route.js";
import { readyRoute } from "./ready-route.js";
import { Routes } from "./routes.js";
import { addWebhooks, type WebhookParts } from "./webhook-routes.js";

export interface ServerParts extends WebChatParts, BotFrameworkParts, WebhookParts, ConsoleParts {
  settings: Settings;
  log: Log;
  store: Store;
  level: ServiceLevel;
  metrics: Metrics;
  switchboard: Switchboard;
}

export interface RunningServer {
  url: string;
  /** Stops listening, and resolves when the requests under way have been answered or have run out of time. */
  close(): Promise<void>;
}

async function addRoutes(routes: Routes, app: ServerParts): Promise<void> {
  const { settings, store, level, metrics } = app;
  routes.add("post", "/api/messages", await messagesRoute(app));
  routes.add("get", "/metrics", metricsRoute(metrics, settings));
  routes.add("get", "/healthz", async (_, response) => sendJson(response, 200, { status: "alive" }));
  routes.add("get", "/readyz", readyRoute(store, level));
}

export async function startServer(app: ServerParts, addMore?: (routes: Routes) => void): Promise<RunningServer> {
  const { HOST, PORT } = app.settings;
  const server = restify.createServer({ name: "tongdai" });
  const stopListening = limitConnections(server, app.settings.TURN_DEADLINE_MS);
  const routes = new Routes(server, app.log);
  await addRoutes(routes, app);
  addMore?.(routes);
  const dropStreams = addWebChat(routes, app);
  const webhooks = addWebhooks(routes, app);
  const stopConsole = addConsole(routes, app);
  try {
    server.listen(PORT, HOST);
    await once(server, "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem =
      code === "EADDRINUSE"
        ? `PORT ${PORT} is in use: stop what is using it, or set another.`
        : `HOST and PORT: cannot listen on ${HOST}:${PORT} (${code}).`;
    throw new SetupError([problem]);
  }
  webhooks.start();
  return {
    url: `http://${HOST.includes(":") ? `[${HOST}]` : HOST}:${server.address().port}`,
    async close() {
      dropStreams();
      await Promise.all([stopConsole(), stopListening()]);
      await webhooks.close();
    },
  };
}

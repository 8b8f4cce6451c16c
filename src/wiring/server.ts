import { once } from "node:events";
import restify from "restify";
import type { BotFrameworkParts } from "../channels/bot-framework/adapter.js";
import { messagesRoute } from "../channels/bot-framework/route.js";
import { Pictures } from "../channels/images/pictures.js";
import { addPictures } from "../channels/images/pictures-route.js";
import { addWebhooks, type WebhookParts } from "../channels/social/webhook-routes.js";
import { addWebChat, type WebChatParts } from "../channels/web-chat/web-chat.js";
import type { Switchboard } from "../conversation/switchboard.js";
import { SetupError } from "../domain/setup-error.js";
import type { ServiceLevel } from "../resilience/service-level.js";
import { limitConnections } from "../server/connections.js";
import { sendJson } from "../server/http.js";
import { metricsRoute } from "../server/metrics-route.js";
import { readyRoute } from "../server/ready-route.js";
import { Routes } from "../server/routes.js";
import type { Settings } from "../settings/settings.js";
import type { ConsoleParts } from "../staff/http/gate.js";
import { addConsole } from "../staff/http/routes.js";
import type { Store } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { Metrics } from "../telemetry/metrics.js";

interface RouteParts extends WebChatParts, BotFrameworkParts, WebhookParts, ConsoleParts {
  settings: Settings;
  log: Log;
  store: Store;
  level: ServiceLevel;
  metrics: Metrics;
  switchboard: Switchboard;
}

export type ServerParts = Omit<RouteParts, "pictures">;

export interface RunningServer {
  url: string;
  /** Stops listening, and resolves when the requests under way have been answered or have run out of time. */
  close(): Promise<void>;
}

async function addRoutes(routes: Routes, app: RouteParts): Promise<void> {
  const { settings, store, level, metrics } = app;
  routes.add("post", "/api/messages", await messagesRoute(app));
  routes.add("get", "/metrics", metricsRoute(metrics, settings));
  routes.add("get", "/healthz", async (_, response) => sendJson(response, 200, { status: "alive" }));
  routes.add("get", "/readyz", readyRoute(store, level));
  addPictures(routes, app.shop.pictures);
}

export async function startServer(parts: ServerParts, addMore?: (routes: Routes) => void): Promise<RunningServer> {
  for (const { prepare } of parts.staff.features) await prepare?.();
  const { HOST, PORT } = parts.settings;
  const server = restify.createServer({ name: "tongdai" });
  const urlAt = (port: number): string => `http://${HOST.includes(":") ? `[${HOST}]` : HOST}:${port}`;
  let url = urlAt(PORT);
  const app = { ...parts, pictures: new Pictures(parts, () => url) };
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
  url = urlAt(server.address().port);
  webhooks.start();
  return {
    url,
    async close() {
      dropStreams();
      await Promise.all([stopConsole(), stopListening()]);
      await webhooks.close();
    },
  };
}

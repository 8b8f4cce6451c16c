import type { Server } from "node:http";
import type { Routes } from "../../server/routes.js";
import { hasWebChat } from "../../settings/settings.js";
import type { Log } from "../../telemetry/log.js";
import { demoRoute } from "./demo/route.js";
import { DirectLine, type DirectLineParts } from "./direct-line/direct-line.js";
import { WebChatGate } from "./direct-line/gate.js";
import { WebChatLimits } from "./direct-line/limits.js";
import { addDirectLineRoutes } from "./direct-line/routes.js";
import { serveStreams } from "./direct-line/sockets.js";
import { VisitorTokens } from "./direct-line/tokens.js";
import { widgetRoute } from "./widget-route.js";

export interface WebChatParts extends DirectLineParts {
  log: Log;
}

/** Adds Direct Line, the widget and its demo page. Gives what drops the streams, which a closing server would wait for. */
export function addWebChat(routes: Routes, parts: WebChatParts): () => void {
  const { settings, store, log } = parts;
  const tokens = new VisitorTokens(store.values, settings.WEB_CHAT_SECRET);
  if (hasWebChat(settings)) void tokens.prepare();
  const limits = new WebChatLimits(store.counters);
  const gate = new WebChatGate(settings, tokens, limits);
  const service = { settings, store, tokens, limits, gate, channel: new DirectLine(parts) };
  addDirectLineRoutes(routes, service);
  routes.add("get", "/widget.js", widgetRoute(parts));
  const demo = demoRoute(parts, gate);
  for (const path of ["/demo", "/demo/:product"]) routes.add("get", path, demo);
  return serveStreams(routes.server.server as Server, service, log);
}

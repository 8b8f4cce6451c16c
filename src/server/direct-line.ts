import type { Server } from "node:http";
import { DirectLine, type DirectLineParts } from "../channels/direct-line/direct-line.js";
import { Tokens } from "../channels/direct-line/tokens.js";
import type { Settings } from "../settings/settings.js";
import type { Log } from "../telemetry/log.js";
import { Gate, hasWebChat } from "./direct-line-gate.js";
import { Limits } from "./direct-line-limits.js";
import { addDirectLineRoutes } from "./direct-line-routes.js";
import { serveStreams } from "./direct-line-sockets.js";
import type { Routes } from "./routes.js";
import { demoRoute } from "./widget-demo.js";
import { widgetRoute } from "./widget-script.js";

export interface WebChatParts extends DirectLineParts {
  settings: Settings;
  log: Log;
}

/** Adds Direct Line, the widget and its demo page. Gives what drops the streams, which a closing server would wait for. */
export function addWebChat(routes: Routes, parts: WebChatParts): () => void {
  const { settings, store, log } = parts;
  const tokens = new Tokens(store.values, settings.WEB_CHAT_SECRET);
  if (hasWebChat(settings)) void tokens.prepare();
  const limits = new Limits(store.counters);
  const gate = new Gate(settings, tokens, limits);
  const service = { settings, store, tokens, limits, gate, channel: new DirectLine(parts) };
  addDirectLineRoutes(routes, service);
  routes.add("get", "/widget.js", widgetRoute(parts));
  routes.add("get", "/demo", demoRoute(parts, gate));
  return serveStreams(routes.server.server as Server, service, log);
}

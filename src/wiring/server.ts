import { once } from "node:events";
import restify from "restify";
import type { BotFrameworkParts } from "../channels/bot-framework/adapter.js";
import { messagesRoute } from "../channels/bot-framework/route.js";
import { Pictures } from "../channels/images/pictures.js";
import { addPictures } from "../channels/images/pictures-route.js";
import { addWebhooks, type WebhookParts } from "../channels/social/webhook-routes.js";
import { addWebChat, type WebChatParts } from "../channels/web-chat/web-chat.js";
import { SetupError } from "../domain/setup-error.js";
import { limitConnections } from "../server/connections.js";
import { addProbes, type ProbeParts } from "../server/probes.js";
import { Routes } from "../server/routes.js";
import type { ConsoleParts } from "../staff/http/gate.js";
import { addConsole } from "../staff/http/routes.js";

type RouteParts = WebChatParts & BotFrameworkParts & WebhookParts & ConsoleParts & ProbeParts;

export type ServerParts = Omit<RouteParts, "pictures">;

export interface RunningServer {
  url: string;
  /** Stops listening, and resolves when the requests under way have been answered or have run out of time. */
  close(): Promise<void>;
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
  routes.add("post", "/api/messages", await messagesRoute(app));
  addProbes(routes, app);
  addPictures(routes, app.shop.pictures);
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

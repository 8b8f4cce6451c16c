import type { Request, Response } from "restify";
import { type Handler, Refusal, sendJson } from "../../../server/http.js";
import { networkOf } from "../../../server/network.js";
import type { Method, Routes } from "../../../server/routes.js";
import type { Settings } from "../../../settings/settings.js";
import type { Store } from "../../../store/ports.js";
import { photoUrl, readPhoto } from "../../images/photo-store.js";
import { readActivity, readUpload, watermarkOf } from "./bodies.js";
import type { DirectLine } from "./direct-line.js";
import { bearerOf, type WebChatGate } from "./gate.js";
import { provedOrderIn, type WebChatLimits } from "./limits.js";
import type { Visitor, VisitorTokens } from "./tokens.js";
import type { TokenGrant } from "./wire.js";

export interface DirectLineService {
  settings: Settings;
  store: Store;
  channel: DirectLine;
  tokens: VisitorTokens;
  gate: WebChatGate;
  limits: WebChatLimits;
}

type VisitorHandler = (visitor: Visitor & { network: string }, request: Request, response: Response) => Promise<void>;

const BASE = "/v3/directline";
const PREFLIGHT_HEADERS = {
  "access-control-allow-methods": "GET, POST",
  "access-control-allow-headers": "authorization, content-type, x-ms-bot-agent, x-requested-with",
  "access-control-max-age": "7200",
};

/** The address at which this caller reaches the bot. */
export function publicUrlFor({ headers }: Request, { PUBLIC_URL }: Settings): string {
  const scheme = headers["x-forwarded-proto"] === "https" ? "https" : "http";
  return PUBLIC_URL?.replace(/\/+$/, "") ?? `${scheme}://${headers.host}`;
}

/** The Direct Line 3.0 REST API. */
export function addDirectLineRoutes(
  routes: Routes,
  { settings, store, channel, tokens, gate, limits }: DirectLineService,
): void {
  function add(method: Method, path: string, handler: Handler): void {
    routes.add(method, BASE + path, async (request, response) => {
      response.set({ vary: "origin", "cache-control": "no-store", "x-content-type-options": "nosniff" });
      // A site that is refused may read why, and nothing else.
      if (request.headers.origin) response.setHeader("access-control-allow-origin", request.headers.origin);
      gate.admit(request);
      await handler(request, response).catch((error) => {
        throw error instanceof Refusal || store.isUp ? error : new Refusal(503, channel.emergencyLine, "StoreDown");
      });
    });
  }

  function addForVisitor(method: Method, path: string, handler: VisitorHandler): void {
    add(method, path, async (request, response) => {
      const visitor = await gate.holder(bearerOf(request), "chat", request.params.conversation);
      await handler({ ...visitor, network: networkOf(request) }, request, response);
    });
  }

  /** A client that has read further than the feed now goes must start over, as it does when its token expires. */
  async function watermarkIn({ conversationId }: Visitor, request: Request): Promise<number> {
    const watermark = watermarkOf(request);
    if (await channel.feed(conversationId).hasLost(watermark))
      throw new Refusal(403, "The conversation has been erased: start a new one.", "TokenExpired");
    return watermark;
  }

  async function withStream(visitor: Visitor, request: Request): Promise<TokenGrant> {
    const base = publicUrlFor(request, settings).replace(/^http/, "ws") + BASE;
    const query = `watermark=${await watermarkIn(visitor, request)}&t=${await tokens.ticket(visitor)}`;
    const streamUrl = `${base}/conversations/${visitor.conversationId}/stream?${query}`;
    return { ...(await tokens.grant(visitor)), streamUrl };
  }

  add("opts", "/*", async (_, response) => void response.sendRaw(204, "", PREFLIGHT_HEADERS));

  add("post", "/tokens/generate", async (request, response) => {
    sendJson(response, 200, await tokens.grant(await gate.newcomer(request)));
  });

  addForVisitor("post", "/tokens/refresh", async (visitor, _, response) => {
    sendJson(response, 200, await tokens.grant(visitor));
  });

  addForVisitor("post", "/conversations", async (visitor, request, response) => {
    const isNew = await channel.start(visitor);
    sendJson(response, isNew ? 201 : 200, await withStream(visitor, request));
  });

  addForVisitor("get", "/conversations/:conversation", async (visitor, request, response) => {
    sendJson(response, 200, await withStream(visitor, request));
  });

  addForVisitor("get", "/conversations/:conversation/activities", async (visitor, request, response) => {
    sendJson(response, 200, await channel.feed(visitor.conversationId).after(await watermarkIn(visitor, request)));
  });

  addForVisitor("post", "/conversations/:conversation/activities", async (visitor, request, response) => {
    const posted = await readActivity(request);
    if (posted.type === "message") await limits.spend("messages", visitor.conversationId);
    sendJson(response, 200, await channel.receive(visitor, posted));
  });

  addForVisitor("post", "/conversations/:conversation/upload", async (visitor, request, response) => {
    const { posted, photos, size } = await readUpload(request);
    await limits.spend("photos", visitor.conversationId, photos.length);
    await limits.spendUpload(request, size, () => provedOrderIn(store, visitor.conversationId));
    sendJson(response, 200, await channel.receive(visitor, posted, photos));
  });

  addForVisitor("get", "/conversations/:conversation/photos/:photo", async ({ conversationId }, request, response) => {
    const photo = await readPhoto(store.values, photoUrl(conversationId, request.params.photo));
    if (!photo) throw new Refusal(404, "There is no such photo, or it is no longer kept.");
    response.sendRaw(200, photo.bytes, { "content-type": photo.type });
  });
}

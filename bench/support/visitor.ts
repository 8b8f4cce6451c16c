import { randomBytes, randomUUID } from "node:crypto";
import { on, once } from "node:events";
import { join } from "node:path";
import { WebSocket } from "ws";
import { ActivityFeed, conversationKey } from "../../src/channels/web-chat/direct-line/activity-feed.js";
import type { ActivitySet, TokenGrant } from "../../src/channels/web-chat/direct-line/wire.js";
import { SMALL_SHOP } from "../large-shop.js";
import { call, PATIENCE_MS } from "./client.js";
import { openApp } from "./in-process.js";
import type { Scope } from "./scope.js";
import type { Server } from "./servers.js";

export const WEB_CHAT_SECRET = randomBytes(32).toString("hex");

/** One customer on Direct Line, making the calls that the widget makes. */
export class Visitor {
  #socket?: WebSocket;
  #watermark = 0;

  private constructor(
    private readonly conversationUrl: string,
    private readonly grant: TokenGrant,
  ) {}

  static async arrive(url: string): Promise<Visitor> {
    const base = `${url}/v3/directline`;
    const grant: TokenGrant = JSON.parse(await call("POST", `${base}/tokens/generate`, undefined, WEB_CHAT_SECRET));
    await call("POST", `${base}/conversations`, undefined, grant.token);
    return new Visitor(`${base}/conversations/${grant.conversationId}`, grant);
  }

  /** Direct Line takes 60 messages a minute, so a long past is played straight into the idle server's store. */
  async writePast(scope: Scope, server: Server, texts: string[]): Promise<void> {
    const { switchboard, store } = await openApp(scope, {
      SHOP_DIR: scope.shop(SMALL_SHOP),
      DATA_DIR: join(server.dir, "data"),
      MESSAGES_PER_MINUTE: String(texts.length),
    });
    const key = conversationKey(this.grant.conversationId);
    const feed = new ActivityFeed(store, this.grant.conversationId);
    for (const text of texts) {
      const { turn } = await switchboard.handle({ id: randomUUID(), conversation: key, customer: key, text });
      await feed.add({ type: "message", id: randomUUID(), from: { id: key, role: "user" }, text });
      await feed.add({ type: "message", id: randomUUID(), from: { id: "bot", role: "bot" }, text: turn.reply.text });
    }
  }

  /** Reads what has been said so far, and opens the stream at its end. */
  async listen(): Promise<void> {
    for (let page = await this.history(); page.activities.length > 0; page = await this.history(this.#watermark)) {
      this.#watermark = Number(page.watermark);
    }
    await this.reconnect();
  }

  async reconnect(): Promise<void> {
    this.#socket?.close();
    const { streamUrl } = JSON.parse(await this.#get(`?watermark=${this.#watermark}`));
    this.#socket = new WebSocket(streamUrl);
    await once(this.#socket, "open");
  }

  async history(watermark = 0): Promise<ActivitySet> {
    return JSON.parse(await this.#get(`/activities?watermark=${watermark}`));
  }

  /** Resolves when the bot's reply has come down the stream. */
  async say(text: string): Promise<void> {
    const frames = on(this.#socket as WebSocket, "message", { signal: AbortSignal.timeout(PATIENCE_MS) });
    await call("POST", `${this.conversationUrl}/activities`, { type: "message", text }, this.grant.token);
    for await (const [frame] of frames) {
      const { activities = [], watermark }: Partial<ActivitySet> = JSON.parse(String(frame) || "{}");
      if (watermark) this.#watermark = Number(watermark);
      if (activities.some(({ type, from }) => type === "message" && from.role === "bot")) return;
    }
  }

  #get(path: string): Promise<string> {
    return call("GET", this.conversationUrl + path, undefined, this.grant.token);
  }
}

import type { WebSocket } from "ws";
import type { Log } from "../../../telemetry/log.js";
import type { ActivityFeed } from "./activity-feed.js";
import type { ChatActivity } from "./wire.js";

/** Proxies commonly drop a connection that is silent for a minute. */
const HEARTBEAT_MS = 25_000;

/** Sends one socket everything after a watermark, in order and once, and then whatever is added. */
export class Stream {
  #sending = Promise.resolve();
  #hasAnswered = true;

  constructor(
    private readonly socket: WebSocket,
    private readonly feed: ActivityFeed,
    private watermark: number,
    private readonly log: Log,
    /** Told how many bytes wait for the client to read them. */
    private readonly onUnread: (bytes: number) => void,
  ) {}

  /** The socket is closed at `until`, and its client must then show a valid token again. */
  start(until: number): void {
    const heartbeat = setInterval(() => this.#beat(until), HEARTBEAT_MS);
    // Listening comes before the first read, so that nothing falls between them.
    const watching = this.feed.watch(
      (signalled) => this.#inTurn(() => this.#catchUp(signalled)),
      () => this.socket.terminate(),
    );
    this.#inTurn(() => watching.then(() => this.#catchUp()));
    this.socket
      .on("pong", () => {
        this.#hasAnswered = true;
      })
      .on("error", () => this.socket.terminate())
      .on("close", () => {
        clearInterval(heartbeat);
        this.#inTurn(async () => (await watching)());
      });
  }

  #beat(until: number): void {
    if (!this.#hasAnswered || Date.now() >= until) {
      this.socket.terminate();
      return;
    }
    this.#hasAnswered = false;
    this.socket.ping();
    // A page cannot see pings, so it is sent an empty frame too.
    this.socket.send("");
    // News is lost while an instance is cut off from the store.
    this.#inTurn(() => this.#catchUp());
  }

  #inTurn(work: () => Promise<void>): void {
    this.#sending = this.#sending.then(work).catch((error) => {
      this.log.warn({ err: error }, "a web chat stream failed, and its client will reconnect");
      this.socket.terminate();
    });
  }

  async #catchUp(signalled?: ChatActivity): Promise<void> {
    if (signalled) return this.#send({ activities: [signalled] });
    for (let hasSent = false; this.socket.readyState === this.socket.OPEN; hasSent = true) {
      const set = await this.feed.after(this.watermark);
      if (set.activities.length === 0) {
        // The client is told why when it reconnects.
        if (!hasSent && (await this.feed.hasLost(this.watermark))) this.socket.terminate();
        return;
      }
      this.watermark = Number(set.watermark);
      await this.#send(set);
    }
  }

  /** Waits until the frame has left, so that a client that does not read holds only one. */
  async #send(frame: object): Promise<void> {
    await new Promise((resolve) => {
      this.socket.send(JSON.stringify(frame), resolve);
      this.onUnread(this.socket.bufferedAmount);
    });
    this.onUnread(0);
  }
}

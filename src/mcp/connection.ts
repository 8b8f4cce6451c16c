import { setTimeout as sleep } from "node:timers/promises";
import type { Tool as RemoteTool } from "@modelcontextprotocol/client";
import type { Log } from "../telemetry/log.js";
import type { McpAddress, McpServerEntry } from "./servers.js";
import type { McpSession, RemoteResult } from "./session.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 30_000;
/** A session that lasted this long was not crashing in a loop, so the next one is opened at once. */
const STEADY_MS = 5000;
const CHECK_EVERY_MS = 30_000;

interface Clues {
  code?: unknown;
  status?: unknown;
  cause?: { code?: unknown };
}

/** Why a connection failed and what to mend. The error's own message is left out, since it may quote a secret. */
function describeFailure(error: unknown, address: McpAddress): string {
  const { code, status, cause } = (error ?? {}) as Clues;
  if (code === "REQUEST_TIMEOUT") return "it did not answer the handshake in time; check that it speaks MCP";
  if ("command" in address) {
    return code === "ENOENT" || code === "EACCES"
      ? `"${address.command}" cannot be run; install it, or give its full path as command`
      : "it did not complete the handshake; run its command in the shop's folder to see why";
  }
  if (status === 401 || status === 403) return `it refused the credentials (${status}); check tokenFrom or headersFrom`;
  if (status) return `it answered ${status}; check that url is its Streamable HTTP endpoint`;
  if (cause?.code) return `${address.url.host} cannot be reached (${cause.code}); check url and that it is running`;
  return `${address.url.host} did not complete the handshake; check url and the headers`;
}

/** Keeps one MCP server connected, in the background, from construction until `close`. */
export class McpConnection {
  /** As last listed. They stay while the server is away. */
  tools: RemoteTool[] = [];
  /** Why the server cannot be reached, for an operator to read. */
  failure?: string;
  readonly #listeners: (() => void)[] = [];
  readonly #closing = new AbortController();
  readonly #running: Promise<void>;
  #attempt: Promise<McpSession | undefined> = Promise.resolve(undefined);
  #session?: McpSession;

  constructor(
    readonly server: McpServerEntry,
    private readonly log: Log,
  ) {
    this.#running = this.#keepConnected();
  }

  get isConnected(): boolean {
    return this.#session !== undefined;
  }

  /** Waits for the attempt under way, if there is one, and says whether the server is connected. */
  async settled(): Promise<boolean> {
    await this.#attempt;
    return this.isConnected;
  }

  /** Called now if the tools are known, after each connection, and whenever the server changes its tools. */
  onTools(listener: () => void): void {
    this.#listeners.push(listener);
    if (this.tools.length > 0) listener();
  }

  /** Sends the call at most once. It rejects if the server is away or does not answer. */
  async call(tool: string, input: Record<string, unknown>, signal: AbortSignal): Promise<RemoteResult> {
    await this.#attempt;
    signal.throwIfAborted();
    if (!this.#session) throw new Error(`The MCP server ${this.server.name} is not connected.`);
    return this.#session.call(tool, input, signal);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#session?.close();
    await this.#running;
  }

  async #keepConnected(): Promise<void> {
    const { signal } = this.#closing;
    let pauseMs = 0;
    while (!signal.aborted) {
      this.#attempt = this.#connect();
      const session = await this.#attempt;
      const connectedAt = performance.now();
      if (session) await this.#watch(session);
      const wasSteady = performance.now() - connectedAt > STEADY_MS;
      pauseMs = wasSteady ? 0 : Math.min(pauseMs * 2 || FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
      if (pauseMs > 0) await sleep(pauseMs, undefined, { signal }).catch(() => {});
    }
  }

  async #connect(): Promise<McpSession | undefined> {
    const { signal } = this.#closing;
    // The SDK is loaded only for a shop that names a server.
    const { McpSession } = await import("./session.js");
    if (signal.aborted) return undefined;
    const session = new McpSession(this.server.address);
    try {
      await session.open(signal);
      session.onToolsChanged(() => this.#readTools(session).catch(() => session.check()));
      this.#session = session;
      await this.#readTools(session);
      this.failure = undefined;
      this.log.info({ server: this.server.name, tools: this.tools.length }, "MCP server connected");
      return session;
    } catch (error) {
      this.#lose(describeFailure(error, this.server.address));
      await session.close();
      return undefined;
    }
  }

  async #readTools(session: McpSession): Promise<void> {
    this.tools = await session.listTools(this.#closing.signal);
    for (const listener of this.#listeners) listener();
  }

  async #watch(session: McpSession): Promise<void> {
    const checks = setInterval(() => session.check(), CHECK_EVERY_MS);
    await session.ended;
    clearInterval(checks);
    this.#lose("it exited or stopped answering");
  }

  #lose(failure: string): void {
    const isNews = failure !== this.failure && !this.#closing.signal.aborted;
    if (isNews) this.log.warn({ server: this.server.name, failure }, "MCP server unreachable; trying again");
    this.#session = undefined;
    this.failure = failure;
  }
}

import {
  type CallToolResult,
  Client,
  ProtocolError,
  type Tool as RemoteTool,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { botIdentity } from "./implementation.js";
import type { McpAddress } from "./servers.js";

/** `refused`: the server answered that the call failed, and says why in its own words. */
export type RemoteResult = { kind: "value"; value: unknown } | { kind: "refused"; why: string };

const HANDSHAKE_MS = 20_000;
const PING_MS = 10_000;

function transportTo(address: McpAddress): Transport {
  // A server's stderr may quote a customer or a key, so it stays out of the bot's log.
  if ("command" in address) return new StdioClientTransport({ ...address, stderr: "ignore" });
  return new StreamableHTTPClientTransport(address.url, { requestInit: { headers: address.headers } });
}

function jsonOrText(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

function resultOf({ content, structuredContent, isError }: CallToolResult): RemoteResult {
  const text = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
  return isError ? { kind: "refused", why: text } : { kind: "value", value: structuredContent ?? jsonOrText(text) };
}

/** One run of a server's process, or one HTTP session, from the handshake until it is lost. */
export class McpSession {
  /** Settles when the session is over, whichever side ended it. */
  readonly ended: Promise<void>;
  readonly #client = new Client(botIdentity());
  readonly #transport: Transport;
  #checking?: Promise<void>;

  constructor(address: McpAddress) {
    this.#transport = transportTo(address);
    this.ended = new Promise((resolve) => {
      this.#client.onclose = resolve;
    });
  }

  open(signal: AbortSignal): Promise<void> {
    return this.#client.connect(this.#transport, { signal, timeout: HANDSHAKE_MS });
  }

  onToolsChanged(listener: () => void): void {
    this.#client.setNotificationHandler("notifications/tools/list_changed", listener);
  }

  async listTools(signal: AbortSignal): Promise<RemoteTool[]> {
    // Asked of a server that has no tools, the SDK writes a note to stdout.
    if (!this.#client.getServerCapabilities()?.tools) return [];
    const { tools } = await this.#client.listTools(undefined, { signal, timeout: HANDSHAKE_MS, cacheMode: "refresh" });
    return tools;
  }

  async call(name: string, input: Record<string, unknown>, signal: AbortSignal): Promise<RemoteResult> {
    try {
      return resultOf(await this.#client.callTool({ name, arguments: input }, { signal }));
    } catch (error) {
      if (!(error instanceof ProtocolError)) void this.check();
      throw error;
    }
  }

  /** Ends the session unless the server answers a ping. Nothing else reveals a hung process or a forgotten session. */
  check(): Promise<void> {
    this.#checking ??= this.#ping().finally(() => {
      this.#checking = undefined;
    });
    return this.#checking;
  }

  async #ping(): Promise<void> {
    try {
      await this.#client.ping({ timeout: PING_MS });
    } catch (error) {
      if (!(error instanceof ProtocolError)) await this.close();
    }
  }

  close(): Promise<void> {
    return this.#transport.close();
  }
}

import type { IncomingMessage } from "node:http";
import type { Request, Response } from "restify";
import { isLoopback } from "../settings/loopback.js";

/** Ends a request with this status and a message that is safe to show. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    /** For clients that branch on why. */
    readonly code?: string,
  ) {
    super(message);
  }
}

export type Handler = (request: Request, response: Response) => Promise<void>;

const PROXY_HEADERS = [
  "forwarded",
  "via",
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-proto",
  "x-real-ip",
  "cf-connecting-ip",
];

/** Whether a request came straight from this machine. A foreign `Host` is a proxy, or a web page that rebinds its DNS name. */
export function isLocal({ socket, headers }: IncomingMessage): boolean {
  const host = headers.host?.replace(/:\d+$/, "") ?? "";
  return isLoopback(socket.remoteAddress ?? "") && isLoopback(host) && !PROXY_HEADERS.some((name) => name in headers);
}

/** The body's bytes, refused as soon as they pass the limit. */
export async function readBody(request: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const tooLarge = (): Refusal => new Refusal(413, `The body is larger than ${mostBytes} bytes.`);
  if (Number(request.headers["content-length"]) > mostBytes) throw tooLarge();
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    length += chunk.length;
    if (length > mostBytes) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Requiring the JSON type also keeps out forms that another site posts from a visitor's browser. */
export async function readJson(request: IncomingMessage, mostBytes: number): Promise<unknown> {
  if (!/^application\/json\b/i.test(request.headers["content-type"] ?? ""))
    throw new Refusal(415, "The body must be application/json.");
  return parseJson(await readBody(request, mostBytes));
}

export function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new Refusal(400, "The body is not valid JSON.");
  }
}

export function sendJson(response: Response, status: number, body?: unknown): void {
  response.sendRaw(status, body === undefined ? "" : JSON.stringify(body), {
    "content-type": "application/json; charset=utf-8",
  });
}

import type { IncomingMessage } from "node:http";
import { finished } from "node:stream";
import type { Request, Response } from "restify";
import { isLoopback } from "../settings/loopback.js";
import { bodyRoom } from "./body-room.js";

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

export const BODY_STALL_MS = 15_000;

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

/** The body's bytes, refused as soon as they pass the limit, stall, or must make way for others. */
export async function readBody(request: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const tooLarge = (): Refusal => new Refusal(413, `The body is larger than ${mostBytes} bytes.`);
  if (Number(request.headers["content-length"]) > mostBytes) throw tooLarge();
  const chunks: Buffer[] = [];
  let length = 0;
  let stop = (_refusal?: Refusal): void => {};
  const stopped = new Promise<Refusal | undefined>((resolve) => {
    stop = resolve;
  });
  const stall = setTimeout(() => stop(new Refusal(408, "The body stopped arriving.")), BODY_STALL_MS);
  const makeWay = (): void => stop(new Refusal(503, "Too much is being sent at once: try again."));
  const keep = (chunk: Buffer): void => {
    stall.refresh();
    chunks.push(chunk);
    length += chunk.length;
    if (length > mostBytes) stop(tooLarge());
    else bodyRoom.take(request, chunk.length, makeWay);
  };
  finished(request.on("data", keep), (error) => stop(error ? new Refusal(400, "The body was cut short.") : undefined));
  try {
    const refusal = await stopped;
    if (refusal) throw refusal;
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(stall);
    request.off("data", keep);
    bodyRoom.settle(request);
    // The request can outlive its answer, and its listeners would keep these.
    chunks.length = 0;
  }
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

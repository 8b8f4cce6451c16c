import type { ActivitySet, PostReceipt, TokenGrant } from "../../src/channels/web-chat/direct-line/wire.js";
import type { OpenPage } from "./open-page.js";
import { server } from "./page.js";

/** Why a message will not go by itself. Each has its words under `widget.failed`. */
export type SendFailure = "tooManyPhotos" | "tooFast" | "badPhoto" | "refused" | "old";

/** A message on its way. Its `id` stays the same on every try, so the bot gets it once. */
export interface OutgoingMessage {
  id: string;
  text: string;
  payload?: string;
  /** When and where it was written. */
  at: number;
  page: OpenPage;
  photoCount: number;
  failure?: SendFailure;
}

/** The server answered, and said no. */
export class ServerRefusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

export const isExpiry = (error: unknown): boolean => error instanceof ServerRefusal && error.code === "TokenExpired";

const BASE = "/v3/directline";
const TIMEOUT_MS = 20_000;
const UPLOAD_TIMEOUT_MS = 90_000;
/** The server sends an empty frame every 25 s. */
const LONGEST_SILENCE_MS = 60_000;

async function call(method: string, path: string, token?: string, body?: Blob | FormData): Promise<Response> {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), body instanceof FormData ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
  const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(server + path, { method, headers, body, signal: giveUp.signal });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new ServerRefusal(response.status, error?.message ?? response.statusText, error?.code);
}

export async function generateToken(signIn?: string): Promise<TokenGrant> {
  return (await call("POST", `${BASE}/tokens/generate`, signIn)).json();
}

/**
 * Starts the conversation or comes back to it. Either way the token is renewed. One that `hasBegun` and that the server
 * takes for new was erased meanwhile, and rejects as an expired one does.
 */
export async function join(
  { conversationId, token }: TokenGrant,
  watermark: string,
  hasBegun: boolean,
): Promise<Required<TokenGrant>> {
  const response = watermark
    ? await call("GET", `${BASE}/conversations/${conversationId}?watermark=${watermark}`, token)
    : await call("POST", `${BASE}/conversations`, token);
  if (hasBegun && response.status === 201) throw new ServerRefusal(403, "The conversation is gone.", "TokenExpired");
  return response.json();
}

export async function post(
  { conversationId, token }: TokenGrant,
  { id, text, payload, page }: OutgoingMessage,
  photos: Blob[],
): Promise<PostReceipt> {
  const channelData = { clientActivityID: id, page };
  const activity = { type: "message", text, value: payload && { payload }, channelData };
  const json = new Blob([JSON.stringify(activity)], { type: "application/json" });
  const path = `${BASE}/conversations/${conversationId}`;
  if (photos.length === 0) return (await call("POST", `${path}/activities`, token, json)).json();
  const form = new FormData();
  form.append("activity", json);
  for (const photo of photos) form.append("file", photo);
  return (await call("POST", `${path}/upload`, token, form)).json();
}

export async function fetchPhoto({ token }: TokenGrant, path: string): Promise<Blob> {
  return (await call("GET", path, token)).blob();
}

export interface StreamListener {
  opened(): void;
  received(set: ActivitySet): void;
}

/** Listens until the socket closes, falls silent or is aborted. */
export function listen(streamUrl: string, listener: StreamListener, signal: AbortSignal): Promise<void> {
  // Built from the script's own address, which is right even behind a proxy that the server was not told of.
  const socket = new WebSocket(server.replace(/^http/, "ws") + streamUrl.slice(streamUrl.indexOf(BASE)));
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(silence);
      socket.onmessage = null;
      socket.close();
      resolve();
    };
    let silence = setTimeout(end, TIMEOUT_MS);
    const heard = (): void => {
      clearTimeout(silence);
      silence = setTimeout(end, LONGEST_SILENCE_MS);
    };
    signal.addEventListener("abort", end);
    socket.onclose = end;
    socket.onopen = () => {
      heard();
      listener.opened();
    };
    socket.onmessage = ({ data }) => {
      heard();
      if (data) listener.received(JSON.parse(data));
    };
  });
}

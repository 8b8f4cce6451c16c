import type { SignedIn } from "../../../src/staff/wire.js";
import { Signal } from "./signal.js";
import { t } from "./strings.js";

export type Query = Record<string, string | number | undefined>;

const PATIENCE_MS = 20_000;
const RETRY_PAUSES_MS = [300, 1200];
const PROXY_FAILURES = [502, 503, 504];

/** Undefined until the server has said, and null when nobody is signed in. */
export const session = new Signal<SignedIn | null | undefined>(undefined);

export const isOwner = (): boolean => session.value?.member.role === "owner";

export class ApiError extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}

export const hasCode = (error: unknown, code: string): boolean => error instanceof ApiError && error.code === code;

/** `randomUUID` is missing from a page served over plain HTTP. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** A failure in the reader's language. `own` has a page's words for the codes of its own `Denial`s. */
export function explain(error: unknown, own: Record<string, string> = {}): string {
  const words: Record<string, string> = { ...t.errors, ...own };
  return words[error instanceof ApiError ? error.code : "other"] ?? t.errors.other;
}

/** Also what a download links to. */
export function apiUrl(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `/console/api/${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

const offline = (): never => {
  throw new ApiError("offline");
};

export async function call<Answer>(url: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(url, init).catch(offline);
  if (response.ok) return response.json().catch(offline);
  if (response.status === 401) session.set(null);
  const body = await response.json().catch(() => undefined);
  throw new ApiError(body?.error?.code ?? (PROXY_FAILURES.includes(response.status) ? "offline" : "other"));
}

/** A signal that gives a request up, since an answer that is lost may otherwise be waited for without end. */
export function inTime(): AbortSignal {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), PATIENCE_MS);
  return waiting.signal;
}

/** For a request that the server carries out only once, however often it is asked. It asks again if no answer comes. */
export async function postPatiently<Answer = unknown>(path: string, body: object): Promise<Answer> {
  for (const pauseMs of RETRY_PAUSES_MS) {
    try {
      return await post<Answer>(path, body, inTime());
    } catch (error) {
      if (!hasCode(error, "offline")) throw error;
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }
  return post(path, body, inTime());
}

const headersFor = (type: string): HeadersInit => ({ "content-type": type, "x-csrf-token": session.value?.csrf ?? "" });

export function post<Answer = unknown>(path: string, body: object = {}, signal?: AbortSignal): Promise<Answer> {
  return call(apiUrl(path), {
    signal,
    method: "POST",
    headers: headersFor("application/json"),
    body: JSON.stringify(body),
  });
}

export function postFile<Answer>(path: string, query: Query, body: Blob): Promise<Answer> {
  return call(apiUrl(path, query), { method: "POST", headers: headersFor("application/octet-stream"), body });
}

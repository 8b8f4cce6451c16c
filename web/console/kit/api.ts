import type { SignedIn } from "../../../src/staff/wire.js";
import { Signal } from "./signal.js";
import { t } from "./strings.js";

export type Query = Record<string, string | number | undefined>;

/** Undefined until the server has said, and null when nobody is signed in. */
export const session = new Signal<SignedIn | null | undefined>(undefined);

export const isOwner = (): boolean => session.value?.member.role === "owner";

export class ApiError extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}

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

export async function call<Answer>(url: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(url, init).catch(() => {
    throw new ApiError("offline");
  });
  if (response.ok) return response.json();
  if (response.status === 401) session.set(null);
  const body = await response.json().catch(() => undefined);
  throw new ApiError(body?.error?.code ?? "other");
}

export function post<Answer = unknown>(path: string, body: object = {}): Promise<Answer> {
  return call(apiUrl(path), {
    method: "POST",
    headers: { "content-type": "application/json", "x-csrf-token": session.value?.csrf ?? "" },
    body: JSON.stringify(body),
  });
}

import { type Fault, UpstreamError } from "../../resilience/upstream-error.js";
import type { PhotoFile } from "../images/photo-store.js";

/** What a platform's error codes mean, and what to do about each. */
export type ErrorTable = [codes: number[], fault: Fault, advice: string][];

/** The platform's own message may quote the request, so only its code is kept. An unknown code is tried again. */
export function platformFailure(platform: string, code: number, table: ErrorTable): UpstreamError {
  const [, fault = "unavailable", advice = ""] = table.find(([codes]) => codes.includes(code)) ?? [];
  return new UpstreamError(fault, `${platform} answered error ${code}. ${advice}`.trim());
}

/** A call's method, headers and body. It is a POST when there is something to `post`, and a form keeps its own type. */
export function platformRequest(
  post: object | undefined,
  headers: Record<string, string>,
  signal: AbortSignal,
): RequestInit {
  if (post instanceof FormData) return { method: "POST", headers, body: post, signal };
  const json = { ...headers, "content-type": "application/json" };
  return { method: post ? "POST" : "GET", headers: json, body: JSON.stringify(post), signal };
}

export function formWith(name: string, { type, bytes }: PhotoFile, fields: Record<string, string> = {}): FormData {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.append(field, value);
  form.append(name, new Blob([new Uint8Array(bytes)], { type }), type.replace("/", "."));
  return form;
}

/** Gives the body whatever the status, since platforms put their real error there. It is undefined unless JSON. */
export async function callPlatform(
  base: string,
  path: string,
  request: RequestInit,
): Promise<{ response: Response; body: unknown }> {
  // Following a redirect could hand the credentials to another host.
  const response = await fetch(base.replace(/\/+$/, "") + path, { ...request, redirect: "manual" }).catch((cause) => {
    throw new UpstreamError("unavailable", "It could not be reached.", { cause });
  });
  return { response, body: await response.json().catch(() => undefined) };
}

/** For an answer that is neither a success nor one of the platform's errors. It comes from a proxy, so it may pass. */
export function unreadableAnswer(response: Response): UpstreamError {
  if (response.status === 429 || response.status >= 500) return UpstreamError.of(response);
  return new UpstreamError("unavailable", `It answered HTTP ${response.status} with an unexpected body.`);
}

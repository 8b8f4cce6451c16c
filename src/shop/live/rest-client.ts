import { z } from "zod";
import { type CallLimits, Guard } from "../../resilience/guard.js";
import { UpstreamError } from "../../resilience/upstream-error.js";

export type Query = Record<string, string | number | undefined>;

export interface RestRequest {
  method?: "GET" | "POST" | "PUT";
  path: string;
  query?: Query;
  body?: unknown;
  /** A status that answers the question, such as 404 for a lookup, and so is read like a success. */
  tolerates?: number;
}

export interface RestResponse<Body> {
  body: Body;
  headers: Headers;
}

/** Vendors write an absent text as null, as an empty string or not at all. */
export const looseText = z
  .string()
  .nullish()
  .transform((text) => text?.trim().normalize() ?? "");

const CALLS_AT_ONCE = 8;

/** A vendor's JSON API, behind one guard. */
export class RestClient {
  readonly guard = new Guard({ concurrency: CALLS_AT_ONCE, retries: 2 });
  readonly #base: string;

  constructor(
    site: string,
    prefix: string,
    private readonly headers: Record<string, string>,
  ) {
    this.#base = site.replace(/\/+$/, "") + prefix;
  }

  /** Rejects with an `UpstreamError`, which never quotes the request or the answer. */
  async send<Body>(request: RestRequest, schema: z.ZodType<Body>, bounds: CallLimits): Promise<RestResponse<Body>> {
    const { body, headers } = await this.guard.run(bounds, (signal) => this.#fetch(request, signal));
    // Checked outside the guard, so that one odd order cannot open the breaker for all.
    const parsed = schema.safeParse(body);
    if (parsed.success) return { body: parsed.data, headers };
    const field = parsed.error.issues[0]?.path.join(".") || "body";
    throw new UpstreamError("unavailable", `Its answer has an unexpected ${field}.`);
  }

  async #fetch(request: RestRequest, signal: AbortSignal): Promise<RestResponse<unknown>> {
    const { method, path, query = {}, body, tolerates } = request;
    const url = new URL(this.#base + path);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const response = await fetch(url, {
      method,
      headers: { ...this.headers, accept: "application/json", "content-type": "application/json" },
      body: JSON.stringify(body),
      // Following one could hand the credentials to another host.
      redirect: "manual",
      signal,
    }).catch((cause) => {
      throw new UpstreamError("unavailable", "It could not be reached.", { cause });
    });
    if (!response.ok && response.status !== tolerates) {
      await response.body?.cancel();
      throw UpstreamError.of(response);
    }
    const answer = await response.json().catch(() => {
      if (response.ok) throw new UpstreamError("unavailable", "Its answer is not JSON.");
    });
    return { body: answer, headers: response.headers };
  }
}

export type Fault =
  /** A 5xx, a broken connection, or an answer that makes no sense. */
  | "unavailable"
  | "throttled"
  | "timeout"
  /** A bad key or an empty balance: every call fails until a person acts. */
  | "denied"
  /** This one request is wrong, and the upstream is well. */
  | "rejected"
  /** Not sent, because the breaker is open. */
  | "open"
  /** Not sent, because the guard's limits had no room for it in time. */
  | "busy";

interface Details {
  status?: number;
  retryAfterMs?: number;
  cause?: unknown;
}

/** Why a call to an upstream failed. Throw one inside `Guard.run` to tell the guard what to do about it. */
export class UpstreamError extends Error {
  override readonly name = "UpstreamError";
  readonly status?: number;
  readonly retryAfterMs?: number;

  constructor(
    readonly fault: Fault,
    message: string,
    { status, retryAfterMs, cause }: Details = {},
  ) {
    super(message, { cause });
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }

  /** For a response that is not a success: `if (!response.ok) throw UpstreamError.of(response)`. */
  static of({ status, headers }: { status: number; headers?: Pick<Headers, "get"> }): UpstreamError {
    const retryAfterMs = headers && retryAfterOf(headers);
    return new UpstreamError(faultOf(status), `It answered HTTP ${status}.`, { status, retryAfterMs });
  }

  /** Sending the same request again cannot help. */
  get isPermanent(): boolean {
    return this.fault === "denied" || this.fault === "rejected";
  }

  /** A write that failed this way may still have been carried out. */
  get mayHaveRun(): boolean {
    return this.fault === "unavailable" || this.fault === "timeout";
  }
}

function faultOf(status: number): Fault {
  if (status === 429) return "throttled";
  if (status === 401 || status === 402) return "denied";
  return status >= 500 || status === 408 ? "unavailable" : "rejected";
}

/** `Retry-After` is seconds or a date. OpenAI and Azure add the finer `retry-after-ms`. */
function retryAfterOf(headers: Pick<Headers, "get">): number | undefined {
  const after = headers.get("retry-after") || undefined;
  const readings = [
    Number(headers.get("retry-after-ms") || undefined),
    Number(after) * 1000,
    Date.parse(after ?? "") - Date.now(),
  ];
  const ms = readings.find(Number.isFinite);
  return ms === undefined ? undefined : Math.max(ms, 0);
}

import type { Problem } from "../domain/health.js";
import { MINUTE_MS } from "../domain/time.js";
import { UpstreamError } from "../resilience/upstream-error.js";

/** Fewer may be no more than a customer who has blocked the shop, or a passing fault. */
const LEAST_FAILURES = 3;
/** Longer than the longest pause between a reply's tries. */
const REMEMBERED_MS = 15 * MINUTE_MS;

interface Run {
  /** The conversations whose replies were refused for good. */
  refused: Set<string>;
  failures: number;
  denial?: UpstreamError;
  last?: UpstreamError;
  at: number;
}

/** Judges each channel by how its sends have ended since the last one that got through. */
export class ChannelHealth {
  readonly #runs = new Map<string, Run>();

  delivered(channel: string): void {
    this.#runs.delete(channel);
  }

  failed(channel: string, conversation: string, error: unknown): void {
    const run = this.#runOf(channel) ?? { refused: new Set(), failures: 0, at: 0 };
    const failure = error instanceof UpstreamError ? error : undefined;
    if (failure?.fault === "denied") run.denial = failure;
    if (failure?.fault !== "rejected") run.failures += 1;
    else if (run.refused.size < LEAST_FAILURES) run.refused.add(conversation);
    this.#runs.set(channel, { ...run, last: failure?.fault === "open" ? run.last : failure, at: Date.now() });
  }

  get problems(): Problem[] {
    return [...this.#runs.keys()].flatMap((subject): Problem[] => {
      const run = this.#runOf(subject);
      if (!run) return [];
      const seen = { level: "degraded", subject, detail: (run.denial ?? run.last)?.message } as const;
      if (run.denial || run.refused.size >= LEAST_FAILURES) return [{ kind: "channel-refusing", ...seen }];
      return run.failures >= LEAST_FAILURES ? [{ kind: "channel-failing", ...seen }] : [];
    });
  }

  /** A refused token does not mend with time, so it is never forgotten. */
  #runOf(channel: string): Run | undefined {
    const run = this.#runs.get(channel);
    return run && (run.denial || Date.now() - run.at < REMEMBERED_MS) ? run : undefined;
  }
}

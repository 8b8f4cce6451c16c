import type { Log } from "../telemetry/log.js";
import type { Outage } from "./ports.js";

const ROUND_MS = 1000;
/** A store at its very limit may take a small write and still refuse a turn. */
const ROOM_TO_RESUME = "x".repeat(256_000);

/** Knows whether a store that answers also takes writes. It probes each second, so it needs no customer to recover. */
export class WriteWatch {
  outage?: Outage;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly outageOf: (error: unknown) => Outage | undefined,
    private readonly log?: Log,
  ) {}

  failed(error: unknown): void {
    const outage = this.outageOf(error);
    if (!outage) return;
    if (!this.outage) this.log?.error(outage, "the store refuses writes, so customers get emergency replies");
    this.outage = outage;
  }

  /** `probe` goes through the motions of writing its filler, and keeps nothing. */
  start(probe: (filler: string) => Promise<unknown>): void {
    const round = async (): Promise<void> => {
      const { outage } = this;
      await probe(outage ? ROOM_TO_RESUME : "");
      if (!outage || this.outage !== outage) return;
      this.outage = undefined;
      this.log?.info("the store takes writes again");
    };
    // The store itself tells of a refusal, the probe's too.
    this.#timer = setInterval(() => round().catch(() => undefined), ROUND_MS).unref();
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}

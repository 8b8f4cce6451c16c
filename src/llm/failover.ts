import { MINUTE_MS } from "../domain/time.js";
import { Guard } from "../resilience/guard.js";
import type { ServiceLevel } from "../resilience/service-level.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { ProviderSettings } from "../settings/providers.js";
import type { CounterStore } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { DailyBudget } from "./budget.js";
import { cutOffAdvice } from "./failure.js";
import type { CallOptions, Completion, LanguageModel, Prompt } from "./model.js";
import { Provider } from "./provider.js";
import type { Usage } from "./usage.js";

export interface FailoverParts {
  providers: ProviderSettings[];
  usage: Usage;
  budget: DailyBudget;
  level: ServiceLevel;
  counters: CounterStore;
  log: Log;
  slowMs: number;
  /** The pause between probes of a provider that is down. */
  openMs?: number;
}

export interface GuardedProvider {
  name: string;
  provider: Provider;
  guard: Guard;
  /** What last went wrong, in words for the operator. */
  trouble?: string;
  /** For each model, the calls in a row that were answered and of no use. The breaker takes those for good health. */
  wasted: Map<string | undefined, number>;
}

/** However many providers hang, a customer waits for no more than this many. */
const MOST_WAITS = 2;
/** These come of the prompt, so the next provider would only be paid to do the same. */
const FINAL_REASONS = ["refused", "truncated"];
const WASTED_REASONS = ["rejected", "malformed", ...FINAL_REASONS];

function lineOf(settings: ProviderSettings, { usage, counters, slowMs, openMs }: FailoverParts): GuardedProvider {
  const { name, concurrency, requestsPerMinute: calls } = settings;
  const provider = new Provider(settings, usage);
  const rate = calls ? { calls, perMs: MINUTE_MS, shared: { counters, key: `rate:model:${name}` } } : undefined;
  const guard = new Guard({ concurrency, rate, retries: 1, slowMs, openMs, probe: (signal) => provider.probe(signal) });
  return { name, provider, guard, wasted: new Map() };
}

/** The providers as one model: each is tried in order, behind its own guard. */
export class Failover implements LanguageModel {
  readonly lines: GuardedProvider[];

  constructor(private readonly parts: FailoverParts) {
    this.lines = parts.providers.map((settings) => lineOf(settings, parts));
  }

  /** It follows the service level, so an operator's pin can stop all calls. No pin overrides the budget. */
  get isAvailable(): boolean {
    const { level, budget } = this.parts;
    if (budget.isSpent || ["fallback", "emergency"].includes(level.current)) return false;
    return this.lines.some(({ guard }) => guard.isClosed);
  }

  get seesPhotos(): boolean {
    return this.lines.some(({ provider }) => provider.settings.seesPhotos);
  }

  async complete<Output>(prompt: Prompt<Output>, options: CallOptions): Promise<Completion<Output>> {
    const wanted = options.provider?.toLowerCase() ?? this.lines[0]?.name;
    const inOrder = this.lines.toSorted((a, b) => Number(b.name === wanted) - Number(a.name === wanted));
    const hasImages = prompt.messages.some(({ images }) => images?.length);
    const mayTake = ({ guard, provider }: GuardedProvider): boolean =>
      guard.isClosed && (!hasImages || provider.settings.seesPhotos);
    const lines = this.isAvailable ? inOrder.filter(mayTake) : [];
    const endsAt = performance.now() + options.timeoutMs * MOST_WAITS;
    let reason = "unavailable";
    for (const line of lines) {
      const timeoutMs = Math.min(options.timeoutMs, endsAt - performance.now());
      // A provider that is given a scrap of time would be blamed for missing it.
      if (options.signal.aborted || timeoutMs < options.timeoutMs / 2) break;
      // A model's name means something only to the provider that it was chosen for.
      const model = line.name === wanted ? options.model : undefined;
      const completion = await this.#ask(line, prompt, { ...options, timeoutMs, model }, line === lines.at(-1));
      if (completion.kind !== "unusable") {
        line.wasted.delete(model);
        return completion;
      }
      reason = completion.reason;
      if (WASTED_REASONS.includes(reason)) line.wasted.set(model, (line.wasted.get(model) ?? 0) + 1);
      this.parts.log.warn({ caller: options.caller, provider: line.name, reason }, "the model gave no usable answer");
      if (FINAL_REASONS.includes(reason)) break;
    }
    return { kind: "unusable", reason };
  }

  close(): void {
    for (const { guard } of this.lines) guard.close();
  }

  async #ask<Output>(
    line: GuardedProvider,
    prompt: Prompt<Output>,
    options: CallOptions,
    isLast: boolean,
  ): Promise<Completion<Output>> {
    try {
      // While another provider can answer, going to it is quicker than a retry.
      const completion = await line.guard.run({ ...options, once: !isLast }, (signal) =>
        line.provider.complete(prompt, { ...options, signal }),
      );
      const isCutOff = completion.kind === "unusable" && completion.reason === "truncated";
      line.trouble = isCutOff ? cutOffAdvice(line.provider.settings) : undefined;
      return completion;
    } catch (error) {
      if (options.signal.aborted) return { kind: "unusable", reason: "timeout" };
      if (!(error instanceof UpstreamError)) {
        this.parts.log.error({ err: error, caller: options.caller }, "a prompt could not be sent");
        return { kind: "unusable", reason: "error" };
      }
      const isNews = error.fault !== "open" && error.message !== line.trouble;
      if (isNews) {
        line.trouble = error.message;
        this.parts.log.warn({ provider: line.name, status: error.status }, error.message);
      }
      return { kind: "unusable", reason: error.fault };
    }
  }
}

import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Trace } from "../domain/turn.js";

export type Sample = [labels: Record<string, string>, value: number];

interface Guarded {
  status: { isOpen: boolean; running: number; queued: number; tries: Record<string, number> };
}

const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 4, 6, 8, 12];

/** What Prometheus reads. Every name gets the prefix `tongdai_`. No label's value may come from a customer. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #guards = new Map<string, Guarded>();
  readonly #turns = new Counter(this.#named("turns_total", "Turns taken.", ["routed_by", "outcome", "level"]));
  readonly #tasks = new Counter(this.#named("tasks_total", "Tasks, by how they ended.", ["agent", "result"]));
  readonly #actions = new Counter(this.#named("actions_total", "Actions carried out or filed.", ["action"]));
  readonly #turnSeconds = new Histogram({
    ...this.#named("turn_seconds", "Time from a message to its reply.", ["routed_by"]),
    buckets: SECONDS,
  });
  readonly #taskSeconds = new Histogram({
    ...this.#named("task_seconds", "Time that a task took, its wait included.", ["agent"]),
    buckets: SECONDS,
  });

  constructor() {
    const ofGuards = (read: (status: Guarded["status"]) => number) => (): Sample[] =>
      [...this.#guards].map(([upstream, { status }]) => [{ upstream }, read(status)]);
    const isOpen = ofGuards((status) => Number(status.isOpen));
    const running = ofGuards((status) => status.running);
    const queued = ofGuards((status) => status.queued);
    this.gauge("upstream_breaker_open", "1 while an upstream is not being called.", ["upstream"], isOpen);
    this.gauge("upstream_running", "Calls under way.", ["upstream"], running);
    this.gauge("upstream_queued", "Calls that wait for a place.", ["upstream"], queued);
    this.counter("upstream_calls_total", "Tries, by how they ended.", ["upstream", "result"], () =>
      [...this.#guards].flatMap(([upstream, { status }]) =>
        Object.entries(status.tries).map(([result, count]): Sample => [{ upstream, result }, count]),
      ),
    );
    this.gauge("resident_memory_bytes", "The process's memory.", [], () => [[{}, process.memoryUsage.rss()]]);
  }

  get contentType(): string {
    return this.#registry.contentType;
  }

  render(): Promise<string> {
    return this.#registry.metrics();
  }

  countTurn({ routedBy, outcome, level, actions, tasks, ms }: Trace): void {
    this.#turns.inc({ routed_by: routedBy, outcome, level });
    this.#turnSeconds.observe({ routed_by: routedBy }, ms / 1000);
    for (const action of actions) this.#actions.inc({ action });
    for (const { agent = "none", result, ms } of tasks) {
      this.#tasks.inc({ agent, result });
      this.#taskSeconds.observe({ agent }, ms / 1000);
    }
  }

  /** Reports a guard's breaker, queue and calls. */
  watchGuard(upstream: string, guard: Guarded): void {
    this.#guards.set(upstream, guard);
  }

  /** A value that is read at each scrape, and so costs a turn nothing. */
  gauge(name: string, help: string, labels: string[], read: () => Sample[]): void {
    new Gauge(this.#readAtScrape(name, help, labels, read));
  }

  /** The same for a total that its owner keeps and that only rises, such as a cache's hits. */
  counter(name: string, help: string, labels: string[], read: () => Sample[]): void {
    new Counter(this.#readAtScrape(name, help, labels, read));
  }

  #readAtScrape(name: string, help: string, labels: string[], read: () => Sample[]) {
    return {
      ...this.#named(name, help, labels),
      collect(this: Counter | Gauge): void {
        this.reset();
        for (const [labelled, value] of read()) this.inc(labelled, value);
      },
    };
  }

  #named(name: string, help: string, labelNames: string[]) {
    return { name: `tongdai_${name}`, help, labelNames, registers: [this.#registry] };
  }
}

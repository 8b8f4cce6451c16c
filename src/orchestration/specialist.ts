import PQueue from "p-queue";
import type { AgentDefinition } from "../dialogs/agents.js";

/** Each step of priority is a head start of this long, so an old task overtakes any new one and nobody starves. */
const HEAD_START_MS = 500;
/** Health is judged on this many of the latest tasks, none older than the window, so an idle specialist is tried again. */
const RECENT = { count: 20, least: 5, windowMs: 30_000 };
const QUEUE_DEPTH = 1000;

export interface SpecialistStatus {
  name: string;
  running: number;
  queued: number;
  recentTasks: number;
  /** Of recent tasks, from 0 to 1. */
  successRate: number;
  timeoutRate: number;
  meanMs: number;
  isHealthy: boolean;
}

interface Run {
  at: number;
  ms: number;
  failure?: string;
}

/** A specialist's queue and its record. */
export class Specialist {
  readonly #queue: PQueue;
  readonly #runs: Run[] = [];

  constructor(readonly definition: AgentDefinition) {
    this.#queue = new PQueue({ concurrency: definition.concurrency });
  }

  get isFull(): boolean {
    return this.#queue.pending >= this.definition.concurrency;
  }

  get isOverloaded(): boolean {
    return this.#queue.size >= QUEUE_DEPTH;
  }

  get isHealthy(): boolean {
    if (!this.#runs.some(({ failure }) => failure)) return true;
    const runs = this.#recent();
    return runs.length < RECENT.least || runs.filter(({ failure }) => failure).length * 2 < runs.length;
  }

  get status(): SpecialistStatus {
    const runs = this.#recent();
    const share = (test: (run: Run) => unknown): number => runs.filter(test).length / (runs.length || 1);
    return {
      name: this.definition.name,
      running: this.#queue.pending,
      queued: this.#queue.size,
      recentTasks: runs.length,
      successRate: 1 - share(({ failure }) => failure),
      timeoutRate: share(({ failure }) => failure === "timeout"),
      meanMs: runs.reduce((total, { ms }) => total + ms, 0) / (runs.length || 1),
      isHealthy: this.isHealthy,
    };
  }

  /** An abort takes the work off the queue, or frees its place if it has begun. */
  enqueue<Result>(work: () => Promise<Result>, priority: number, signal: AbortSignal): Promise<Result> {
    return this.#queue.add(work, { priority: priority * HEAD_START_MS - performance.now(), signal });
  }

  record(ms: number, failure?: string): void {
    if (this.#runs.push({ at: Date.now(), ms, failure }) > RECENT.count) this.#runs.shift();
  }

  #recent(): Run[] {
    const since = Date.now() - RECENT.windowMs;
    return this.#runs.filter(({ at }) => at > since);
  }
}

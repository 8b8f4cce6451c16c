import { once } from "node:events";
import { Worker } from "node:worker_threads";
import PQueue from "p-queue";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Example } from "../../dialogs/examples.js";
import { MINUTE_MS } from "../../domain/time.js";
import { packagePath } from "../../settings/paths.js";
import { inSlices } from "../../shop/slices.js";
import { Classifier } from "../classifier/model.js";
import type { FurtherCase } from "../classifier/refine.js";
import type { Models } from "../trained-models.js";
import { TrainingCases } from "./training-cases.js";

const THREAD = packagePath("dist/understanding/training/trainer-thread.js");
/** Reading the examples is half of the work, so the thread is kept while someone is likely to teach more. */
const IDLE_MS = 3 * MINUTE_MS;

/** Refines a classifier off the serving thread. */
export class Trainer {
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #closed = new AbortController();
  #thread?: Worker;
  #idle?: NodeJS.Timeout;

  constructor(
    readonly base: Models,
    private readonly dialogs: Dialogs,
    private readonly shopDir: string,
  ) {}

  /** Always starts from the base, so the same lessons give the same model on every instance, and none gives the base. */
  async refined(examples: Example[]): Promise<Models> {
    const { base } = this;
    if (examples.length === 0) return base;
    const maker = new TrainingCases(this.dialogs, base.tagger);
    const cases: FurtherCase[] = [];
    await inSlices(examples, (example) => cases.push(...maker.further(example, base.classifier)));
    return { ...base, untaught: base, classifier: await this.#queue.add(() => this.#train(cases)) };
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await this.#endThread();
  }

  async #train(cases: FurtherCase[]): Promise<Classifier> {
    const { signal } = this.#closed;
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    const workerData = { base: this.base.classifier.data, tagger: this.base.tagger.data, shopDir: this.shopDir };
    this.#thread ??= new Worker(THREAD, { execArgv: [], workerData });
    try {
      this.#thread.postMessage(cases);
      const [data] = await once(this.#thread, "message", { signal });
      this.#idle = setTimeout(() => this.#endThread(), IDLE_MS).unref();
      return new Classifier(data);
    } catch (error) {
      await this.#endThread();
      throw error;
    }
  }

  async #endThread(): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    clearTimeout(this.#idle);
    await thread?.terminate();
  }
}

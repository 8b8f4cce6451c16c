import { once } from "node:events";
import { Worker } from "node:worker_threads";
import PQueue from "p-queue";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Example } from "../../dialogs/examples.js";
import { packagePath } from "../../settings/paths.js";
import { inSlices } from "../../shop/slices.js";
import { Classifier } from "../classifier/model.js";
import type { FurtherCase } from "../classifier/refine.js";
import type { Models } from "../trained-models.js";
import { TrainingCases } from "./training-cases.js";

const THREAD = packagePath("dist/understanding/training/trainer-thread.js");

/** Refines a classifier off the serving thread. */
export class Trainer {
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #closed = new AbortController();

  constructor(
    readonly base: Models,
    private readonly dialogs: Dialogs,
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
    await this.#queue.onIdle();
  }

  async #train(cases: FurtherCase[]): Promise<Classifier> {
    const { signal } = this.#closed;
    signal.throwIfAborted();
    const { classifier, rehearsal } = this.base;
    const thread = new Worker(THREAD, { execArgv: [], workerData: { base: classifier.data, cases, rehearsal } });
    try {
      const [data] = await once(thread, "message", { signal });
      return new Classifier(data);
    } finally {
      await thread.terminate();
    }
  }
}

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import PQueue from "p-queue";
import { MINUTE_MS } from "../../domain/time.js";
import type { Reader } from "../../language/reader.js";
import { packagePath } from "../../settings/paths.js";
import { inSlices } from "../../shop/slices.js";
import { Classifier } from "./model.js";
import type { FurtherLesson } from "./refine.js";
import { furtherLessonOf, type Labelled } from "./trained.js";

const THREAD = packagePath("dist/routing/classifier/trainer-thread.js");
/** Reading the examples is half of the work, so the thread is kept while someone is likely to teach more. */
const IDLE_MS = 3 * MINUTE_MS;

/** Refines a classifier off the serving thread. */
export class Trainer {
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #closed = new AbortController();
  #thread?: Worker;
  #idle?: NodeJS.Timeout;

  constructor(
    readonly base: Classifier,
    private readonly shopDir: string,
  ) {}

  /** Always starts from the base, so the same lessons give the same model on every instance, and none gives the base. */
  async refined(examples: Labelled[], reader: Reader): Promise<Classifier> {
    if (examples.length === 0) return this.base;
    const lessons: FurtherLesson[] = [];
    await inSlices(examples.entries(), ([at, example]) =>
      lessons.push(furtherLessonOf(example, at, reader, this.base)),
    );
    return this.#queue.add(() => this.#train(lessons));
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await this.#endThread();
  }

  async #train(lessons: FurtherLesson[]): Promise<Classifier> {
    const { signal } = this.#closed;
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    this.#thread ??= new Worker(THREAD, { execArgv: [], workerData: { base: this.base.data, shopDir: this.shopDir } });
    try {
      this.#thread.postMessage(lessons);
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

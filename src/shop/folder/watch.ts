import { statSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../../domain/setup-error.js";
import type { CutRules } from "./cut-short.js";
import { LastGood, lastGoodIn } from "./last-good.js";

const POLL_MS = 1000;

export interface WatchOptions {
  /** A changed file cannot be read, so its last good data goes on serving. Called once for each change. */
  onProblem?(problems: string[], name: string): void;
  /** A change is now being served. */
  onReload?(name: string): void;
  /** A file was read, but something about it is worth a line in the log. */
  onWarning?(warning: string): void;
  /** Where copies of the last good files are kept. With none, a bad file stops the start. */
  dataDir?: string;
  pollMs?: number;
}

export interface WatchedSource<Value> {
  name: string;
  shopDir(): string;
  /** Changes whenever `load` could give something else. */
  stamp(): string;
  /** The files to read now. Throws if it cannot tell which. */
  locate(): string[];
  cut: CutRules;
  load(paths: string[], previous?: Value): Value | Promise<Value>;
}

export function stampOf(paths: string[]): string {
  const stamps = paths.map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return [path, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
  });
  return stamps.join("\n");
}

/** When a file was written. A clock that runs ahead must not make a file newer than it can be. */
export function writtenAtOf(path?: string): number {
  return path ? Math.min(statSync(path).mtimeMs, Date.now()) : 0;
}

/**
 * The last good reading of some files. It polls, because change events do not cross Docker mounts and network drives,
 * and it reads only what has stayed the same for a whole poll, because a half-copied file can look like a short one.
 */
export class WatchedFiles<Value> {
  value!: Value;
  #seen: string;
  #tried: string;
  #served?: string;
  #holds = 0;
  #timer?: NodeJS.Timeout;

  private constructor(
    private readonly source: WatchedSource<Value>,
    private readonly options: WatchOptions,
  ) {
    this.#seen = this.#stamp();
    this.#tried = this.#seen;
  }

  /** Rejects if the first reading fails and no good one was kept, since there is then nothing to serve. */
  static async open<Value>(source: WatchedSource<Value>, options: WatchOptions): Promise<WatchedFiles<Value>> {
    const watched = new WatchedFiles(source, options);
    try {
      watched.value = await watched.#read();
      watched.#served = watched.#tried;
    } catch (error) {
      watched.value = await watched.#readLastGood(error);
    }
    watched.#schedule();
    return watched;
  }

  /** For a change that is known to be whole and meant: it is read at once, and not judged by what was served before. */
  async reload(): Promise<void> {
    this.#seen = this.#stamp();
    if (this.#seen !== this.#served) await this.#serve(this.#seen);
  }

  /** Takes no notice of changes until the function that it gives is called. */
  hold(): () => void {
    this.#holds += 1;
    return () => {
      this.#holds -= 1;
    };
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  get #lastGood(): LastGood | undefined {
    const [{ dataDir }, shopDir] = [this.options, this.source.shopDir()];
    return dataDir ? new LastGood(join(lastGoodIn(dataDir, shopDir), this.source.name), shopDir) : undefined;
  }

  /** A file that cannot even be looked at counts as a change, and `load` then says what is wrong. */
  #stamp(): string {
    try {
      return this.source.stamp();
    } catch (error) {
      return String(error);
    }
  }

  #schedule(): void {
    const poll = async (): Promise<void> => {
      if (this.#holds === 0) await this.#poll();
      if (this.#timer) this.#schedule();
    };
    this.#timer = setTimeout(poll, this.options.pollMs ?? POLL_MS).unref();
  }

  async #poll(): Promise<void> {
    const stamp = this.#stamp();
    const isSettled = stamp === this.#seen;
    this.#seen = stamp;
    if (isSettled && stamp !== this.#tried) await this.#serve(stamp, this.value);
  }

  async #serve(stamp: string, previous?: Value): Promise<void> {
    this.#tried = stamp;
    const isCurrent = (): boolean => this.#timer !== undefined && this.#stamp() === stamp;
    try {
      const value = await this.#read(previous);
      if (!isCurrent()) return;
      this.value = value;
      this.#served = stamp;
      this.options.onReload?.(this.source.name);
    } catch (error) {
      if (isCurrent()) this.#report(error);
    }
  }

  async #read(previous?: Value): Promise<Value> {
    const { source, options } = this;
    const lastGood = this.#lastGood;
    const paths = source.locate();
    await lastGood?.refuseIfCut(paths, source.cut);
    const value = await source.load(paths, previous);
    await lastGood
      ?.keep(paths, () => this.#stamp() === this.#tried)
      .catch((error) => options.onWarning?.(`No copy of ${source.name} could be kept: ${error}`));
    return value;
  }

  async #readLastGood(error: unknown): Promise<Value> {
    const paths = this.#lastGood?.paths;
    if (!paths?.length) throw error;
    try {
      const value = await this.source.load(paths);
      this.#report(error);
      return value;
    } catch {
      throw error;
    }
  }

  #report(error: unknown): void {
    const { name } = this.source;
    this.options.onProblem?.(error instanceof SetupError ? error.problems : [`${name}: ${error}`], name);
  }
}

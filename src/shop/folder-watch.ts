import { statSync } from "node:fs";
import { SetupError } from "../domain/setup-error.js";

const POLL_MS = 1000;

export interface WatchOptions {
  /** A changed file cannot be read, so its last good data goes on serving. Called once for each change. */
  onProblem?(problems: string[], name: string): void;
  /** A change is now being served. */
  onReload?(name: string): void;
  pollMs?: number;
}

export interface Source<Value> {
  name: string;
  /** Changes whenever `load` could give something else. */
  stamp(): string;
  load(previous?: Value): Value | Promise<Value>;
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
export class Watched<Value> {
  #seen: string;
  #timer?: NodeJS.Timeout;

  private constructor(
    public value: Value,
    private tried: string,
    private readonly source: Source<Value>,
    private readonly options: WatchOptions,
  ) {
    this.#seen = tried;
    this.#schedule();
  }

  /** Rejects if the first reading fails, since there is then nothing to serve. */
  static async open<Value>(source: Source<Value>, options: WatchOptions): Promise<Watched<Value>> {
    const stamp = Watched.#stamp(source);
    return new Watched(await source.load(), stamp, source, options);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** A file that cannot even be looked at counts as a change, and `load` then says what is wrong. */
  static #stamp(source: Source<unknown>): string {
    try {
      return source.stamp();
    } catch (error) {
      return String(error);
    }
  }

  #schedule(): void {
    const poll = async (): Promise<void> => {
      await this.#poll();
      if (this.#timer) this.#schedule();
    };
    this.#timer = setTimeout(poll, this.options.pollMs ?? POLL_MS).unref();
  }

  async #poll(): Promise<void> {
    const { source, options } = this;
    const stamp = Watched.#stamp(source);
    const isSettled = stamp === this.#seen;
    this.#seen = stamp;
    if (!isSettled || stamp === this.tried) return;
    this.tried = stamp;
    const isCurrent = (): boolean => this.#timer !== undefined && Watched.#stamp(source) === stamp;
    try {
      const value = await source.load(this.value);
      if (!isCurrent()) return;
      this.value = value;
      options.onReload?.(source.name);
    } catch (error) {
      const problems = error instanceof SetupError ? error.problems : [`${source.name}: ${error}`];
      if (isCurrent()) options.onProblem?.(problems, source.name);
    }
  }
}

import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import type { Log } from "../telemetry/log.js";

const SPARES = 16;
/** Room for the longest message. JSON ignores the spaces that are left after it. */
const BLANK = Buffer.alloc(8192, " ");
const SPARE = ".spare";
const HELD = ".json";

function parsed(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return undefined;
  }
}

/**
 * Work that must outlive the process when the store cannot be counted on: a file for each piece, in `DATA_DIR`. Some
 * files are made ahead and overwritten, which takes no new room on a disk that has filled up. Nothing here throws.
 */
export class Spool<Work> {
  readonly #folder: string;

  constructor(
    dataDir: string,
    name: string,
    private readonly schema: z.ZodType<Work>,
    private readonly log: Log,
  ) {
    this.#folder = join(dataDir, "spool", name);
    this.#safely(() => {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      for (let count = this.#paths(SPARE).length; count < SPARES; count++) writeFileSync(this.#newPath(SPARE), BLANK);
    });
  }

  /** What an earlier process left, oldest first, each with what lets it go. */
  leftOver(): { work: Work; release(): void }[] {
    return (this.#safely(() => this.#paths(HELD)) ?? []).flatMap((path) => {
      const { success, data } = this.schema.safeParse(parsed(path));
      if (!success) this.#release(path);
      return success ? { work: data, release: () => this.#release(path) } : [];
    });
  }

  /** Gives what lets the work go, once it is done. */
  hold(work: Work): () => void {
    const path = this.#newPath(HELD);
    this.#safely(() => {
      const [spare] = this.#paths(SPARE);
      if (spare) renameSync(spare, path);
      writeFileSync(path, JSON.stringify(work), { flag: spare ? "r+" : "w" });
    });
    return () => this.#release(path);
  }

  #release(path: string): void {
    this.#safely(() => {
      const isSpare = statSync(path, { throwIfNoEntry: false })?.size === BLANK.length;
      try {
        if (!isSpare || this.#paths(SPARE).length >= SPARES) return;
        writeFileSync(path, BLANK, { flag: "r+" });
        renameSync(path, this.#newPath(SPARE));
      } finally {
        rmSync(path, { force: true });
      }
    });
  }

  #newPath(ending: string): string {
    return join(this.#folder, `${Date.now()}-${randomUUID()}${ending}`);
  }

  #paths(ending: string): string[] {
    const names = readdirSync(this.#folder).filter((name) => name.endsWith(ending));
    return names.sort().map((name) => join(this.#folder, name));
  }

  #safely<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.log.error({ err: error }, "DATA_DIR/spool cannot be used, so work that waits would not outlive a crash");
      return undefined;
    }
  }
}

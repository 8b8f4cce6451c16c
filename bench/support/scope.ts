import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ShopSize, writeLargeShop } from "../large-shop.js";
import type { Options } from "./options.js";

/** What a part is given: the run's options, and the undoing of whatever it starts, however it ends. */
export class Scope {
  readonly #undo: (() => unknown)[] = [];

  constructor(readonly options: Options) {}

  defer(undo: () => unknown): void {
    this.#undo.push(undo);
  }

  folder(): string {
    const dir = mkdtempSync(join(tmpdir(), "tongdai-bench-"));
    this.defer(() => rmSync(dir, { recursive: true, force: true }));
    return dir;
  }

  shop(size: ShopSize): string {
    const dir = this.folder();
    writeLargeShop(dir, size);
    return dir;
  }

  async close(): Promise<void> {
    for (const undo of this.#undo.splice(0).reverse()) await undo();
  }
}

import { z } from "zod";
import { MINUTE_MS } from "../../domain/time.js";
import { readValue } from "../../store/parse.js";
import type { Store } from "../../store/ports.js";
import { lessonSchema, missSchema } from "../../store/teaching.js";

const PREFIX = "teaching:bin:";
const KEPT_MS = MINUTE_MS;

const binnedSchema = z.object({ lessons: z.array(lessonSchema).optional(), misses: z.array(missSchema).optional() });
type Binned = z.infer<typeof binnedSchema>;

/** What staff have just removed, kept for a minute under an id of their page's so that a slip can be undone. */
export class Bin {
  constructor(private readonly store: Pick<Store, "values" | "directory">) {}

  /** A request that is repeated finds nothing left to remove, and must not empty what its first try put here. */
  async put(id: string | undefined, binned: Binned): Promise<void> {
    if (id) await this.store.values.setIfAbsent(PREFIX + id, JSON.stringify(binned), KEPT_MS);
  }

  get(id: string): Promise<Binned | undefined> {
    return readValue(this.store.values, PREFIX + id, binnedSchema);
  }

  /** After an erasure, nothing may bring the customer's words back. */
  async empty(): Promise<void> {
    for (const key of await this.store.directory.valueKeys([PREFIX])) await this.store.values.delete(key);
  }
}

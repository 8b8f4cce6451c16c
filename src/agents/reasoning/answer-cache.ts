import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { MINUTE_MS } from "../../domain/time.js";

/** What a model made of a general question. It is keyed by all that the model was shown, so a changed price or page is a new question. */
export class AnswerCache {
  readonly use = { fresh: 0, stale: 0, missed: 0 };
  readonly #answers = new LRUCache<string, object>({
    max: 5000,
    ttl: 30 * MINUTE_MS,
    ttlResolution: 0,
    perf: { now: () => Date.now() },
    noDeleteOnStaleGet: true,
  });

  /** A fresh answer, else what `ask` gives, else a stale one. Only what `ask` calls general is kept for others. */
  async through<Value extends object>(
    shown: string[],
    ask: () => Promise<{ value: Value; isGeneral: boolean } | undefined>,
  ): Promise<Value | undefined> {
    const key = createHash("sha256").update(shown.join("\n").toLowerCase()).digest("base64");
    const fresh = this.#answers.get(key);
    this.use[fresh ? "fresh" : "missed"] += 1;
    if (fresh) return fresh as Value;
    const asked = await ask();
    if (asked?.isGeneral) this.#answers.set(key, asked.value);
    const stale = asked ? undefined : this.#answers.get(key, { allowStale: true });
    if (stale) this.use.stale += 1;
    return asked?.value ?? (stale as Value | undefined);
  }
}

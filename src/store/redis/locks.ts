import type { Redis } from "ioredis";
import { Mutex } from "redis-semaphore";
import { LocalLocks } from "../local-locks.js";
import type { Locks } from "../ports.js";
import { keyOf } from "./connection.js";

/** A dead instance's lock is free again after `lockTimeout`. */
const TIMING = { lockTimeout: 3000, refreshInterval: 750, retryInterval: 20, acquireTimeout: Infinity };

class PatientMutex extends Mutex {
  /** The library renews from a timer, where a rejection would end the process. The next renewal may succeed. */
  protected override _refresh(): Promise<boolean> {
    return super._refresh().catch(() => true);
  }
}

/** Locks across instances. Waiters on one instance queue there, in order, so only the first of them asks Redis. */
export class RedisLocks implements Locks {
  readonly #local = new LocalLocks();

  constructor(private readonly redis: Redis) {}

  hold<Result>(key: string, signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    return this.#local.hold(key, signal, async () => {
      // Work that has lost its lock goes on: a commit is checked against the version that it read.
      const mutex = new PatientMutex(this.redis, keyOf(key), { ...TIMING, onLockLost: () => undefined });
      await mutex.acquire(signal).catch((error) => Promise.reject(signal.reason ?? error));
      try {
        return await work();
      } finally {
        // Nobody need wait for this, and a lock that cannot be released runs out.
        mutex.release().catch(() => undefined);
      }
    });
  }
}

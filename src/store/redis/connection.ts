import { Redis } from "ioredis";
import { SetupError } from "../../domain/setup-error.js";

const RECONNECT_EVERY_MS = 250;
/** A Redis that says nothing for this long while commands wait counts as lost. */
const SILENCE_MS = 2500;

/** Keys carry the product's name, so that a Redis can be shared with other programs. */
export const keyOf = (...parts: string[]): string => `tongdai:${parts.join(":")}`;

/** A connection on which commands fail at once while Redis is away, and are never sent twice. It reconnects for ever. */
export async function connect(url: string, onRefusal?: (error: Error) => void): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    retryStrategy: () => RECONNECT_EVERY_MS,
    reconnectOnError(error) {
      // Only this hook hears of every command that Redis refuses.
      onRefusal?.(error);
      // After a failover the old primary is a replica, and the same name leads to the new one.
      return error.message.startsWith("READONLY");
    },
  });
  let reason = "no answer";
  redis.on("error", (error: NodeJS.ErrnoException) => {
    reason = error.code ?? error.message;
  });
  try {
    await redis.connect();
    return redis;
  } catch {
    redis.disconnect();
    // The rest of the address may hold a password.
    throw new SetupError([
      `REDIS_URL: Redis at ${new URL(url).host} cannot be used (${reason}); start it, or correct the address.`,
    ]);
  }
}

export type RedisScript<Result> = (keys: string[], ...values: (string | number)[]) => Promise<Result>;

/** Lua that Redis runs as one step. The client sends its text once a connection. */
export function script<Result>(redis: Redis, name: string, lua: string): RedisScript<Result> {
  redis.defineCommand(name, { lua });
  const run = Reflect.get(redis, name) as (...values: (string | number)[]) => Promise<Result>;
  return (keys, ...values) => run.call(redis, keys.length, ...keys, ...values);
}

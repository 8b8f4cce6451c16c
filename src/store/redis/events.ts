import type { Redis } from "ioredis";
import { LocalEvents } from "../local-events.js";
import type { Events } from "../ports.js";
import { keyOf } from "./connection.js";

/** Redis's channels ignore the database number, and two shops may differ in nothing else. */
export const redisChannelOf = ({ options }: Redis, topic: string): string => keyOf("events", String(options.db), topic);

/**
 * Events across instances. Each instance hears every topic, through one subscription that the client renews when it
 * reconnects. What is published while it is away is lost.
 */
export async function redisEvents(publisher: Redis, subscriber: Redis): Promise<Events> {
  const local = new LocalEvents();
  const prefix = redisChannelOf(publisher, "");
  subscriber.on("pmessage", (_, channel, news) => void local.publish(channel.slice(prefix.length), news));
  await subscriber.psubscribe(`${prefix}*`);
  return {
    publish: async (topic, news) => void (await publisher.publish(prefix + topic, news)),
    subscribe: (topic, listener) => local.subscribe(topic, listener),
  };
}

import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { z } from "zod";
import type { App } from "../../src/app.js";
import { openLine } from "../../src/channels/channel.js";
import type { Delivery } from "../../src/jobs/senders.js";
import { until } from "./until.js";

export const CONVERSATION = "test:conversation";

/** A customer on a push channel. `beforeSend` may throw or wait, as a channel in trouble would. */
export function pushCustomer({ switchboard }: App, beforeSend: (delivery: Delivery) => unknown = () => undefined) {
  const delivered: Delivery[] = [];
  const line = openLine(switchboard, {
    name: "test",
    address: z.object({ device: z.string() }),
    async send(delivery) {
      await beforeSend(delivery);
      delivered.push(delivery);
    },
  });
  return {
    delivered,
    write: (text: string, rest = {}, device = "phone") =>
      line.accept(
        { id: randomUUID(), conversation: CONVERSATION, customer: "test:customer", text, ...rest },
        { device },
      ),
    /** The texts of the replies, once there are exactly this many. */
    async replies(count: number) {
      await until(() => expect(delivered).toHaveLength(count));
      return delivered.map(({ reply }) => reply.text);
    },
  };
}

/** Holds the conversation as a slow turn would. Gives the function that ends it. */
export function occupy({ store }: App) {
  return new Promise<() => void>((held) => {
    store.locks.hold(CONVERSATION, new AbortController().signal, () => new Promise<void>(held));
  });
}

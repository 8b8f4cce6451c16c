import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { z } from "zod";
import type { App } from "../../src/app.js";
import { type Line, openLine } from "../../src/channels/channel.js";
import type { Reply } from "../../src/domain/message.js";
import { until } from "../support/until.js";

export const BUYING = ["lấy 2 áo polo nam cá sấu trắng size M", "Diệu 0935555817, 9 Hùng Vương, Huế"];

/** Customers on a channel of the test's own, which every one of these bots can write to. */
export function channelOf(...apps: App[]) {
  const delivered = new Map<string, Reply[]>();
  const lines: Line<Record<string, never>>[] = apps.map(({ switchboard }) =>
    openLine(switchboard, {
      name: "test",
      address: z.object({}),
      send: async ({ conversation, reply }) => void delivered.get(conversation).push(reply),
    }),
  );
  const { conversations } = apps[0].store;

  /** A new customer, who has said these things. */
  return async function arrive(...texts: string[]) {
    const conversation = `test:${randomUUID()}`;
    const got: Reply[] = [];
    delivered.set(conversation, got);
    /** Gives the message's turn once that is stored, and any reply delivered. */
    async function say(text: string, payload?: string) {
      const id = randomUUID();
      await lines[0].accept({ id, conversation, customer: conversation, text, payload }, {});
      return until(async () => {
        const { answered } = await conversations.load(conversation, id);
        expect(answered).toBeDefined();
        expect(await apps[0].store.outbox.peek(conversation, 1)).toEqual([]);
        return answered;
      });
    }
    for (const text of texts) await say(text);
    return {
      it: { conversation },
      got,
      texts: () => got.map(({ text }) => text),
      say,
      gets: (text: string) => until(() => expect(got.at(-1)?.text).toContain(text)),
    };
  };
}

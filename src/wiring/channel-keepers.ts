import { SENT } from "../channels/social/quotes.js";
import { REFERRED } from "../channels/social/referrals.js";
import { announceErasure } from "../channels/web-chat/direct-line/activity-feed.js";
import type { PersonalDataKeeper } from "../staff/feature.js";
import type { Store } from "../store/ports.js";

/** Which goods a customer was shown, and which they came for. */
export function contextKeeper({ values }: Store): PersonalDataKeeper {
  const keysOf = (conversations: string[]): string[] => conversations.flatMap((key) => [SENT + key, REFERRED + key]);
  return {
    name: "goodsShown",
    async export(conversations) {
      const stored = await Promise.all(keysOf(conversations).map((key) => values.get(key)));
      return stored.flatMap((each) => (each ? JSON.parse(each) : []));
    },
    async erase(conversations) {
      await Promise.all(keysOf(conversations).map((key) => values.delete(key)));
    },
  };
}

/** Web chat keeps nothing of its own, but a chat that is open must hear that it is gone. */
export function openChatKeeper({ events }: Store): PersonalDataKeeper {
  return {
    name: "openChats",
    export: async () => undefined,
    async erase(conversations) {
      await Promise.all(conversations.map((conversation) => announceErasure(events, conversation)));
    },
  };
}

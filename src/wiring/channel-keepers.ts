import { asPhoto, photoKeyPrefix } from "../channels/images/photo-store.js";
import { SENT_PREFIX } from "../channels/social/quotes.js";
import { REFERRED_PREFIX } from "../channels/social/referrals.js";
import { announceErasure, conversationKey } from "../channels/web-chat/direct-line/activity-feed.js";
import type { PersonalDataKeeper } from "../staff/feature.js";
import type { Store, ValueStore } from "../store/ports.js";

/** A keeper of plain values. `exported` gives what an export shows of one. */
function valuesKeeper(
  name: string,
  values: ValueStore,
  keysOf: (conversations: string[]) => string[] | Promise<string[]>,
  exported: (stored: string) => unknown,
): PersonalDataKeeper {
  return {
    name,
    async export(conversations) {
      const stored = await Promise.all((await keysOf(conversations)).map((key) => values.get(key)));
      return stored.flatMap((each) => (each ? exported(each) : []));
    },
    async erase(conversations) {
      await Promise.all((await keysOf(conversations)).map((key) => values.delete(key)));
    },
  };
}

/** Which goods a customer was shown, and which they came for. */
export function contextKeeper({ values }: Store): PersonalDataKeeper {
  const keysOf = (conversations: string[]): string[] =>
    conversations.flatMap((key) => [SENT_PREFIX + key, REFERRED_PREFIX + key]);
  return valuesKeeper("goodsShown", values, keysOf, JSON.parse);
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

/** The web chat files photos under its own id for a conversation, and other channels under the whole key. */
export const albumOf = (conversation: string): string => conversation.replace(conversationKey(""), "");

export function photoKeeper({ directory, values }: Store): PersonalDataKeeper {
  const keysOf = (conversations: string[]): Promise<string[]> =>
    directory.valueKeys(conversations.map((key) => photoKeyPrefix(albumOf(key))));
  const asDataAddress = (data: string): string => `data:${asPhoto(Buffer.from(data, "base64"))?.type};base64,${data}`;
  return valuesKeeper("photos", values, keysOf, asDataAddress);
}

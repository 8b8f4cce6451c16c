import { z } from "zod";
import { LONGEST_REPLY } from "../../domain/message.js";
import { readValue } from "../../store/parse.js";
import { Denial, type Endpoint, get, post } from "../endpoint.js";
import type { InboxParts } from "./parts.js";
import { idSchema } from "./summary.js";
import { LONGEST_TITLE, SAVED_REPLIES_TOPIC, type SavedReply } from "./wire.js";

const KEY = "staff:saved-replies";
const MOST = 200;
const LOCK_WAIT_MS = 5000;

const savedSchema = z.object({
  id: idSchema,
  title: z.string().trim().min(1).max(LONGEST_TITLE),
  text: z.string().trim().min(1).max(LONGEST_REPLY),
});
const subject = ({ id }: { id: string }): string => id;

/** Texts that all staff share, to put in a reply. They are few, so they are one stored value. */
export function savedReplyEndpoints({ store: { values, locks }, live }: InboxParts): Endpoint[] {
  const all = async (): Promise<SavedReply[]> => (await readValue(values, KEY, z.array(savedSchema))) ?? [];

  function replace(id: string, saved?: SavedReply): Promise<void> {
    return locks.hold(KEY, AbortSignal.timeout(LOCK_WAIT_MS), async () => {
      const replies = [...(await all()).filter((each) => each.id !== id), ...(saved ? [saved] : [])];
      if (replies.length > MOST) throw new Denial(409, "too-many-saved", `At most ${MOST} replies can be saved.`);
      await values.set(KEY, JSON.stringify(replies.sort((a, b) => a.title.localeCompare(b.title, "vi"))));
      live.announce(SAVED_REPLIES_TOPIC);
    });
  }

  return [
    get({ path: "saved-replies", input: z.object({}), handle: all }),
    post({ path: "saved-replies/save", input: savedSchema, subject, handle: (saved) => replace(saved.id, saved) }),
    post({
      path: "saved-replies/remove",
      input: savedSchema.pick({ id: true }),
      subject,
      handle: ({ id }) => replace(id),
    }),
  ];
}

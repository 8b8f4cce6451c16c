import { z } from "zod";
import type { TurnNews } from "../../conversation/visit.js";
import { Spool } from "../../jobs/spool.js";
import type { StaffCall } from "../../tickets/desk.js";
import type { InboxParts } from "./parts.js";

const ROUND_MS = 1000;
const MOST_KEPT = { inAll: 1000, inConversation: 5 };

const urgentSchema = z.object({ conversation: z.string(), reason: z.string(), said: z.string() });
type Urgent = z.infer<typeof urgentSchema>;
type Parts = Pick<InboxParts, "settings" | "store" | "desk" | "dialogs" | "switchboard" | "log">;

const callOf = ({ conversation, reason, said }: Urgent): StaffCall => ({
  reason,
  urgent: true,
  conversation,
  notes: [said],
  photos: [],
});

/** Keeps urgent messages that came while the store was down, and files them when it is back. Gives what stops it. */
export function keepUrgentBacklog(
  { settings, store, desk, dialogs, switchboard, log }: Parts,
  onKept: (call: StaffCall) => void,
): () => void {
  const spool = new Spool(settings.DATA_DIR, "urgent", urgentSchema, log);
  const backlog = new Set(spool.leftOver());
  let isFiling = false;

  function keep({ conversation, turn: { said, trace }, memory }: TurnNews): void {
    if (memory || store.isUp) return;
    const reason = trace.intents.find((name) => dialogs.intents.get(name).urgent);
    if (!reason) return;
    const work = { conversation, reason, said };
    const own = [...backlog].filter((each) => each.work.conversation === conversation);
    const hasRoom = backlog.size < MOST_KEPT.inAll && own.length < MOST_KEPT.inConversation;
    if (hasRoom && !own.some((each) => each.work.said === said)) backlog.add({ work, release: spool.hold(work) });
    onKept(callOf(work));
  }

  /** One at a time, so that a conversation's messages make one ticket. */
  async function file(): Promise<void> {
    if (isFiling) return;
    isFiling = true;
    for (const kept of backlog) {
      if (!store.isUp) break;
      try {
        await desk.call(callOf(kept.work));
        backlog.delete(kept);
        kept.release();
      } catch (error) {
        if (store.isUp) log.error({ err: error }, "an urgent message could not be filed for staff yet");
      }
    }
    isFiling = false;
  }

  switchboard.watch(keep);
  const timer = setInterval(() => void file(), ROUND_MS).unref();
  return () => clearInterval(timer);
}

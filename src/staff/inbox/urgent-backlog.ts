import type { TurnNews } from "../../conversation/visit.js";
import type { Call } from "../../tickets/desk.js";
import type { InboxParts } from "./parts.js";

const ROUND_MS = 1000;
const MOST_KEPT = 1000;

type Parts = Pick<InboxParts, "store" | "desk" | "dialogs" | "switchboard" | "log">;

/** Keeps urgent messages that came while the store was down, and files them when it is back. Gives what stops it. */
export function keepUrgentBacklog(
  { store, desk, dialogs, switchboard, log }: Parts,
  onKept: (call: Call) => void,
): () => void {
  const calls = new Map<string, Call>();

  function keep({ conversation, turn: { said, trace }, memory }: TurnNews): void {
    if (memory || store.isUp || calls.size >= MOST_KEPT) return;
    const reason = trace.intents.find((name) => dialogs.intents.get(name).urgent);
    if (!reason || calls.has(conversation)) return;
    const call = { reason, urgent: true, conversation, notes: [said], photos: [] };
    calls.set(conversation, call);
    onKept(call);
  }

  function file(): void {
    if (!store.isUp) return;
    for (const [conversation, call] of calls) {
      calls.delete(conversation);
      desk.call(call).catch((error) => {
        if (store.isUp) log.error({ err: error }, "an urgent message could not be filed for staff");
        else calls.set(conversation, call);
      });
    }
  }

  switchboard.watch(keep);
  const timer = setInterval(file, ROUND_MS).unref();
  return () => clearInterval(timer);
}

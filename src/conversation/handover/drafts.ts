// What supervised mode does to a conversation's memory. A read-back is in a frame, where a yes can agree to it, only
// once it has been sent word for word.
import type { Intents } from "../../dialogs/intents.js";
import { type HeldReply, type Memory, readBackOf } from "../../domain/memory.js";
import { type Message, sourcesOf } from "../../domain/message.js";
import { AWAITS_REVIEW } from "../../domain/ticket.js";
import type { Desk } from "../../tickets/desk.js";
import type { TurnResult } from "../turn/turn-result.js";

const MOST_DRAFTS = 10;

function closeReadBack(memory: Memory): void {
  memory.frames = memory.frames.map((frame) => ({ ...frame, readBack: undefined }));
}

/** Keeps the conversation in the inbox. It is filed before the draft is stored, so no draft is ever out of sight. */
export async function callForReview(desk: Desk, message: Message): Promise<void> {
  const { conversation, isShared } = message;
  const sources = sourcesOf(message);
  await desk.call({ reason: AWAITS_REVIEW, urgent: false, conversation, sources, isShared, notes: [], photos: [] });
}

export async function endReviewCall(desk: Desk, conversation: string): Promise<void> {
  for (const { id, reason } of await desk.openIn(conversation)) if (reason === AWAITS_REVIEW) await desk.close(id);
}

/** Drops drafts unsent. If the introduction goes with them, a later reply makes it. */
export function dropDrafts(memory: Memory, isDropped: (draft: HeldReply) => boolean = () => true): void {
  const { drafts = [] } = memory;
  if (drafts.some((draft) => draft.introduces && isDropped(draft))) memory.greeted = false;
  const kept = drafts.filter((draft) => !isDropped(draft));
  memory.drafts = kept.length > 0 ? kept : undefined;
}

/** The bot answers by itself again. It will ask its own questions afresh, and the answers that it owes still wait. */
export async function leaveSupervision(memory: Memory, desk: Desk, conversation: string): Promise<void> {
  dropDrafts(memory, ({ confirms, last }) => Boolean(confirms || last.isOfFrame));
  if (!memory.drafts) await endReviewCall(desk, conversation);
}

const saysAllOf = ({ reply: whole }: HeldReply, { reply }: HeldReply): boolean =>
  whole.text.includes(reply.text) && JSON.stringify(whole.cards) === JSON.stringify(reply.cards);

/** Someone who asks again gets one answer. A read-back goes last, so that the customer is left with its question. */
function queueDraft(memory: Memory, draft: HeldReply): void {
  const { drafts = [] } = memory;
  if (!draft.confirms && drafts.some((each) => saysAllOf(each, draft))) return;
  const queued = [...drafts, draft];
  memory.drafts = [...queued.filter(({ confirms }) => !confirms), ...queued.filter(({ confirms }) => confirms)];
  const tooOld = memory.drafts.slice(0, -MOST_DRAFTS);
  dropDrafts(memory, (each) => tooOld.includes(each));
}

/** Takes the bot's turn, and keeps its reply back as a draft, unless it is about an urgent matter. */
export async function takeDraftedTurn(
  id: string,
  memory: Memory,
  intents: Intents,
  take: () => Promise<TurnResult>,
): Promise<TurnResult> {
  const before = { greeted: memory.greeted, readBackAt: readBackOf(memory)?.at, frames: JSON.stringify(memory.frames) };
  const taken = await take();
  const readBack = readBackOf(memory);
  const frame = memory.frames.findIndex((each) => each.readBack);
  const confirms = readBack && readBack.at !== before.readBackAt ? { frame, readBack } : undefined;
  const draft = { id, reply: taken.reply, last: memory.last, confirms, introduces: memory.greeted && !before.greeted };
  // An unsent read-back is no longer what the customer wants once their business has changed.
  if (JSON.stringify(memory.frames) !== before.frames) dropDrafts(memory, (each) => each.confirms !== undefined);
  // "Call 115" and "send no money" cannot wait for staff.
  if (taken.trace.outcome === "handoff" && taken.trace.intents.some((name) => intents.get(name).urgent)) return taken;
  queueDraft(memory, draft);
  if (confirms) closeReadBack(memory);
  // Someone who asks again because nothing has come is not stuck.
  memory.last = { ...memory.last, digests: undefined, stalls: 0 };
  return { ...taken, reply: { text: "", choices: [], cards: [] }, draft: taken.reply };
}

/** Takes the first draft off the list. Only the last decides what the customer's next words answer. */
export function settleDraft(memory: Memory, draft: HeldReply, verdict: "sent" | "edited" | "discarded"): void {
  const rest = (memory.drafts ?? []).filter(({ id }) => id !== draft.id);
  memory.drafts = rest.length > 0 ? rest : undefined;
  if (verdict === "edited") closeReadBack(memory);
  if (verdict === "discarded" && draft.introduces) memory.greeted = false;
  if (rest.length > 0) return;
  const { subject, awaits, isOfFrame } = draft.last;
  if (verdict !== "sent") {
    memory.last = { stalls: 0, subject, ...(verdict === "edited" && { awaits, isOfFrame }) };
    return;
  }
  memory.last = draft.last;
  const frame = draft.confirms && memory.frames[draft.confirms.frame];
  // Naming this turn has the commit date the read-back from now, so no earlier yes can agree to it.
  if (frame && draft.confirms) frame.readBack = { ...draft.confirms.readBack, turn: memory.turns + 1 };
}

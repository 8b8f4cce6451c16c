import { type HeldReply, holdOf, type Memory } from "../../domain/memory.js";
import { LONGEST_REPLY } from "../../domain/message.js";
import type { TurnRecord } from "../../domain/turn.js";
import { readMemory } from "../../store/parse.js";
import type { TurnResult } from "../turn/turn-result.js";
import { plainTurn } from "../turn/turn-result.js";
import { SUPERVISED_KEY, type Turns, type TurnsParts } from "../turns.js";
import { endReviewCall, settleDraft } from "./drafts.js";

export interface DraftDecision {
  /** The draft's id. */
  draft: string;
  /** What to send: the draft's own text, or other words. With none it is discarded. */
  text?: string;
}

/** `gone`: it was settled otherwise, has been overtaken, or has an earlier draft before it. */
export type DecisionResult = { kind: "done"; turn: TurnRecord } | { kind: "gone" | "too-long" };

function reviewTurn(memory: Memory, draft: HeldReply, staff: string, text?: string): TurnResult {
  const verdict = text === undefined ? "discarded" : text === draft.reply.text.trim() ? "sent" : "edited";
  settleDraft(memory, draft, verdict);
  const own = { staff, ofDraft: { id: draft.id, verdict } } as const;
  if (verdict === "sent") return { ...plainTurn("", "", { outcome: "answered" }), ...own, reply: draft.reply };
  // Buttons and cards repeat the bot's words, which staff have just found wanting.
  return { ...plainTurn("", text ?? "", { intents: text ? ["interjection"] : [], outcome: "handoff" }), ...own };
}

/** Supervised mode: the bot drafts its replies to pushed conversations, and staff send, edit or discard each. */
export class Supervision {
  constructor(
    private readonly parts: Pick<TurnsParts, "store" | "desk">,
    private readonly turns: Turns,
  ) {}

  async isOn(): Promise<boolean> {
    return (await this.parts.store.values.get(SUPERVISED_KEY)) !== undefined;
  }

  /** Drafts that wait when it is turned off can still be sent. */
  turn(isOn: boolean): Promise<void> {
    const { values } = this.parts.store;
    return isOn ? values.set(SUPERVISED_KEY, "on") : values.delete(SUPERVISED_KEY);
  }

  /** Settles a conversation's first draft, once. The call that keeps it in the inbox ends with its last draft. */
  async review(conversation: string, staff: string, { draft: id, text }: DraftDecision): Promise<DecisionResult> {
    const { store, desk } = this.parts;
    let refusal: "gone" | "too-long" = "gone";
    const address = await store.conversations.address(conversation);
    const message = { id: `review:${id}`, conversation, customer: "", text: "" };
    const handled = await this.turns.exclusively(message, { address }, async (arrival) => {
      const committed = await this.turns.commit(arrival, (memory) => {
        const [draft] = memory.drafts ?? [];
        if (draft?.id !== id) return undefined;
        // A read-back is never shortened, so only the bot's own text may pass the limit.
        if ((text?.length ?? 0) > Math.max(LONGEST_REPLY, draft.reply.text.length)) refusal = "too-long";
        return refusal === "too-long" ? undefined : reviewTurn(memory, draft, staff, text);
      });
      const memory = await readMemory(store.conversations, conversation);
      if (committed && memory && !memory.drafts && !holdOf(memory)) await endReviewCall(desk, conversation);
      return committed;
    });
    const isOwn = handled?.turn.staff === staff && handled.turn.reply.text.trim() === (text ?? "");
    return isOwn ? { kind: "done", turn: handled.turn } : { kind: refusal };
  }
}

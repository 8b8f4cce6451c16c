import { randomUUID } from "node:crypto";
import { interrupted } from "../dialogue/settle.js";
import { type Hold, holdOf, type Memory } from "../domain/memory.js";
import type { Address } from "../store/mail.js";
import type { ConversationStore } from "../store/ports.js";
import { plainTurn } from "./plain-turn.js";
import type { Turns } from "./turns.js";

export interface StaffWords {
  /** Words whose id the conversation has already seen are neither stored nor sent again. */
  id: string;
  text: string;
}

export type TakeoverResult =
  | { kind: "done" }
  | { kind: "held-by-another"; hold: Hold }
  | { kind: "not-held" }
  | { kind: "no-such-conversation" }
  /** The customer wrote through a channel to which nothing can be pushed. */
  | { kind: "unreachable" };

interface Step extends Partial<StaffWords> {
  holder: string;
  /** What the step is called in the transcript. */
  intent: "takeover" | "interjection" | "release";
  address?: Address;
}

function heldByAnother(memory: Memory, holder: string): TakeoverResult | undefined {
  const hold = holdOf(memory);
  return hold && hold.holder !== holder ? { kind: "held-by-another", hold } : undefined;
}

/**
 * Staff hold a conversation, and the bot steps back: it writes the customer's messages down and answers none. The hold
 * is part of the conversation's memory, so a turn learns of it from the read that it makes anyway. Each step here is a
 * turn that waits for no lock, so a reply in the making loses its commit to it. All reject when the store fails.
 */
export class Takeover {
  constructor(
    private readonly conversations: ConversationStore,
    private readonly turns: Turns,
  ) {}

  async holdOf(conversation: string): Promise<Hold | undefined> {
    const { memory } = await this.conversations.load(conversation, "");
    return memory && holdOf(memory);
  }

  /** Of several who try at once, one gets it. Its holder may take it again, to change `until`. */
  take(conversation: string, hold: Hold): Promise<TakeoverResult> {
    return this.#commit(conversation, { holder: hold.holder, intent: "takeover" }, (memory) => {
      if (memory.turns === 0) return { kind: "no-such-conversation" };
      const refusal = heldByAnother(memory, hold.holder);
      if (!refusal) memory.hold = hold;
      return refusal;
    });
  }

  /** Stores the holder's words and, with `send`, puts them in the outbox for the customer's latest address. */
  async say(conversation: string, holder: string, words: StaffWords & { send: boolean }): Promise<TakeoverResult> {
    const address = words.send ? await this.conversations.address(conversation) : undefined;
    return this.#commit(conversation, { ...words, holder, intent: "interjection", address }, (memory) => {
      if (!holdOf(memory)) return { kind: "not-held" };
      return heldByAnother(memory, holder) ?? (words.send && !address ? { kind: "unreachable" } : undefined);
    });
  }

  /**
   * Stores words that staff have already sent some other way, such as a platform's own inbox. In the same write it
   * takes the conversation or lengthens the hold, unless someone else has it.
   */
  async overhear(conversation: string, hold: Required<Hold>, words: StaffWords): Promise<void> {
    await this.#commit(conversation, { ...words, holder: hold.holder, intent: "interjection" }, (memory) => {
      if (heldByAnother(memory, hold.holder)) return undefined;
      // Platforms deliver out of order, and older words must not shorten the hold.
      memory.hold = { ...hold, until: Math.max(hold.until, memory.hold?.until ?? 0) };
      return undefined;
    });
  }

  /** Hands the conversation back to the bot. `force` ends another's hold too, for when its holder has gone home. */
  release(conversation: string, holder: string, { force = false } = {}): Promise<TakeoverResult> {
    return this.#commit(conversation, { holder, intent: "release" }, (memory) => {
      if (!holdOf(memory)) return { kind: "not-held" };
      const refusal = force ? undefined : heldByAnother(memory, holder);
      if (!refusal) memory.hold = undefined;
      return refusal;
    });
  }

  /** `change` edits the memory, or gives the reason not to. It runs again if another turn commits first. */
  async #commit(
    conversation: string,
    { id = randomUUID(), text = "", holder, intent, address }: Step,
    change: (memory: Memory) => TakeoverResult | undefined,
  ): Promise<TakeoverResult> {
    let refusal: TakeoverResult | undefined;
    const message = { id: `staff:${id}`, conversation, customer: "", text: "" };
    await this.turns.timed(message, { address }, (arrival) =>
      this.turns.commit(arrival, (memory) => {
        refusal = change(memory);
        if (refusal) return undefined;
        // The customer's next "ok" answers staff, and staff may have settled what the bot had begun.
        Object.assign(memory, interrupted(memory, { keepsFrames: false }));
        return { ...plainTurn("", text, { intents: [intent], outcome: "handoff" }), staff: holder };
      }),
    );
    return refusal ?? { kind: "done" };
  }
}

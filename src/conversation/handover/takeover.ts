import { randomUUID } from "node:crypto";
import { type Hold, holdOf, type Memory } from "../../domain/memory.js";
import type { Card } from "../../domain/message.js";
import type { TurnRecord } from "../../domain/turn.js";
import type { Address } from "../../store/mail.js";
import { readMemory } from "../../store/parse.js";
import type { ConversationStore } from "../../store/ports.js";
import { plainTurn } from "../turn/turn-result.js";
import type { Turns } from "../turns.js";
import { stepAside } from "./held-turn.js";

export interface StaffWords {
  /** Words whose id the conversation has already seen are neither stored nor sent again. */
  id: string;
  text: string;
  cards?: Card[];
}

export type TakeoverResult =
  | { kind: "done" }
  | { kind: "held-by-another"; hold: Hold }
  | { kind: "not-held" }
  | { kind: "no-such-conversation" }
  /** The customer wrote through a channel to which nothing can be pushed. */
  | { kind: "unreachable" }
  /** The customer has written more than the holder has seen. */
  | { kind: "unread" };

interface Step extends Partial<StaffWords>, Pick<TurnRecord, "note" | "passedTo"> {
  holder: string;
  /** What the step is called in the transcript. */
  intent: "takeover" | "interjection" | "release" | "pass" | "note";
  address?: Address;
}

function heldByAnother(memory: Memory, holder: string): TakeoverResult | undefined {
  const hold = holdOf(memory);
  return hold && hold.holder !== holder ? { kind: "held-by-another", hold } : undefined;
}

/** Why this holder may not act in the conversation, if they may not. */
export function notTheirs(memory: Memory, holder: string): TakeoverResult | undefined {
  return holdOf(memory) ? heldByAnother(memory, holder) : { kind: "not-held" };
}

const unknown = ({ turns }: Memory): TakeoverResult | undefined =>
  turns === 0 ? { kind: "no-such-conversation" } : undefined;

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
    const memory = await readMemory(this.conversations, conversation);
    return memory && holdOf(memory);
  }

  /** Of several who try at once, one gets it. Its holder may take it again, to change `until`. */
  take(conversation: string, hold: Hold): Promise<TakeoverResult> {
    return this.#commit(conversation, { holder: hold.holder, intent: "takeover" }, (memory) => {
      const refusal = unknown(memory) ?? heldByAnother(memory, hold.holder);
      if (!refusal) memory.hold = hold;
      return refusal;
    });
  }

  /**
   * Stores the holder's words and, with `send`, puts them in the outbox for the customer's latest address. `until`
   * moves the end of the hold in the same write.
   */
  async say(
    conversation: string,
    holder: string,
    { send, until, ...words }: StaffWords & { send: boolean; until?: number },
  ): Promise<TakeoverResult> {
    const address = send ? await this.conversations.address(conversation) : undefined;
    return this.#commit(conversation, { ...words, holder, intent: "interjection", address }, (memory) => {
      if (until && !notTheirs(memory, holder)) memory.hold = { holder, until };
      return notTheirs(memory, holder) ?? (send && !address ? { kind: "unreachable" } : undefined);
    });
  }

  /**
   * Stores words that staff have already sent some other way, such as a platform's own inbox. In the same write it
   * takes the conversation or lengthens the hold, unless someone else has it.
   */
  async overhear(conversation: string, hold: Required<Hold>, { id, text }: StaffWords): Promise<void> {
    await this.#commit(conversation, { id, text, holder: hold.holder, intent: "interjection" }, (memory) => {
      if (heldByAnother(memory, hold.holder)) return undefined;
      // Platforms deliver out of order, and older words must not shorten the hold.
      memory.hold = { ...hold, until: Math.max(hold.until, memory.hold?.until ?? 0) };
      return undefined;
    });
  }

  /** Gives the holder's conversation to a colleague, with no moment in which the bot has it. */
  pass(conversation: string, holder: string, to: Hold, words: Pick<Step, "id" | "note">): Promise<TakeoverResult> {
    return this.#commit(conversation, { ...words, holder, intent: "pass", passedTo: to.holder }, (memory) => {
      const refusal = notTheirs(memory, holder);
      if (!refusal) memory.hold = to;
      return refusal;
    });
  }

  /** Stores a note for colleagues. It needs no hold, and leaves the bot's business as it is. */
  note(conversation: string, author: string, { id, text }: StaffWords): Promise<TakeoverResult> {
    return this.#commit(conversation, { id, holder: author, intent: "note", note: text }, unknown);
  }

  /**
   * Hands the conversation back to the bot. `force` ends another's hold too, for when its holder has gone home. With
   * `seen`, a count of the customer's messages, it is refused if they have sent more.
   */
  release(conversation: string, holder: string, { force = false, seen = Infinity } = {}): Promise<TakeoverResult> {
    return this.#commit(conversation, { holder, intent: "release" }, (memory) => {
      const refusal = force && holdOf(memory) ? undefined : notTheirs(memory, holder);
      if (refusal) return refusal;
      if ((memory.heard ?? 0) > seen) return { kind: "unread" };
      memory.hold = undefined;
      return undefined;
    });
  }

  /** `change` edits the memory, or gives the reason not to. It runs again if another turn commits first. */
  async #commit(
    conversation: string,
    { id = randomUUID(), text = "", cards = [], holder, intent, address, note, passedTo }: Step,
    change: (memory: Memory) => TakeoverResult | undefined,
  ): Promise<TakeoverResult> {
    let refusal: TakeoverResult | undefined;
    const message = { id: `staff:${id}`, conversation, customer: "", text: "" };
    await this.turns.timed(message, { address }, (arrival) =>
      this.turns.commit(arrival, (memory) => {
        refusal = change(memory);
        if (refusal) return undefined;
        const isAside = intent === "note";
        if (!isAside) stepAside(memory, { hasSpoken: intent === "interjection" });
        const taken = plainTurn("", text, { intents: [intent], outcome: isAside ? "canned" : "handoff" });
        return { ...taken, reply: { ...taken.reply, cards }, staff: holder, note, passedTo };
      }),
    );
    return refusal ?? { kind: "done" };
  }
}

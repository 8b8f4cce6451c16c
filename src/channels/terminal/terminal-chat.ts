import { randomUUID } from "node:crypto";
import type { Switchboard } from "../../conversation/switchboard.js";
import type { Choice, Message } from "../../domain/message.js";
import type { TurnRecord } from "../../domain/turn.js";

/** One customer's conversation, held in this process: for the terminal and for scripted tests. */
export class TerminalChat {
  readonly #who = { conversation: `terminal:${randomUUID()}`, customer: `terminal:${randomUUID()}` };
  /** Every button shown so far, by its label. The latest wins, and old ones can still be tapped, as on a real screen. */
  readonly #buttons = new Map<string, Choice>();

  constructor(private readonly switchboard: Switchboard) {}

  async join(): Promise<TurnRecord | undefined> {
    const turn = await this.switchboard.welcome(this.#who);
    return turn && this.#shown(turn);
  }

  async say(text: string, payload?: string, sent?: Pick<Message, "photos" | "about">): Promise<TurnRecord> {
    const { turn } = await this.switchboard.handle({ ...this.#who, id: randomUUID(), text, payload, ...sent });
    return this.#shown(turn);
  }

  /** Gives nothing if no such button has been shown. */
  async tap(label: string): Promise<TurnRecord | undefined> {
    const choice = this.#buttons.get(label.toLowerCase());
    return choice && this.say(choice.label, choice.payload);
  }

  #shown(turn: TurnRecord): TurnRecord {
    for (const choice of turn.reply.choices) this.#buttons.set(choice.label.toLowerCase(), choice);
    return turn;
  }
}

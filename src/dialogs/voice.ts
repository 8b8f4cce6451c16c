import type { Memory } from "../domain/memory.js";
import { capitalise } from "../language/format.js";
import type { Intents } from "./intents.js";
import { fill, type Replies, type ReplyValues } from "./replies.js";

/** Says things to one customer, in their language and calling them what they call themselves. */
export class Voice {
  constructor(
    private readonly dialogs: { replies: Replies; intents: Intents },
    private readonly shop: { name: string; hotline: string },
    private readonly listener: Pick<Memory, "language" | "addressForm" | "turns">,
  ) {}

  /** The first of these sentences that exists, so that a particular one can stand in for a general one. */
  say(keys: string | string[], values: ReplyValues = {}): string {
    const template = (typeof keys === "string" ? [keys] : keys).reduce<string | undefined>(
      (found, key) => found ?? this.#template(key),
      undefined,
    );
    if (template === undefined) throw new Error(`dialogs/replies has no sentence ${keys}`);
    const you = this.#template(`you.${this.listener.addressForm}`) ?? "";
    const always: ReplyValues = { you, You: capitalise(you), shop: this.shop.name, hotline: this.shop.hotline };
    // A sentence may have several wordings, which take turns.
    const wordings = template.split(" || ");
    return fill(wordings[this.listener.turns % wordings.length] ?? template, (name) => values[name] ?? always[name]);
  }

  /** The sentence if there is one, else the text given: a wallet's name needs no translation. */
  sayOr(key: string, otherwise: string): string {
    return this.#template(key) === undefined ? otherwise : this.say(key);
  }

  /** What an intent's button says. One with no label of its own takes its specialist's. */
  labelOf(intent: string): string {
    return this.say([`label.${intent}`, `label.${this.dialogs.intents.get(intent).agent}`, "label.support"]);
  }

  /** "a, b và c" */
  list(items: string[]): string {
    if (items.length < 2) return items.join("");
    return this.say("and", { first: items.slice(0, -1).join(", "), last: items.at(-1) ?? "" });
  }

  #template(key: string): string | undefined {
    return this.dialogs.replies.template(this.listener.language, key);
  }
}

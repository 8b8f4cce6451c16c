import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Message } from "../../domain/message.js";
import { atMost } from "../../domain/remembered.js";
import { MINUTE_MS } from "../../domain/time.js";
import { MASK } from "../../language/entities/secrets.js";
import type { Reader } from "../../language/reader.js";
import { hasEntity, hasMark, isMarked } from "../../language/spans.js";
import type { Events } from "../../store/ports.js";

/** What a message is read after, and that message itself. */
interface Talk {
  before: string;
  id: string;
  text: string;
  /** The other instances were told of a label, so they are told of what follows it too. */
  isShared: boolean;
}

type Said = Pick<Message, "conversation" | "id" | "text">;

const TOPIC = "secret-labels";
const LONGEST_FRAGMENT = 40;
const LONGEST_KEPT = 200;
const LETTER = /\p{L}/u;
const ANY_WORD = "x";
const ONE_TOKEN = /^\s*\S{4,64}\s*$/;
const NUMBER = /\p{Nd}(?:[\p{Nd}\s.-]*\p{Nd})?/gu;
/** Banks' codes have six digits. One that ends on two zeros is more often an amount. */
const SIX_DIGITS = /^\D*\d{4}(?!00)\d\d\D*$/;

/** The last message with words, and the bare numbers since. */
function stillOpen(latest?: Talk): string {
  const parts = LETTER.test(latest?.text ?? "") ? [latest?.text] : [latest?.before, latest?.text];
  return parts.join("\n").slice(-LONGEST_KEPT);
}

/** Masks a number or a password that is sent apart from its label: "mã otp của em là", then "482913". The reader masks all others. */
export class SplitSecrets {
  /** It is unmasked, so it stays in this process. */
  readonly #latest = new LRUCache<string, Talk>({ ...atMost(20_000), ttl: 10 * MINUTE_MS });
  readonly #instance = randomUUID();

  constructor(
    private readonly shop: { readonly reader: Reader },
    private readonly events: Events,
  ) {
    void events.subscribe(TOPIC, (news) => {
      const { instance, ...said }: Said & { instance: string } = JSON.parse(news);
      if (instance !== this.#instance) this.#note(said).isShared = this.#hasLabel(said.conversation);
    });
  }

  /** Gives the same again for a message that is repeated. */
  mask<Sent extends Message>(message: Sent): Sent {
    const { conversation, id, text } = message;
    const latest = this.#latest.get(conversation);
    const talk = this.#note(message);
    let masked = text;
    if (this.#isPassword(text, talk.before)) masked = MASK;
    else if (this.#isSecret(message, talk.before)) masked = text.replace(NUMBER, MASK);
    if (talk !== latest) {
      talk.isShared = this.#hasLabel(conversation);
      // That a label has been answered is news too.
      if (talk.isShared) this.#share({ conversation, id, text: this.#disguised(text, masked) });
      else if (latest?.isShared) this.#share({ conversation, id, text: ANY_WORD });
    }
    return masked === text ? message : { ...message, text: masked };
  }

  #note({ conversation, id, text }: Said): Talk {
    const latest = this.#latest.get(conversation);
    if (latest?.id === id) return latest;
    const talk = { before: stillOpen(latest), id, text: text.slice(-LONGEST_KEPT), isShared: false };
    this.#latest.set(conversation, talk);
    return talk;
  }

  #hasLabel(conversation: string): boolean {
    const reading = this.shop.reader.read(stillOpen(this.#latest.get(conversation)), conversation);
    return hasMark(reading, "secretCue", "cardCue", "passwordCue");
  }

  /** Text that the next message reads the same after, with no secret left in it. */
  #disguised(text: string, masked: string): string {
    const kept = text.slice(-LONGEST_KEPT);
    if (!LETTER.test(text)) return kept.replace(/\p{Nd}/gu, "5");
    return this.shop.reader.read(masked === text ? kept : masked).text;
  }

  /** The next message may reach any instance. While the store is down, each masks by what it has seen itself. */
  #share(said: Said): void {
    this.events.publish(TOPIC, JSON.stringify({ instance: this.#instance, ...said })).catch(() => undefined);
  }

  #isPassword(text: string, before: string): boolean {
    if (!ONE_TOKEN.test(text)) return false;
    const { reader } = this.shop;
    const label = reader.read(before);
    return hasMark(label, "passwordCue") && reader.read(`${label.text}\n${text}`).text.endsWith(MASK);
  }

  #isSecret({ conversation, text }: Said, before: string): boolean {
    if (text.length > LONGEST_FRAGMENT || !/\p{Nd}/u.test(text)) return false;
    const { reader } = this.shop;
    const alone = reader.read(text, conversation);
    const isBare = alone.words.every(
      ({ key }, at) => /^\d+$/.test(key) || isMarked(alone, at, "secretLeadIn", "particle"),
    );
    if (!isBare || hasEntity(alone, "orderCode", "phone", "money", "goods")) return false;
    const together = reader.read(`${before}\n${text}`);
    if (!together.text.endsWith(alone.text)) return true;
    // The label may have come before a restart, or never have been typed.
    return SIX_DIGITS.test(alone.text) && !hasMark(together, "priceCue", "otherNumberCue");
  }
}

import { LRUCache } from "lru-cache";
import type { Message } from "../domain/message.js";
import { MINUTE_MS } from "../domain/time.js";
import { MASK } from "../language/entities/secrets.js";
import type { Reader } from "../language/reader.js";
import { hasEntity, hasMark, isMarked } from "../language/spans.js";

/** What a message is read after, and that message itself. */
interface Talk {
  before: string;
  id: string;
  text: string;
}

const LONGEST_FRAGMENT = 40;
const LONGEST_KEPT = 200;
const ONE_TOKEN = /^\s*\S{4,64}\s*$/;
const NUMBER = /\p{Nd}(?:[\p{Nd}\s.-]*\p{Nd})?/gu;
/** Banks' codes have six digits. One that ends on two zeros is more often an amount. */
const SIX_DIGITS = /^\D*\d{4}(?!00)\d\d\D*$/;

/** Masks a number or a password that is sent apart from its label: "mã otp của em là", then "482913". The reader masks all others. */
export class SplitSecrets {
  /** It is unmasked, so it stays in this process. */
  readonly #latest = new LRUCache<string, Talk>({ max: 20_000, ttl: 10 * MINUTE_MS });

  constructor(private readonly shop: { readonly reader: Reader }) {}

  /** Gives the same again for a message that is repeated. */
  mask<Sent extends Message>(message: Sent): Sent {
    const before = this.#noted(message);
    if (this.#isPassword(message.text, before)) return { ...message, text: MASK };
    return this.#isSecret(message.text, before) ? { ...message, text: message.text.replace(NUMBER, MASK) } : message;
  }

  /** The last message with words, and the bare numbers since. */
  #noted({ conversation, id, text }: Message): string {
    const latest = this.#latest.get(conversation);
    if (latest?.id === id) return latest.before;
    const parts = /\p{L}/u.test(latest?.text ?? "") ? [latest?.text] : [latest?.before, latest?.text];
    const before = parts.join("\n").slice(-LONGEST_KEPT);
    this.#latest.set(conversation, { before, id, text: text.slice(-LONGEST_KEPT) });
    return before;
  }

  #isPassword(text: string, before: string): boolean {
    if (!ONE_TOKEN.test(text)) return false;
    const { reader } = this.shop;
    const label = reader.read(before);
    return hasMark(label, "passwordCue") && reader.read(`${label.text}\n${text}`).text.endsWith(MASK);
  }

  #isSecret(text: string, before: string): boolean {
    if (text.length > LONGEST_FRAGMENT || !/\p{Nd}/u.test(text)) return false;
    const { reader } = this.shop;
    const alone = reader.read(text);
    const isBare = alone.words.every(
      ({ key }, at) => /^\d+$/.test(key) || isMarked(alone, at, "secretLeadIn", "particle"),
    );
    if (!isBare || hasEntity(alone, "orderCode", "phone", "money", "goods")) return false;
    const together = reader.read(`${before}\n${text}`);
    if (!together.text.endsWith(alone.text)) return true;
    // The label may have gone to another instance, or never have been typed.
    return SIX_DIGITS.test(alone.text) && !hasMark(together, "priceCue", "otherNumberCue");
  }
}

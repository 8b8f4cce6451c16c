import type { EntityKind } from "../domain/reading.js";
import type { Reader } from "../language/reader.js";
import { rewrite, typedText } from "../language/spans.js";

const PERSONAL: EntityKind[] = ["phone", "name", "address"];
/** Any long run of digits may be a phone number that was not recognised as one. */
const LONG_NUMBER = /(?<![\p{L}\d])\+?\d(?:[ .-]?\d){8,}(?!\d)/gu;
const AMOUNT = /^\d{1,3}(\.\d{3})+$/;
const EMAIL = /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;

/** Keeps personal details from a provider, by swapping them for placeholders and back. One serves one model call or loop. */
export class Placeholders {
  readonly #byValue = new Map<string, string>();

  /** `known` are details from earlier turns or from an order, which may stand in a text with nothing to mark them. */
  constructor(
    private readonly reader: Reader,
    known: { kind: string; value?: string }[] = [],
  ) {
    for (const { kind, value } of known) if (value) this.for(kind, value);
  }

  for(kind: string, value: string): string {
    const placeholder = this.#byValue.get(value) ?? `[${kind.toUpperCase()}_${this.#byValue.size + 1}]`;
    this.#byValue.set(value, placeholder);
    return placeholder;
  }

  /** For what a customer wrote, or a reply that may repeat it. */
  hide(text: string): string {
    const reading = this.reader.read(this.hideKnown(text).replace(EMAIL, (email) => this.for("email", email)));
    const hidden = rewrite(reading, (entity) => {
      const typed = typedText(reading, entity);
      return PERSONAL.includes(entity.kind) &&
        !/[[\]_]/.test(typed + reading.text.charAt(reading.words[entity.to - 1]?.end ?? 0))
        ? this.for(entity.kind, typed)
        : undefined;
    });
    return hidden.replace(LONG_NUMBER, (number) => (AMOUNT.test(number) ? number : this.for("number", number)));
  }

  hideKnown(text: string): string {
    const longestFirst = [...this.#byValue].sort(([a], [b]) => b.length - a.length);
    return longestFirst.reduce((hidden, [value, placeholder]) => {
      const whole = new RegExp(`(?<![\\p{L}\\d])${value.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}(?![\\p{L}\\d])`, "gu");
      return hidden.replace(whole, placeholder);
    }, text);
  }

  restore(text: string): string {
    return [...this.#byValue].reduce(
      (restored, [value, placeholder]) => restored.replaceAll(placeholder, () => value),
      text,
    );
  }
}

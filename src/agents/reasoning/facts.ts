import type { Placeholders } from "../../llm/placeholders.js";
import type { Tool } from "../../tools/tool.js";

/** Of one tool's result, the model is shown this many characters at most. */
const LONGEST_RESULT = 6000;

/** What the model has been shown in one turn, which is all that it may state. */
export class Facts {
  readonly #shown: string[] = [];
  /** What came from the shop's pages or a product's description, which alone can back a statement of policy. */
  readonly #passages: string[] = [];

  constructor(private readonly placeholders: Placeholders) {}

  get all(): string {
    return this.#shown.join("\n");
  }

  get passages(): string {
    return this.#passages.join("\n");
  }

  /** The shop's own words, which hold nothing of any customer. */
  addPassage(text: string): string {
    this.#shown.push(text);
    this.#passages.push(text);
    return text;
  }

  /** Text that code wrote. What it repeats of the customer's words, in quotation marks, is no fact. Returns it as the model may see it. */
  addText(text: string): string {
    const safe = this.placeholders.hideKnown(text);
    this.#shown.push(safe.replace(/“.*?”/g, ""));
    return safe;
  }

  /** A tool's result. Returns it as the model may see it. */
  addResult({ personal }: Tool, value: unknown): string {
    const leaves: string[] = [];
    const json = JSON.stringify(value ?? null, (_, leaf) => {
      const isText = typeof leaf === "string";
      const safe = isText ? (personal ? this.placeholders.hide(leaf) : this.placeholders.hideKnown(leaf)) : leaf;
      if (isText || typeof leaf === "number") leaves.push(String(safe));
      return safe;
    });
    this.#shown.push(...leaves);
    if (!personal) this.#passages.push(...leaves);
    return json.length > LONGEST_RESULT ? `${json.slice(0, LONGEST_RESULT)}… (cut short)` : json;
  }
}

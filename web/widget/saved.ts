import { server } from "./page.js";

/** A value that outlives the page. A browser may forbid storage, and then the chat just lasts as long as the page. */
export class SavedValue<Value> {
  readonly #key: string;
  /** What could not be written. */
  #held?: { value?: Value };

  constructor(
    private readonly storage: "localStorage" | "sessionStorage",
    name: string,
  ) {
    this.#key = `tongdai ${server} ${name}`;
  }

  read(): Value | undefined {
    try {
      return this.#held ? this.#held.value : JSON.parse(window[this.storage].getItem(this.#key) ?? "");
    } catch {
      return undefined;
    }
  }

  write(value: Value | undefined): void {
    try {
      if (value === undefined) window[this.storage].removeItem(this.#key);
      else window[this.storage].setItem(this.#key, JSON.stringify(value));
      this.#held = undefined;
    } catch {
      this.#held = { value };
    }
  }
}

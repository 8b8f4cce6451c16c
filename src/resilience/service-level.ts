import { type Level, levelSchema } from "../domain/turn.js";

/** The level follows what is unavailable: each part of the bot says how far its own trouble lowers it. */
export class ServiceLevel {
  readonly #parts = new Map<string, () => Level>();

  watch(part: string, level: () => Level): void {
    this.#parts.set(part, level);
  }

  get current(): Level {
    const levels = [...this.#parts.values()].map((level) => level());
    return levelSchema.options.findLast((level) => levels.includes(level)) ?? "full";
  }
}

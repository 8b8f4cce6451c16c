import { type Level, levelSchema } from "../domain/turn.js";

/** A level lasts this long after its cause was last seen. `emergency` costs customers the most, so it is let go soonest. */
const HOLD_MS: Record<Level, number> = { full: 0, degraded: 8000, fallback: 8000, emergency: 2000 };

interface Part {
  level: () => Level;
  why?: () => string;
}

/**
 * The level follows what is unavailable: each part of the bot says how far its own trouble lowers it. It falls at once
 * and rises only when the trouble has stayed away, so it does not flap.
 */
export class ServiceLevel {
  /** An operator's choice. It overrides everything but a real emergency. */
  pinned?: Level;
  readonly #parts = new Map<string, Part>();
  readonly #heldUntil: Record<Level, number> = { full: 0, degraded: 0, fallback: 0, emergency: 0 };

  /** `level` is called several times a turn, so it only reads a flag. `part` and `why` are shown in alerts. */
  watch(part: string, level: () => Level, why?: () => string): void {
    this.#parts.set(part, { level, why });
  }

  get current(): Level {
    const at = performance.now();
    for (const part of this.#parts.values()) {
      const level = part.level();
      this.#heldUntil[level] = at + HOLD_MS[level];
    }
    const found = levelSchema.options.findLast((level) => this.#heldUntil[level] > at) ?? "full";
    return found === "emergency" ? found : (this.pinned ?? found);
  }

  /** What is lowering the level now, in words for the operator. */
  get causes(): string[] {
    const troubled = [...this.#parts].filter(([, { level }]) => level() !== "full");
    const causes = troubled.map(([name, { why }]) => `Cause: ${name}. ${why?.() ?? ""}`.trim());
    return this.pinned ? [`An operator pinned the level to ${this.pinned}.`, ...causes] : causes;
  }
}

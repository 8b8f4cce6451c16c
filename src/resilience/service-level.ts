import { type HealthPart, type HealthReport, type Problem, problemKey } from "../domain/health.js";
import { type Level, levelSchema } from "../domain/turn.js";

/** A problem lasts this long after it was last seen. `emergency` costs customers the most, so it is let go soonest. */
const HOLD_MS: Record<Level, number> = { full: 0, degraded: 8000, fallback: 8000, emergency: 2000 };

const gravity = ({ level }: Problem): number => levelSchema.options.indexOf(level);

/**
 * The one health report. Each part of the bot says what is wrong with it, and the level is that of the worst problem.
 * A problem shows at once and goes only when it has stayed away, so the level does not flap.
 */
export class ServiceLevel {
  /** An operator's choice. It overrides everything but a real emergency, and hides no problem. */
  pinned?: Level;
  readonly #checks = new Map<HealthPart, () => Problem[]>();
  readonly #held = new Map<string, { problem: Problem & { part: HealthPart }; until: number }>();

  /** `check` is called several times a turn, so it only reads flags. */
  watch(part: HealthPart, check: () => Problem[]): void {
    this.#checks.set(part, check);
  }

  get parts(): HealthPart[] {
    return [...this.#checks.keys()];
  }

  get current(): Level {
    return this.report.current;
  }

  get report(): HealthReport {
    const at = performance.now();
    for (const [key, { until }] of this.#held) if (until <= at) this.#held.delete(key);
    for (const [part, check] of this.#checks) for (const problem of check()) this.#hold(part, problem, at);
    const problems = [...this.#held.values()].map(({ problem }) => problem).sort((a, b) => gravity(b) - gravity(a));
    const found = problems[0]?.level ?? "full";
    return { current: found === "emergency" ? found : (this.pinned ?? found), pinned: this.pinned, problems };
  }

  /** A problem that has eased stays as it was until its hold is over. */
  #hold(part: HealthPart, problem: Problem, at: number): void {
    const key = problemKey(problem);
    const earlier = this.#held.get(key)?.problem;
    if (earlier && gravity(earlier) > gravity(problem)) return;
    this.#held.set(key, { problem: { ...problem, part }, until: at + HOLD_MS[problem.level] });
  }
}

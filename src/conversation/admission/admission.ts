import { LRUCache } from "lru-cache";
import type { Message } from "../../domain/message.js";
import { atMost } from "../../domain/remembered.js";
import { MINUTE_MS } from "../../domain/time.js";
import type { ServiceLevel } from "../../resilience/service-level.js";
import type { TurnParts } from "../turn/take-turn.js";
import type { TurnResult } from "../turn/turn-result.js";
import { emergencyTurn, slowDownTurn, topicOf, urgentIn } from "./emergency.js";
import { MessageLimit } from "./message-limit.js";

export interface AdmissionLimits {
  messagesPerMinute: number;
  /** Past this many turns under way, messages are shed to canned lines. */
  turnsAtOnce: number;
}

export interface AdmissionParts extends TurnParts {
  level: ServiceLevel;
  limits: AdmissionLimits;
}

export interface RefusedTurn {
  why: "too-many" | "unavailable";
  taken: TurnResult;
}

/** The most important topics are still served this far past the limit. */
const HEADROOM = 0.5;

/** Decides, without waiting for anything, whether a message gets a turn. */
export class Admission {
  readonly #limit: MessageLimit;
  /** The urgent matters that were let past the limit. Once a minute is enough for each, or they would be a way round it. */
  readonly #letPast = new LRUCache<string, true>({ ...atMost(50_000), ttl: MINUTE_MS });

  constructor(private readonly parts: AdmissionParts) {
    this.#limit = new MessageLimit(parts.store.counters, parts.limits.messagesPerMinute);
  }

  /** Gives what to say instead, if it does not. `load` is the number of turns under way. */
  refusalOf(message: Message, load: number): RefusedTurn | undefined {
    const { parts } = this;
    if (!this.#limit.admits(message.customer)) return { why: "too-many", taken: this.#tooMany(message) };
    const isDown = !parts.store.isUp || parts.level.current === "emergency";
    if (isDown || this.#sheds(message, load)) return { why: "unavailable", taken: emergencyTurn(message, parts) };
    return undefined;
  }

  #tooMany(message: Message): TurnResult {
    const matters = urgentIn(message.text, this.parts).map(({ name }) => `${message.customer} ${name}`);
    if (matters.every((matter) => this.#letPast.has(matter))) return slowDownTurn(message, this.parts);
    for (const matter of matters) this.#letPast.set(matter, true);
    return emergencyTurn(message, this.parts);
  }

  /** Topics go in the order of their specialists' priority, so small talk is shed first and payment last. */
  #sheds(message: Message, load: number): boolean {
    const { limits, dialogs } = this.parts;
    if (load < limits.turnsAtOnce) return false;
    const { intent } = topicOf(message, this.parts);
    const highest = Math.max(1, ...[...dialogs.agents.values()].map(({ priority }) => priority));
    const priority = intent.urgent ? highest : (dialogs.agents.get(intent.agent ?? "")?.priority ?? 0);
    return load >= limits.turnsAtOnce * (1 + (HEADROOM * priority) / highest);
  }
}

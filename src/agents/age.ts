import { DAY_MS, HOUR_MS, MINUTE_MS } from "../domain/time.js";
import type { Turn } from "./skill.js";

/** "5 phút trước" */
export function ago({ voice }: Turn, at: number): string {
  const ms = Date.now() - at;
  if (ms >= 2 * DAY_MS) return voice.say("ago.days", { count: Math.round(ms / DAY_MS) });
  if (ms >= 2 * HOUR_MS) return voice.say("ago.hours", { count: Math.round(ms / HOUR_MS) });
  return voice.say(ms >= 2 * MINUTE_MS ? "ago.minutes" : "ago.now", { count: Math.round(ms / MINUTE_MS) });
}

/** The text, and after it how old its facts are if they were served from memory in an outage. */
export function withAge(turn: Turn, text: string, facts: { asOf?: number }[]): string {
  const oldest = Math.min(...facts.map(({ asOf = Infinity }) => asOf));
  return oldest === Infinity ? text : `${text}\n${turn.voice.say("outdated", { ago: ago(turn, oldest) })}`;
}

import { type Level, levelSchema } from "../domain/turn.js";
import type { ValueStore } from "../store/ports.js";

const KEY = "level:pinned";

export async function readPin(values: ValueStore): Promise<Level | undefined> {
  return levelSchema.safeParse(await values.get(KEY)).data;
}

/** Pins the level for every instance, or with none lets it move by itself again. */
export function writePin(values: ValueStore, level?: Level, lifeMs?: number): Promise<void> {
  return level ? values.set(KEY, level, lifeMs) : values.delete(KEY);
}

import { HOUR_MS } from "../../domain/time.js";

/** Messenger refuses a later message. Zalo takes one for five days more, but charges the shop for it. */
const WINDOWS_MS: Record<string, number> = { messenger: 24 * HOUR_MS, zalo: 48 * HOUR_MS };

/** For how long after a customer's last message the shop may write to them first. */
export function windowOf(conversation: string): number {
  return WINDOWS_MS[conversation.split(":")[0] ?? ""] ?? Infinity;
}

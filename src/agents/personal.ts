import { shorten } from "../language/format.js";
import { Placeholders } from "../llm/placeholders.js";
import type { Turn } from "./skill.js";

/** Placeholders that already know the personal details that this conversation has recognised. */
export function placeholdersFor({ shop, memory }: Turn): Placeholders {
  return new Placeholders(shop.reader, [
    { kind: "phone", value: memory.claim.phone },
    { kind: "name", value: memory.contact.name },
    { kind: "address", value: memory.contact.address?.text },
    { kind: "address", value: memory.flow?.draft.address?.text },
  ]);
}

const LONGEST_REPLY_SHOWN = 400;

/** The last few turns, as a model may see them. */
export async function recentTalk(
  turn: Turn,
  placeholders: Placeholders,
  signal: AbortSignal,
): Promise<{ customer: string; bot: string }[]> {
  // A reply may have told an order's recipient, with nothing in the text to mark the name.
  const orders = turn.memory.verified.length > 0 ? await turn.orders.proved(signal).catch(() => undefined) : [];
  if (!orders) return [];
  for (const { customerName, address } of orders) {
    placeholders.for("name", customerName);
    placeholders.for("address", address);
  }
  return (await turn.recentTurns()).map(({ said, reply }) => ({
    customer: placeholders.hide(said),
    bot: shorten(placeholders.hide(reply.text), LONGEST_REPLY_SHOWN),
  }));
}

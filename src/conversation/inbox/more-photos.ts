import type { Message } from "../../domain/message.js";
import { MINUTE_MS } from "../../domain/time.js";
import type { ConversationStore } from "../../store/ports.js";
import type { Arrival } from "../turn/take-turn.js";
import type { TurnResult } from "../turn/turn-result.js";

const ONE_BURST_MS = 2 * MINUTE_MS;

const isOnlyPhotos = ({ text, photos = [] }: Message): boolean =>
  !text && photos.length > 0 && photos.every(({ type }) => type.startsWith("image/"));

/** Photos often come one to a message. Each goes on staff's ticket, and the customer hears that only once. */
export async function withOneReplyToPhotos(
  taken: TurnResult,
  arrival: Arrival,
  conversations: ConversationStore,
): Promise<TurnResult> {
  const { message, receivedAt } = arrival;
  if (!isOnlyPhotos(message) || taken.trace.intents.join() !== "photo") return taken;
  const [last] = await conversations.transcript(message.conversation, 1);
  const isTold = last?.trace.intents.join() === "photo" && receivedAt < last.at + ONE_BURST_MS;
  return isTold ? { ...taken, reply: { text: "", choices: [], cards: [] } } : taken;
}

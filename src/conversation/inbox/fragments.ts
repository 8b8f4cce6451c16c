import type { Incoming } from "../../store/mail.js";
import { LONGEST_MESSAGE } from "../turn/take-turn.js";

export interface MergedMessage {
  message: Incoming;
  /** The ids of all the messages that it stands for. */
  answers: string[];
}

/**
 * Shoppers type in bursts. This reads as one message the first that waits and those that can go with it: a tap always
 * stands alone, and so does whatever would make the whole too long.
 */
export function mergeFragments(first: Incoming, later: Incoming[]): MergedMessage {
  let message = first;
  const answers = [first.id];
  for (const next of later) {
    const text = [message.text, next.text].filter(Boolean).join("\n");
    const isTap = first.payload !== undefined || next.payload !== undefined;
    if (isTap || next.customer !== first.customer || text.length > LONGEST_MESSAGE) break;
    message = {
      ...first,
      text,
      photos: [...(message.photos ?? []), ...(next.photos ?? [])],
      address: next.address,
      about: next.about ? { ...message.about, ...next.about } : message.about,
      // The whole counts as sent when its earliest part was, so a yes in it cannot agree to a later read-back.
      receivedAt: Math.min(message.receivedAt, next.receivedAt),
      sentAt: Math.min(message.sentAt ?? Infinity, next.sentAt ?? Infinity),
    };
    answers.push(next.id);
  }
  return { message, answers };
}

import { Denial } from "../endpoint.js";

const REFUSALS = {
  "held-by-another": "Somebody else has this conversation.",
  "not-held": "Take the conversation first.",
  "no-such-conversation": "There is no such conversation.",
  unreachable: "Nothing can be sent to this customer's channel.",
  unread: "The customer has written again.",
  changed: "The order can no longer be placed for that total.",
  gone: "The draft has been settled or overtaken.",
  "too-long": "The reply is too long.",
  "has-drafts": "Send or discard the bot's drafts first.",
};
type Refusal = keyof typeof REFUSALS;

export const denialOf = (kind: Refusal): Denial => new Denial(409, kind, REFUSALS[kind]);

/** Turns the core's refusal into the API's. */
export function throwIfRefused({ kind }: { kind: Refusal | "done" }): void {
  if (kind !== "done") throw denialOf(kind);
}

import { KeptValues } from "../../../kit/kept.js";

/** What is in a conversation's box. A note stays a note, so that it can never go to the customer by mistake. */
export interface UnsentText {
  text: string;
  isNote: boolean;
}

export const unsent = new KeptValues<UnsentText>("unsent");

export const keepUnsent = (conversation: string, words: UnsentText): void =>
  unsent.put(conversation, words.text || words.isNote ? words : undefined);

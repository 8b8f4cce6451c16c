import { Kept } from "../../../kit/kept.js";

/** What is in a conversation's box. A note stays a note, so that it can never go to the customer by mistake. */
export interface Unsent {
  text: string;
  isNote: boolean;
}

export const unsent = new Kept<Unsent>("unsent");

export const keepUnsent = (conversation: string, words: Unsent): void =>
  unsent.put(conversation, words.text || words.isNote ? words : undefined);

import type { ReplyValues } from "../dialogs/replies.js";
import type { CartLine, Detail } from "../domain/frames.js";
import type { Answer } from "../domain/request.js";
import type { Turn } from "./skill.js";

type Sentence = string | undefined | false;

export const lines = (...sentences: Sentence[]): string => sentences.filter(Boolean).join("\n");

export function answered(...sentences: Sentence[]): Answer {
  return { outcome: "answered", text: lines(...sentences) };
}

export function ask({ voice }: Turn, awaits: Detail, key: string | string[], values?: ReplyValues): Answer {
  return { outcome: "asked", question: { text: voice.say(key, values), awaits } };
}

export function askForProvince(turn: Turn, address: string): Answer {
  return ask(turn, "address", "address.province", { address });
}

/** Says why the bot cannot help, and offers someone who may. */
export function declined({ voice }: Turn, text: string): Answer {
  return { outcome: "declined", text, question: { text: voice.say("staff.offer") }, offers: ["talk_to_human"] };
}

/** Asks whether the customer will take these goods. It waits for nothing, and a yes or a tap puts them in the cart. */
export function offering(goods: CartLine, question: string): Pick<Answer, "question" | "offers" | "offeredGoods"> {
  return { question: { text: question }, offers: ["take_offer"], offeredGoods: goods };
}

/** For whatever is personal, when others are reading. */
export function privateChatOnly({ voice }: Turn): Answer {
  return { outcome: "declined", text: voice.say("proof.privateChatOnly") };
}

export const bulleted = (items: string[]): string => items.map((item) => `• ${item}`).join("\n");

/** Marks an answer as one that a model may improve on. */
export const asPartial = (answer: Answer): Answer =>
  answer.outcome === "answered" ? { ...answer, isPartial: true } : answer;

/** A model's text as an answer. A question at its end is kept apart, so that it comes last and the next message answers it. */
export function inModelsWords(text: string): Answer {
  const [, before, question] = /^(.*(?:[.!] |\n))?(.+\?)$/su.exec(text) ?? [];
  const parts = question ? { text: before?.trim(), question: { text: question } } : { text };
  return { outcome: "answered", ...parts, isByModel: true };
}

import type { Quote } from "../shop/pages/pages.js";
import type { Turn } from "./skill.js";

/** A passage in the shop's own words, with the page that it is from. */
export function quoteText({ voice }: Turn, { page, lines }: Quote): string {
  const passage = lines.map(({ text, isEntry }, at) => {
    if (isEntry) return `${at > 0 ? "\n" : ""}• ${text}`;
    return at === 0 ? text : `${lines[at - 1]?.isEntry ? "\n" : " "}${text}`;
  });
  return voice.say("pages.quote", { page, passage: passage.join("") });
}

/** What the pages say on a subject that code brings up, whose words are the sentence `topics.<subject>`. */
export function quoteOn(turn: Turn, subject: string): string | undefined {
  const quote = turn.shop.pages.find({ topic: turn.voice.say(`topics.${subject}`).split(", ") });
  return quote && quoteText(turn, quote);
}

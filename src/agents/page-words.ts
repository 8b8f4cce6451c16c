import type { Voice } from "../dialogs/voice.js";
import { foldAccents, isSyllable } from "../language/accents.js";
import { CUES } from "../shop/pages/cues.js";
import type { Quote } from "../shop/pages/pages.js";

/** A longer heading is a sentence, and its start is enough to ask by. */
const LABEL_WORDS = 7;

/** A text as it reads in mid-sentence. A name keeps its capital: "Hà Nội", "Visa", "COD". */
function runOn(text: string): string {
  const [, word = "", next = ""] = /^(\p{Lu}\p{Ll}*)(?![\p{L}\d]) ?(.?)/u.exec(text) ?? [];
  const isPlain = isSyllable(foldAccents(word)) && !/\p{Lu}/u.test(next);
  return word && isPlain ? text.charAt(0).toLowerCase() + text.slice(1) : text;
}

/** A lone item continues its lead-in, and a list keeps its lines. */
function flowing(lines: string[]): string {
  const isList = lines.slice(0, -1).some((line) => !line.endsWith(":"));
  if (isList) return lines.join("\n").replace(/^- /gm, "• ");
  return lines.map((line, at) => (at > 0 || line.startsWith("- ") ? runOn(line.replace(/^- /, "")) : line)).join(" ");
}

/** A page with no title has only its file's name, "chot-don-live", which is nothing to show a customer. */
function isUntitled(page: string, text: string): boolean {
  const isBare = (words: string): boolean => foldAccents(words) === words.toLowerCase();
  return isBare(page) && !isBare(text);
}

const sourceOf = (voice: Voice, page: string, text: string): string =>
  voice.say(isUntitled(page, text) ? "pages.untitled" : "pages.source", { page });

/** A page's title says too little of which part of it is meant. */
export const isHeaded = ({ page, heading }: Quote): boolean => heading !== "" && heading !== page;

/** What a passage is offered by: its heading, or its first words where it has none. */
export function labelOf(quote: Quote): string {
  const words = (isHeaded(quote) ? quote.heading : quote.text.replace(/^- /gm, "")).split(/\s+/);
  return words.slice(0, LABEL_WORDS).join(" ") + (words.length > LABEL_WORDS ? "…" : "");
}

/** A quote as a person would say it, with the name of its page after it. The page's words are not changed. */
export function spokenQuote(voice: Voice, { page, heading, text }: Quote): string {
  const [first = "", ...rest] = text.split("\n");
  const isQuestion = first.endsWith("?") && rest.length > 0;
  const isLeadIn = CUES.layout.exclusion.test(first) || CUES.layout.sideNote.test(first);
  const isSubject = first === `${heading}:` && !isLeadIn && rest.length > 0;
  const body = flowing(isQuestion || isSubject ? rest : [first, ...rest]);
  const hasHeading = isQuestion || isSubject;
  const passage = hasHeading || voice.say("opener") ? runOn(body) : body;
  const key = body.startsWith("•") ? "list" : isQuestion ? "onQuestion" : isSubject ? "onSubject" : "quote";
  const subject = hasHeading ? runOn(first.replace(/:$/, "")) : runOn(heading);
  return `${voice.say(`pages.${key}`, { subject, passage })}\n${sourceOf(voice, page, text)}`;
}

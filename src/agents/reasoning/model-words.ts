import type { Answer } from "../../domain/request.js";

/** A model's text as an answer. A question at its end is kept apart, so that it comes last and the next message answers it. */
export function inModelsWords(text: string): Answer {
  const [, before, question] = /^(.*(?:[.!] |\n))?(.+\?)$/su.exec(text) ?? [];
  const parts = question ? { text: before?.trim(), question: { text: question } } : { text };
  return { outcome: "answered", ...parts, isByModel: true };
}

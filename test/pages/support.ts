import { Reader } from "../../src/language/reader.js";
import { excerptsOf } from "../../src/shop/pages/excerpts.js";
import { type PageQuestion, Pages } from "../../src/shop/pages/pages.js";
import { pageOf } from "../../src/shop/pages/reading/page.js";
import { dialogsOf } from "../support/bot.js";

export const { lexicon } = dialogsOf();
export const reader = new Reader(lexicon);

export const pagesOf = (...sources: string[]): Pages =>
  new Pages(
    sources.map((source) => pageOf(source, "trang")),
    lexicon,
  );

export const ask = (pages: Pages, text: string, topic: string[] = [], more: Partial<PageQuestion> = {}) =>
  pages.answer({ reading: reader.read(text), topic, ...more });

/** Each passage's headings, outermost first. */
export const outlineOf = (source: string): string[] =>
  pageOf(source, "trang").passages.map(({ above, heading }) => [...above, heading].join(" > "));

/** Everything that could be sent from a page. */
export function textsOf(source: string): string[] {
  const { passages, title } = pageOf(source, "trang");
  return passages.flatMap((passage) => excerptsOf(passage, title)).map(({ text }) => text);
}

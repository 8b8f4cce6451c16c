import { tidy } from "./cells.js";

const MARKUP = /<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>|&(?:[a-z]+\d*|#x?[\da-f]+);/i;
const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"];

export const hasMarkup = (text: string): boolean => MARKUP.test(text);

/** Gives a function from HTML to one line of text, in which each paragraph, item and table row is a sentence. */
export async function loadHtmlReader(): Promise<(html: string) => string> {
  const { compile } = await import("html-to-text");
  const convert = compile({
    wordwrap: false,
    selectors: [
      { selector: "a", options: { ignoreHref: true } },
      ...["img", "hr", "script", "style", "iframe"].map((selector) => ({ selector, format: "skip" })),
      ...[...HEADINGS, "ul", "ol", "li", "tr", "blockquote"].map((selector) => ({ selector, format: "block" })),
      ...["td", "th"].map((selector) => ({ selector, format: "inlineSurround", options: { prefix: "", suffix: " " } })),
    ],
  });
  return (html) => {
    const lines = convert(html).split("\n").map(tidy).filter(Boolean);
    return lines.map((line, at) => (at === lines.length - 1 || /[.!?:;,…]$/.test(line) ? line : `${line}.`)).join(" ");
  };
}

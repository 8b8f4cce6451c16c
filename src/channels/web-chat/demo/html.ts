/** Markup that is safe to send. */
export class Html {
  constructor(readonly source: string) {}
}

type Part = string | Html | false | undefined | Part[];

function sourceOf(part: Part): string {
  if (Array.isArray(part)) return part.map(sourceOf).join("");
  if (part instanceof Html) return part.source;
  return (part || "").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values stay text, unless they are markup made by it. */
export const html = (markup: TemplateStringsArray, ...parts: Part[]): Html =>
  new Html(markup.map((piece, at) => piece + sourceOf(parts[at])).join(""));

// A page as its editor shows it, so that nobody needs to know how Markdown marks a heading.

export interface Section {
  /** The heading's own marks. Empty for the text that comes before any heading. */
  marks: string;
  heading: string;
  text: string;
}

export interface PageText {
  /** Front matter and comments, which customers never hear. They are kept as they are. */
  preamble: string;
  title: string;
  sections: Section[];
}

const PREAMBLE = /^(?:---\n[\s\S]*?\n---\n)?(?:\s*<!--[\s\S]*?-->)*/;

export const newSection = (heading = ""): Section => ({ marks: "##", heading, text: "" });

export function parsePage(markdown: string): PageText {
  const [preamble = ""] = PREAMBLE.exec(markdown) ?? [];
  const [, title = "", body = ""] = /^\s*(?:# +(.*)\n?)?([\s\S]*)$/.exec(markdown.slice(preamble.length)) ?? [];
  const [lead = "", ...rest] = body.split(/^(#{1,6}) +(.*)$/m);
  const sections: Section[] = lead.trim() ? [{ marks: "", heading: "", text: lead.trim() }] : [];
  for (let at = 0; at < rest.length; at += 3) {
    const [marks = "", heading = "", text = ""] = rest.slice(at, at + 3);
    sections.push({ marks, heading: heading.trim(), text: text.replace(/^\n+/, "").trimEnd() });
  }
  return { preamble: preamble.trim(), title: title.trim(), sections };
}

export function markdownOf({ preamble, title, sections }: PageText): string {
  const heading = (marks: string, words: string): string => words.trim() && `${marks} ${words.trim()}`;
  const blocks = sections.flatMap((section) => [
    heading(section.marks || "##", section.heading),
    section.text.trimEnd(),
  ]);
  return `${[preamble, heading("#", title), ...blocks].filter(Boolean).join("\n\n")}\n`;
}

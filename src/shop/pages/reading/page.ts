import { capitalise } from "../../../language/format.js";
import { type Block, blocksOf } from "./blocks.js";
import { type Heading, headingOf, headingsAfter } from "./headings.js";
import { linesOf, type PageLine, withoutFrontMatter } from "./lines.js";

/** What stands under one heading. */
export interface Passage {
  /** Empty for what stands right under the page's title. */
  heading: string;
  /** The headings that it is part of, outermost first. */
  above: string[];
  blocks: Block[];
}

export interface Page {
  title: string;
  /** The file's name as words, which often says what a page with no title is about. */
  name: string;
  markdown: string;
  passages: Passage[];
}

/** The first Markdown title, or else an opening heading whose style no section has or that another follows at once. */
function titleOf(headings: (Heading | undefined)[]): Heading | undefined {
  const [first, second] = headings;
  const marked = headings.find((heading) => heading?.level === 1);
  if (marked || !first || !["capitals", "bold", "bare", "#"].includes(first.style)) return marked;
  const isAlone = !headings.slice(1).some((other) => other?.style === first.style && other.level === first.level);
  return (isAlone && first.level === 0) || (second && first.level === 0) ? first : undefined;
}

/** Cuts a page at its headings. */
export function pageOf(source: string, fileName: string): Page {
  const { title: given, markdown } = withoutFrontMatter(source);
  const lines = linesOf(markdown);
  const headings = lines.map((line, at) => headingOf(line, lines[at - 1], lines[at + 1]));
  const title = titleOf(headings);
  if (title) title.level = 1;

  const sections = [{ open: [] as Heading[], lines: [] as PageLine[] }];
  lines.forEach((line, at) => {
    const heading = headings[at];
    const section = sections.at(-1) as (typeof sections)[number];
    if (!heading) section.lines.push(line);
    else {
      const rest = heading.rest ? [{ ...line, text: capitalise(heading.rest), marker: "" }] : [];
      sections.push({ open: headingsAfter(section.open, heading), lines: rest });
    }
  });

  const name = fileName.replace(/[-_]+/g, " ");
  const passages = sections.map(({ open, lines }): Passage => {
    const [heading, ...above] = open
      .filter((each) => each !== title)
      .map(({ text }) => text)
      .reverse();
    return { heading: heading ?? "", above: above.reverse(), blocks: blocksOf(lines) };
  });
  return {
    title: given ?? title?.text ?? capitalise(name),
    name,
    markdown,
    passages: passages.filter(({ blocks }) => blocks.length > 0),
  };
}

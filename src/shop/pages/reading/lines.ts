import { decodeHTML } from "entities";
import { CUES } from "../cues.js";

/** A line of a page, with its markup read and taken off. */
export interface PageLine {
  /** Without its bullet or number. */
  text: string;
  /** The kind of bullet or number, which lines of one list or one rank share. Empty if it has none. */
  marker: string;
  isNumbered: boolean;
  indent: number;
  /** Of a Markdown heading; otherwise 0. */
  level: number;
  /** The bold words that it begins with. */
  bold: string;
  /** Of a table's row. */
  cells?: string[];
  afterBlank: boolean;
}

const FRONT_MATTER = /^\s*(---|\+\+\+)\n(?=[\w-]+ ?[:=])([\s\S]*?)\n\1[ \t]*(?:\n|$)/;
const LINK = /\[([^\]]*)\]\(([^)\s]*)[^)]*\)/g;
const RULE = /^[\s|:_*=~-]*$/;
const BULLET =
  /^([-*+–—]+(?=\s)|[-+](?=\p{L})|[•●○◦▪■·►▶➤→✓\uf000-\uf0ff]|=>|(?!©)(?:\p{Extended_Pictographic}\ufe0f?)+)\s*/u;
const NUMBER =
  /^(?:(?:\d{1,2}\.)+\d{1,2}\.?\s+(?=\p{Lu})|\(?(?:\d{1,2}|[IVX]{1,4}|[ivx]{1,4}|[a-hđA-H])(?:(?: (?=\. \p{Lu}))?[.)/]{1,2}\s+|[./)]\s*(?=\p{Lu}\p{L})))/u;
/** A few words that gloss a starred cell, and say nothing alone. */
const FOOTNOTE = /^\s*\((\\?\*)+\):?[^.\d]{1,50}$/;
const SCRAP = { words: 4, run: 4 };

function plain(markdown: string): string {
  const bare = markdown
    .replace(/!\[[^\]]*\]\([^)]*\)|~~.*?~~/g, "")
    .replace(LINK, (_, label, url) => (/^https?:/.test(url) && label !== url ? `${label} (${url})` : label))
    .replace(/<(https?:[^>]+)>/g, "$1")
    .replace(/<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>/gi, " ")
    .replace(/\\(?=[^\p{L}\d\s])|\\$/gu, "")
    .replace(/(?<=\d) ?\* ?(?=\d)/g, "x")
    .replace(/\(\*+\)|\*+|`|(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu, "")
    .replace(/:(?=\p{Lu})/gu, ": ");
  return decodeHTML(bare).replace(/\s+/g, " ").trim();
}

function markerOf(number: string): string {
  return number
    .replace(/[.)/\s]+$/, "")
    .replace(/\d+/g, "1")
    .replace(/^\(/, "")
    .replace(/^[IVX]+$/, "I")
    .replace(/^[ivx]+$/, "i")
    .replace(/^[a-hđ]$/, "a")
    .replace(/^[A-H]$/, "A");
}

function lineOf(source: string, afterBlank: boolean): PageLine {
  const indent = source.search(/\S/);
  const [, hashes = "", content = ""] =
    /^(?:>\s*)*(#{1,6}(?=\s|\p{Lu})|#{2,6})?\s*(.*?)(?:\s+#+)?$/u.exec(source.trim()) ?? [];
  const [bullet = "", sign = ""] = BULLET.exec(content.replace(/^\\/, "")) ?? [];
  const rest = bullet ? content.replace(/^\\/, "").slice(bullet.length) : content;
  const whole = plain(rest);
  const [part] = CUES.layout.part.exec(whole) ?? [];
  const [number = ""] = part ? [part] : (NUMBER.exec(whole) ?? []);
  const numbering = part ? (part.split(" ")[0] ?? "").toLowerCase() : markerOf(number);
  const [bold = ""] = /^(?:[\w.)\\]{2,5} )?(?:(\*\*|__).+?\1\s*)+:?/.exec(rest) ?? [];
  const columns = /^\||\S\t+\S/.test(rest) && !bullet ? rest.replace(/^\||\|$/g, "").split(/(?<!\\)\||\t/) : undefined;
  return {
    text: whole.slice(number.length).replace(/^[:•●]\s*/, ""),
    marker: numbering || sign.replace(/\p{Extended_Pictographic}.*/u, "•"),
    isNumbered: number !== "",
    indent,
    level: hashes.length,
    bold: plain(bold).slice(number.length),
    cells: number && columns?.length === 2 && !rest.startsWith("|") ? undefined : columns?.map(plain),
    afterBlank,
  };
}

/** A menu is links and nothing else. One link to elsewhere, with its address, may be worth telling. */
function isMenu(source: string): boolean {
  const links = [...source.matchAll(LINK)];
  const isAllLinks = links.length > 0 && !/\p{L}/u.test(source.replace(LINK, "")) && !source.startsWith("#");
  const items = /^\s*\||[.:]/.test(source) ? [] : source.trim().split(/ \| | {3,}/);
  const isLong = source.split(" | ").length >= SCRAP.run && items.length > 1 && !/\d/.test(source);
  return isAllLinks || isLong || (items.length > 1 && items.some((item) => CUES.layout.siteLink.test(item)));
}

/** The titles of other pages run to the next heading or sentence. */
function withoutRelated(lines: PageLine[]): PageLine[] {
  let isRelated = false;
  return lines.filter(({ text, level, bold }) => {
    isRelated = CUES.layout.related.test(text) || (isRelated && !level && !bold && !/[.:]$/.test(text));
    return !isRelated;
  });
}

/** The lines in groups of those that go together. */
export function runsOf(lines: PageLine[], goesOn: (line: PageLine, next: PageLine) => boolean): PageLine[][] {
  const runs: PageLine[][] = [];
  for (const next of lines) {
    const line = runs.at(-1)?.at(-1);
    if (line && goesOn(line, next)) runs.at(-1)?.push(next);
    else runs.push([next]);
  }
  return runs;
}

/** A menu that was copied as text is a run of short lines that nothing introduces. */
function withoutMenus(lines: PageLine[]): PageLine[] {
  const isShort = ({ text, marker, level, bold, cells }: PageLine): boolean =>
    !marker && !level && !bold && !cells && !/[\d.:?!,;]/.test(text) && text.split(" ").length <= SCRAP.words;
  const runs = runsOf(lines, (line, next) => isShort(line) && isShort(next));
  const introduces = (line?: PageLine): boolean => !!line && (line.level > 0 || !!line.bold || line.text.endsWith(":"));
  return runs.filter((run, at) => run.length < SCRAP.run || introduces(runs[at - 1]?.at(-1))).flat();
}

/** Visitors' comments run from the name above the first one to the next heading. */
function withoutComments(lines: PageLine[]): PageLine[] {
  const first = lines.findIndex(({ text }) => CUES.layout.commentAge.test(text));
  const last = lines.findLastIndex(({ text }) => CUES.layout.commentAge.test(text));
  if (first === last) return lines;
  const next = lines.findIndex(({ level }, at) => at > last && level > 0);
  return lines.filter((_, at) => at < first - 1 || (next >= 0 && at >= next));
}

/** A line that was broken to fit a width goes on in lower case. */
function unwrapped(lines: PageLine[]): PageLine[] {
  const joined: PageLine[] = [];
  for (const line of lines) {
    const open = joined.at(-1);
    const isOpen =
      open && !open.level && !open.cells && open.bold !== open.text && /^\p{Lu}.*[\p{L}\d,]$/u.test(open.text);
    const goesOn = !line.afterBlank && !line.marker && !line.level && !line.cells;
    if (isOpen && goesOn && ((/^[\p{Ll}\d(]/u.test(line.text) && !isCapitals(open.text)) || open.text.endsWith(",")))
      open.text += ` ${line.text}`;
    else joined.push(line);
  }
  return joined;
}

export const isCapitals = (text: string): boolean =>
  (text.match(/\p{Lu}/gu)?.length ?? 0) > 3 + 6 * (text.match(/\p{Ll}/gu)?.length ?? 0);

/** The page without what only a site builder reads, and the title that it gave the builder. */
export function withoutFrontMatter(source: string): { title?: string; markdown: string } {
  const text = source.replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(/<!--[\s\S]*?-->|[\u200b\u200c\u00ad\ufeff]/g, "");
  const [matter = "", , fields = ""] = FRONT_MATTER.exec(text) ?? [];
  return { title: /^title ?[:=]\s*["']?(.+?)["']?\s*$/m.exec(fields)?.[1], markdown: text.slice(matter.length).trim() };
}

/** The lines that the shop means customers to read. */
export function linesOf(markdown: string): PageLine[] {
  const sources = markdown
    .replace(/^(```|~~~).*\n\s*[{[<][\s\S]*?\n\1|^(```|~~~).*|^\s*[{[]\s*["{].*[}\]]\s*$/gm, "")
    .replace(
      /^([^\s|#*-].{0,80})\n(={3,}|-{3,})[ \t]*$/gm,
      (_, text, rule) => `${rule[0] === "=" ? "#" : "##"} ${text}`,
    )
    .replace(/^[^|\n]+\|.*\n[ :-]+\|[ |:-]+(?:\n.*\|.*)+/gm, (table) => table.replace(/^/gm, "|"))
    .split("\n");
  const lines = sources.flatMap((source, at) =>
    RULE.test(source) || FOOTNOTE.test(source) || isMenu(source)
      ? []
      : lineOf(source, !/[^\s|]/.test(sources[at - 1] ?? "")),
  );
  const isScrap = (text: string): boolean => CUES.layout.scrap.test(text) || CUES.layout.siteNote.test(text);
  const worded = lines.filter(
    ({ text, cells }) => /[\p{L}\d]/u.test(text) && (text.length > 1 || !!cells) && !isScrap(text),
  );
  return unwrapped(withoutMenus(withoutRelated(withoutComments(worded))));
}

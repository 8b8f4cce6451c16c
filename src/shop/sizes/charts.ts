import type { SizeGuide, SizeRow } from "./guide.js";
import { rowsInSentences } from "./sentences.js";
import { isTableLine, rowsInTable } from "./tables.js";
import { plain, type SizeWording } from "./wording.js";

export interface ChartPage {
  title: string;
  markdown: string;
}

const HEADING = /^(#+) +(.*)|^\*\*([^*]+)\*\*:?$/;
/** "Đồ nam:" heads what follows it, but "Size XL:" is a part of a list. */
const LEAD_IN = /^\p{L}[^\d|]{0,60}(?<!\b[XSML]+):$/u;
const DEEPEST = 7;

/** Rows that say nothing go, and those of one size become one. */
function tidied(rows: SizeRow[]): SizeRow[] {
  if (rows.some(({ isCell }) => isCell)) return rows;
  const byName = new Map<string, SizeRow>();
  for (const { names, fits } of rows) {
    if (Object.keys(fits).length > 0)
      byName.set(names.join(), { names, fits: { ...fits, ...byName.get(names.join())?.fits } });
  }
  return [...byName.values()];
}

/** One size with one figure is an example, and no guide. */
const isGuide = (rows: SizeRow[]): boolean =>
  rows.length > 1 || rows.some(({ fits }) => Object.values(fits).some(({ min, max }) => min < max));

/** The guides in a text with no headings: each table, and then the rest of its lines. */
export function rowSetsIn(lines: string[], wording: SizeWording): SizeRow[][] {
  const tables: string[][] = [];
  lines.forEach((line, at) => {
    if (!isTableLine(line)) return;
    if (!isTableLine(lines[at - 1] ?? "")) tables.push([]);
    tables.at(-1)?.push(line);
  });
  // A bar in a lone line only parts a list: "S 40-47kg | M 48-54kg".
  const tabled = tables.filter((table) => table.length > 1);
  const inTables = tabled.map((table) => rowsInTable(table, wording));
  const taken = new Set(tabled.filter((_, at) => inTables[at]?.length).flat());
  const rest = lines.filter((line) => !taken.has(line));
  return [...inTables, rowsInSentences(rest, wording)].map(tidied).filter(isGuide);
}

function sectionsOf({ title, markdown }: ChartPage): { heading: string; lines: string[] }[] {
  const sections = [{ heading: title, lines: [] as string[] }];
  const path = [title];
  for (const line of markdown.split("\n").map((each) => each.trim())) {
    const [, marks, hashed, bold] = HEADING.exec(line) ?? [];
    const lead = LEAD_IN.test(line) ? line : undefined;
    const heading = hashed ?? bold ?? lead;
    if (heading === undefined) {
      sections.at(-1)?.lines.push(line);
      continue;
    }
    path.length = marks?.length ?? DEEPEST;
    path.push(heading);
    sections.push({ heading: path.filter(Boolean).join(" / "), lines: [`${heading.replace(/:$/, "")}:`] });
  }
  return sections;
}

const read = new WeakMap<ChartPage[], SizeGuide[]>();

/** Every size chart in a shop's pages, each once. */
export function chartsIn(pages: ChartPage[], wording: SizeWording): SizeGuide[] {
  const known = read.get(pages);
  if (known) return known;
  const charts = pages.flatMap(sectionsOf).flatMap(({ heading, lines }) =>
    rowSetsIn(lines, wording)
      .map((rows) => ({ heading, rows: rows.filter(({ names }) => names.length > 0) }))
      .filter(({ rows }) => isChart(rows, [heading, ...lines].join("\n"), wording)),
  );
  const distinct = charts.filter(
    ({ rows }, at) => charts.findIndex((other) => JSON.stringify(other.rows) === JSON.stringify(rows)) === at,
  );
  read.set(pages, distinct);
  return distinct;
}

/** Pages have other lists of weights, such as of parcels. */
function isChart(rows: SizeRow[], text: string, wording: SizeWording): boolean {
  const names = rows.flatMap((row) => row.names).map(plain);
  if (names.some((name) => wording.has("oneSize", name))) return true;
  return (
    rows.length > 1 &&
    (wording.has("sizeLabel", plain(text)) ||
      wording.has("wearsSize", plain(text)) ||
      names.every((name) => /^\D/.test(name)))
  );
}

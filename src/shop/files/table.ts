import Papa from "papaparse";
import type { z } from "zod";
import { readText } from "../../dialogs/yaml-file.js";
import { SetupError } from "../../domain/setup-error.js";

const MOST_PROBLEMS = 20;

/** Hands each row of a CSV file to `take`, which may return a problem with it. All problems are reported together. */
export function readTable<Schema extends z.ZodObject>(
  path: string,
  schema: Schema,
  take: (row: z.output<Schema>) => string | undefined,
): void {
  const problems: string[] = [];
  let header: string[] | undefined;
  let rowNumber = 0;
  const problemsOf = (cells: string[]): string[] => {
    if (!header) {
      header = cells.map((name) => name.trim().toLowerCase());
      const required = Object.keys(schema.shape).filter((name) => !schema.shape[name].safeParse("").success);
      return required.filter((name) => !header?.includes(name)).map((name) => `there is no column "${name}"; add it`);
    }
    if (cells.slice(header.length).some((cell) => cell.trim()))
      return ["it has more cells than the header; put quotes around text with commas"];
    const named = Object.fromEntries(
      Object.keys(schema.shape).map((name) => [name, cells[header?.indexOf(name) ?? -1]?.trim() ?? ""]),
    );
    const { data, error } = schema.safeParse(named);
    if (error) return error.issues.map(({ path: [column], message }) => `${String(column)} ${message}`);
    return [take(data) ?? []].flat();
  };
  Papa.parse<string[]>(readText(path), {
    step: ({ data: cells, errors }, parser) => {
      rowNumber += 1;
      if (cells.every((cell) => !cell.trim())) return;
      const isHeader = !header;
      const found = errors.some(({ type }) => type === "Quotes") ? ["a quote is not closed"] : problemsOf(cells);
      problems.push(...found.map((problem) => `${path}, row ${rowNumber}: ${problem}.`));
      if (problems.length >= MOST_PROBLEMS || (isHeader && found.length > 0)) parser.abort();
    },
  });
  if (problems.length > 0) throw new SetupError(problems);
}

import { figure } from "./figures.js";
import type { Scope } from "./scope.js";

export type Row = Record<string, string | number>;

export interface Target {
  measure: string;
  ours: string;
  /** The peer's figure, where there is a peer. */
  against?: string;
  target: string;
  /** A row that is only `reported` has nothing to reach. */
  result: "met" | "MISSED" | "reported" | "skipped" | "FAILED";
}

/** What a part found: Markdown for its own section, and its rows of the summary. */
export interface Findings {
  details: string[];
  targets: Target[];
}

export interface Part {
  name: string;
  /** The heading of its section. */
  title: string;
  measure(scope: Scope): Promise<Findings>;
}

export const verdict = (isMet: boolean): Target["result"] => (isMet ? "met" : "MISSED");

export function table(rows: Row[]): string {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: string | number = ""): string =>
    typeof value === "number" ? figure(value) : value.replace(/[|\s]+/g, " ");
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((name) => cell(row[name])))];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function summary(targets: Target[]): string {
  return table(
    targets.map(({ measure, ours, against = "", target, result }) => ({
      Measure: measure,
      tongdai: ours,
      Against: against,
      Target: target,
      Result: result,
    })),
  );
}

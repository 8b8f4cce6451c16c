import { type Findings, table, verdict } from "./report.js";

export interface GrowthLine {
  name: string;
  /** Milliseconds, by column. */
  times: Record<string, number | undefined>;
  keepsPace: boolean;
}

/** For a job that is the same at any size. The millisecond is for noise in very short times. */
export const staysFlat = (smallMs: number, largeMs: number): boolean => largeMs <= 2 * smallMs + 1;

/** For a job that reads the whole shop: ten times the rows may take ten times as long, and a fifth more. */
export const staysLinear = (tenthMs: number, wholeMs: number): boolean => wholeMs <= 12 * tenthMs;

export function growthFindings(what: string, lines: GrowthLine[]): Findings {
  const rows = lines.map(({ name, times, keepsPace }) => ({
    "Time in ms": name,
    ...times,
    Growth: keepsPace ? "" : "flagged",
  }));
  const flagged = lines.filter(({ keepsPace }) => !keepsPace).length;
  const row = {
    measure: `${what} that slow down more than their work explains`,
    ours: `${flagged} of ${lines.length}`,
  };
  return { details: [table(rows)], targets: [{ ...row, target: "none", result: verdict(flagged === 0) }] };
}

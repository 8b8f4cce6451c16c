import { claimFor, type LabelClaim } from "../attributes/evidence.js";
import type { AttributeNames } from "../attributes/names.js";
import { termKey } from "../attributes/terms.js";
import { isNothing } from "../attributes/values.js";
import { tidy } from "./cells.js";
import { type OtherColumns, ownNameOf } from "./columns.js";
import type { Header } from "./header.js";

const NEARLY_ALL = 0.8;
/** A column with this many cells in the top rows, none of which fits, is not worth reading the file twice for. */
const ENOUGH_TO_REFUTE = 10;

interface Candidate extends LabelClaim {
  at: number;
  title: string;
  filled: number;
  fitting: string[];
}

function candidatesAmong(unknown: string[], { titles, spare, sheet, row }: Header): Candidate[] {
  return spare.flatMap((at) => {
    const title = titles[at] ?? "";
    const claim = unknown.includes(title) && claimFor(ownNameOf(title));
    if (!claim) return [];
    const top = sheet.top.slice(row).map((cells) => tidy(cells[at] ?? ""));
    const filled = top.filter((cell) => !isNothing(cell));
    const isRefuted = filled.length >= ENOUGH_TO_REFUTE && !filled.some((cell) => claim.label.only.test(cell));
    return isRefuted ? [] : [{ ...claim, at, title, filled: 0, fitting: [] }];
  });
}

/**
 * Moves to the told columns those unknown ones whose cells show them to be specifications. The whole file is read, since
 * a column may be filled for only one kind of goods, far down.
 */
export async function withEvidentColumns(
  sorted: OtherColumns,
  header: Header,
  names: AttributeNames,
): Promise<OtherColumns> {
  const candidates = candidatesAmong(sorted.unknown, header);
  if (candidates.length === 0) return sorted;
  const [unitColumn = -1] = header.columns.get("unit") ?? [];
  const units = new Set<string>();
  let number = 0;
  await header.sheet.read((cells = []) => {
    number += 1;
    if (number <= header.row) return;
    units.add(cells[unitColumn] ?? "");
    for (const candidate of candidates) {
      const cell = tidy(cells[candidate.at] ?? "");
      if (isNothing(cell) || cell === candidate.title) continue;
      candidate.filled += 1;
      if (candidate.label.only.test(cell)) candidate.fitting.push(cell);
    }
  });

  const soldBy = [...units].map(termKey).filter(Boolean);
  const evident = candidates.filter(
    ({ filled, fitting, proves }) =>
      fitting.length >= NEARLY_ALL * filled && fitting.some((cell) => proves(cell, soldBy)),
  );
  // The owner may have hidden a column by the name that `check` shows.
  const hidden = evident.filter(({ label }) => names.audienceOf(label.name).kind === "internal");
  const told = evident.filter((each) => !hidden.includes(each)).map(({ at, title, label }) => ({ at, title, label }));
  return {
    told: [...sorted.told, ...told],
    internal: [...sorted.internal, ...hidden.map(({ title }) => title)],
    unknown: sorted.unknown.filter((title) => !evident.some((each) => each.title === title)),
  };
}

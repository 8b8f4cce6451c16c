import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "./strings.js";

export interface RankingRow {
  name: string;
  /** The length of its bar. */
  size: number;
  cells: ComponentChildren[];
}

const SHOWN = 8;

/** A table with the largest first, each with a bar. */
export function Ranking({ headings, rows }: { headings: string[]; rows: RankingRow[] }): JSX.Element {
  const [shown, setShown] = useState(SHOWN);
  const most = Math.max(1, ...rows.map(({ size }) => size));
  return (
    <>
      <table class="ranking">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map(({ name, size, cells }, row) => (
            <tr key={row}>
              <td>
                {name}
                <i style={{ width: `${(100 * size) / most}%` }} />
              </td>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <button type="button" class="button quiet" onClick={() => setShown(Infinity)}>
          {t.showAll(rows.length)}
        </button>
      )}
    </>
  );
}

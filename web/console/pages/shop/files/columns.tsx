import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Column, Table, TablePreview } from "../../../../../src/staff/setup/wire.js";
import { Card } from "../../../kit/parts.js";
import { t } from "../strings/files.js";

export type ChooseColumnUse = (choice: Pick<Column, "title" | "use" | "label">) => void;

const ROWS_SHOWN = 14;
const isOther = ({ use }: Column): boolean => use === "told" || use === "hidden";

/** The bot's own fields first, then what customers do not hear, which is what an owner may want to change. */
function rankOf({ use }: Column, fields: string[]): number {
  return fields.includes(use)
    ? fields.indexOf(use)
    : fields.length + ["hidden", "cost", "told", "platform"].indexOf(use);
}

/** Shows the owner's choice at once, and the server's word when that comes. */
function useChoice(column: Column, choose: ChooseColumnUse): [use: string, change: (use: string) => void] {
  const [shown, setShown] = useState(column.use);
  useEffect(() => setShown(column.use), [column]);
  function change(use: string): void {
    setShown(use);
    choose({ title: column.title, use });
  }
  return [shown, change];
}

function Told({ column, label, choose }: { column: Column; label: string; choose: ChooseColumnUse }): JSX.Element {
  const [use, change] = useChoice(column, choose);
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={use === "told"}
        disabled={use === "cost"}
        onChange={({ currentTarget }) => change(currentTarget.checked ? "told" : "hidden")}
      />
      {label}
    </label>
  );
}

interface RowProps {
  table: Table;
  column: Column;
  preview: TablePreview;
  choose: ChooseColumnUse;
}

function Row({ table, column, preview: { fields, columns }, choose }: RowProps): JSX.Element {
  const { title, samples, use, label, isInternal } = column;
  const [chosen, change] = useChoice(column, choose);
  const isAddedUp = use === "stock" && columns.filter((other) => other.use === use).length > 1;
  return (
    <li aria-label={title}>
      <div>
        <b>{title}</b> {isAddedUp && <span class="tag info">{t.addedUp}</span>}
        <p class="muted small clipped">{samples.join(" · ") || t.noSamples}</p>
      </div>
      {use === "cost" || use === "platform" ? (
        <p class="muted">{t.fixed[use]}</p>
      ) : (
        <div class="use">
          <select
            value={chosen === "told" ? "hidden" : chosen}
            aria-label={t.readAs(title)}
            class={isOther(column) ? "muted" : "chosen"}
            onChange={({ currentTarget }) => change(currentTarget.value)}
          >
            <option value="hidden">{t.otherColumn[table]}</option>
            {Object.entries(fields).map(([field, name]) => (
              <option key={field} value={field}>
                {t.field(field, name)}
              </option>
            ))}
          </select>
          {table === "products" && isOther(column) && (
            <div class="row">
              <Told column={column} label={use === "told" ? t.toldAs : t.told} choose={choose} />
              {use === "told" && (
                <input
                  key={label}
                  class="grow"
                  aria-label={t.labelOf(title)}
                  defaultValue={label}
                  maxLength={60}
                  onChange={({ currentTarget }) =>
                    choose({ title, use, label: currentTarget.value.trim() || undefined })
                  }
                />
              )}
              {isInternal && <span class="tag">{t.internal}</span>}
            </div>
          )}
        </div>
      )}
    </li>
  );
}

export function Columns({ table, preview, choose }: Omit<RowProps, "column">): JSX.Element {
  const { columns, fields, inside } = preview;
  const [isWhole, setWhole] = useState(false);
  // A row stays where it is when its choice changes.
  const ranks = useRef(new Map<string, number>()).current;
  for (const column of columns)
    if (!ranks.has(column.title)) ranks.set(column.title, rankOf(column, Object.keys(fields)));
  const ranked = [...columns].sort((a, b) => (ranks.get(a.title) ?? 0) - (ranks.get(b.title) ?? 0));
  const told = columns.filter(({ use }) => use === "told").length;
  const isCut = !isWhole && columns.length > ROWS_SHOWN + 2;
  return (
    <>
      <Card title={t.columns} hint={t.columnsHint[table]}>
        <ul class="lines file-columns">
          {ranked.slice(0, isCut ? ROWS_SHOWN : undefined).map((column, at) => (
            <Row key={at} table={table} column={column} preview={preview} choose={choose} />
          ))}
        </ul>
        {isCut && (
          <button type="button" class="button" onClick={() => setWhole(true)}>
            {t.allColumns(columns.length, told)}
          </button>
        )}
      </Card>
      {inside.length > 0 && (
        <Card title={t.inside} hint={t.insideHint}>
          <div class="columns narrow">
            {[...inside]
              .sort((a, b) => a.title.localeCompare(b.title))
              .map((column) => (
                <Told key={column.title} column={column} label={column.title} choose={choose} />
              ))}
          </div>
        </Card>
      )}
    </>
  );
}

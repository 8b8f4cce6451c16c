import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Comparison, type SetupFinding, UPLOADS } from "../../../../../src/staff/setup/wire.js";
import { Icon } from "../../../kit/icon.js";
import { t } from "../strings/files.js";

const FINDINGS_SHOWN = 4;

export function Findings({ of }: { of: SetupFinding[] }): JSX.Element | null {
  const [isWhole, setWhole] = useState(false);
  if (of.length === 0) return null;
  const worstFirst = [...of].sort((a, b) => Number(b.kind === "problem") - Number(a.kind === "problem"));
  return (
    <ul class="findings">
      {worstFirst.slice(0, isWhole ? undefined : FINDINGS_SHOWN).map(({ kind, text }) => (
        <li key={text} class={`notice ${kind === "problem" ? "bad" : "warn"}`} lang="vi">
          {text}
        </li>
      ))}
      {!isWhole && of.length > FINDINGS_SHOWN && (
        <li class="links">
          <button type="button" onClick={() => setWhole(true)}>
            {t.moreFindings(of.length - FINDINGS_SHOWN)}
          </button>
        </li>
      )}
      {of.every(({ kind }) => kind === "warning") && <li class="muted small">{t.onlyWarnings}</li>}
    </ul>
  );
}

/** An export that was filtered or cut short shows here, as goods that would go. */
export function ComparisonNotice({ to }: { to?: Comparison }): JSX.Element | null {
  return to ? <p class={`notice ${to.removed > 0 ? "warn" : "info"}`}>{t.comparison(to)}</p> : null;
}

interface DropProps {
  kind: keyof typeof UPLOADS;
  label: string;
  isBusy: boolean;
  onFiles(files: File[]): void;
}

/** The file field covers it, so it can be tapped or dropped on. */
export function FileDrop({ kind, label, isBusy, onFiles }: DropProps): JSX.Element {
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  }
  return (
    <label class="drop" aria-busy={isBusy}>
      <Icon path="M12 16V5M7 9l5-5 5 5M5 20h14" />
      <b>{isBusy ? t.reading : label}</b>
      <small class="muted">{t.accepts[kind]}</small>
      <input
        type="file"
        accept={UPLOADS[kind].extensions.join()}
        multiple={kind === "page"}
        disabled={isBusy}
        onChange={take}
      />
    </label>
  );
}

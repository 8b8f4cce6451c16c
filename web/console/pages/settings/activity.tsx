import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dayOf } from "../../../../src/domain/time.js";
import type { AuditEntry } from "../../../../src/staff/wire.js";
import { apiUrl } from "../../kit/api.js";
import { formatTime } from "../../kit/format.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { wordFor } from "../../kit/language.js";
import { Card, Loaded } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { useGet } from "../../kit/use-api.js";
import { titleOf } from "../inbox/customer.js";
import { t } from "./strings.js";

const MOST_SHOWN = 500;

function AuditTable({ entries }: { entries: AuditEntry[] }): JSX.Element {
  if (entries.length === 0) return <p class="notice">{t.quiet}</p>;
  return (
    <>
      <table>
        <thead>
          <tr>
            {t.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.slice(0, MOST_SHOWN).map(({ at, who, did, subject }, row) => (
            <tr key={row}>
              <td class="muted">{formatTime(at)}</td>
              <td>{who}</td>
              <td>{wordFor(t.auditActions, did)}</td>
              <td class="muted small">
                {subject && did.startsWith("conversation/") ? (
                  <a href={linkTo("inbox", "all", subject)}>{titleOf({ conversation: subject })}</a>
                ) : (
                  subject
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {entries.length > MOST_SHOWN && <p class="muted">{t.latestOnly(MOST_SHOWN)}</p>}
    </>
  );
}

export function ActivityTab(): JSX.Element {
  const today = dayOf(Date.now());
  const [day, setDay] = useState(today);
  const record = useGet<AuditEntry[]>("audit", { day });
  return (
    <Card title={t.activity}>
      <div class="row">
        <input
          type="date"
          aria-label={t.day}
          defaultValue={today}
          max={today}
          onChange={({ currentTarget }) => setDay(currentTarget.value || today)}
        />
        <a class="button" href={apiUrl("audit/export", { day })}>
          <Icon path={ICONS.download} />
          CSV
        </a>
      </div>
      <Loaded from={record}>{(entries) => <AuditTable entries={entries} />}</Loaded>
    </Card>
  );
}

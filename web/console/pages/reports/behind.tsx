import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { VisitStatus } from "../../../../src/domain/visit.js";
import { formatMoney } from "../../../../src/language/format.js";
import type { CountedConversation, CountedPage, ReportRange } from "../../../../src/staff/reports/wire.js";
import { formatMoment, formatNumber } from "../../kit/format.js";
import { Dialog, Loaded } from "../../kit/parts.js";
import { linkTo, route } from "../../kit/route.js";
import { useGet } from "../../kit/use-api.js";
import { titleOf } from "../inbox/customer.js";
import { t } from "./strings.js";

/** A figure by its name in the API, and what its list is called. */
export interface ReportFigure {
  figure: string;
  title: string;
}

const TAGS: Record<VisitStatus, string> = {
  confirmed: "good",
  answered: "good",
  unresolved: "warn",
  handoff: "info",
  idle: "",
};

/** The list has an address of its own, so the way back from a conversation leads to it. */
const linkBehind = ({ figure, title }: ReportFigure): string =>
  linkTo("reports", route.value[1] ?? "7d", figure, title);

/** A count that opens the conversations behind it. */
export function CountLink({
  of,
  children,
  ...figure
}: ReportFigure & { of: number; children?: ComponentChildren }): JSX.Element {
  if (of === 0) return <span class="muted">{children ?? "–"}</span>;
  return (
    <a class="behind-link" href={linkBehind(figure)} title={t.open}>
      {children ?? formatNumber(of)}
    </a>
  );
}

function Row({ row }: { row: CountedConversation }): JSX.Element {
  const { conversation, at, said, standing, shortfall, total } = row;
  return (
    <li>
      <a href={linkTo("inbox", "all", conversation)}>
        <span class="row">
          <b class="grow clipped">{titleOf(row)}</b>
          <span class="small muted">{formatMoment(at)}</span>
        </span>
        <span>{said}</span>
        {standing && (
          <span class={`tag ${TAGS[standing]}`}>{shortfall ? t.shortfalls[shortfall] : t.standings[standing]}</span>
        )}
        {total !== undefined && <b>{formatMoney(total)}</b>}
      </a>
    </li>
  );
}

function Rows({ range, figure, from }: { range: ReportRange; figure: string; from: number }): JSX.Element {
  const loading = useGet<CountedPage>("reports/conversations", { range, figure, from });
  const [goesOn, setGoesOn] = useState(false);
  return (
    <Loaded from={loading}>
      {({ rows, next }) => (
        <>
          <ul class="behind">
            {rows.map((row) => (
              <Row key={`${row.conversation} ${row.at}`} row={row} />
            ))}
          </ul>
          {from === 0 && rows.length === 0 && next === undefined && <p class="muted">{t.noneKept}</p>}
          {next !== undefined &&
            (goesOn ? (
              <Rows range={range} figure={figure} from={next} />
            ) : (
              <button type="button" class="button" onClick={() => setGoesOn(true)}>
                {t.more}
              </button>
            ))}
        </>
      )}
    </Loaded>
  );
}

export function ConversationsDialog({ range, figure, title }: ReportFigure & { range: ReportRange }): JSX.Element {
  return (
    <Dialog title={title} onClose={() => location.replace(linkTo("reports", range))}>
      <Rows range={range} figure={figure} from={0} />
    </Dialog>
  );
}

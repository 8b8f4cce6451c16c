import type { ComponentChildren, JSX } from "preact";
import type { Figures } from "../../../../src/staff/reports/wire.js";
import { formatNumber, formatPercent } from "../../kit/format.js";
import { CountLink, type ReportFigure } from "./behind.js";
import { t } from "./strings.js";

const shareOf = (part: number, whole: number): string => (whole > 0 ? formatPercent(part / whole) : "–");

/** `of` is the count behind what it `shows`. */
export function Tile({
  shows,
  children,
  ...count
}: ReportFigure & { of: number; shows: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="card">
      <dt class="muted">{count.title}</dt>
      <dd class="figure">
        <CountLink {...count}>{shows}</CountLink>
      </dd>
      <dd class="muted small">{children}</dd>
    </div>
  );
}

export function Summary({ conversations, messages, standings, ratings }: Figures): JSX.Element {
  const { idle, answered, confirmed, handoff } = standings;
  const [requests, resolved, rated] = [conversations - idle, answered + confirmed, ratings.good + ratings.bad];
  return (
    <dl class="tiles">
      <Tile title={t.conversations} figure="conversations" of={conversations} shows={formatNumber(conversations)}>
        {t.messages(formatNumber(messages))}
      </Tile>
      <Tile title={t.resolved} figure="resolved" of={resolved} shows={shareOf(resolved, requests)}>
        <CountLink title={t.standings.confirmed} figure="visits:confirmed" of={confirmed}>
          {t.confirmedShare(shareOf(confirmed, requests))}
        </CountLink>
      </Tile>
      <Tile title={t.handoffs} figure="visits:handoff" of={handoff} shows={shareOf(handoff, requests)}>
        {t.ofRequests(formatNumber(handoff), formatNumber(requests))}
      </Tile>
      <Tile title={t.satisfied} figure="rated:good" of={ratings.good} shows={shareOf(ratings.good, rated)}>
        {rated === 0 ? (
          t.noRatings
        ) : (
          <>
            👍 <CountLink title={t.columns.rated_good} figure="rated:good" of={ratings.good} /> · 👎{" "}
            <CountLink title={t.columns.rated_bad} figure="rated:bad" of={ratings.bad} />
          </>
        )}
      </Tile>
    </dl>
  );
}

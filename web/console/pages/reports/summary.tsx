import type { JSX } from "preact";
import type { Figures } from "../../../../src/staff/reports/wire.js";
import { formatNumber, formatPercent } from "../../kit/format.js";
import { t } from "./strings.js";

const shareOf = (part: number, whole: number): string => (whole > 0 ? formatPercent(part / whole) : "–");

export function Summary({ conversations, messages, standings, ratings }: Figures): JSX.Element {
  const { idle, answered, confirmed, handoff } = standings;
  const requests = conversations - idle;
  const rated = ratings.good + ratings.bad;
  const thumbs = `👍 ${formatNumber(ratings.good)} · 👎 ${formatNumber(ratings.bad)}`;
  const tiles = [
    [t.conversations, formatNumber(conversations), t.messages(formatNumber(messages))],
    [t.resolved, shareOf(answered + confirmed, requests), t.confirmedShare(shareOf(confirmed, requests))],
    [t.handoffs, shareOf(handoff, requests), t.ofRequests(formatNumber(handoff), formatNumber(requests))],
    [t.satisfied, shareOf(ratings.good, rated), rated > 0 ? thumbs : t.noRatings],
  ];
  return (
    <dl class="tiles">
      {tiles.map(([name, figure, detail]) => (
        <div key={name} class="card">
          <dt class="muted">{name}</dt>
          <dd class="figure">{figure}</dd>
          <dd class="muted small">{detail}</dd>
        </div>
      ))}
    </dl>
  );
}

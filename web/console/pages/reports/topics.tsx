import type { JSX } from "preact";
import type { Shortfall } from "../../../../src/domain/visit.js";
import type { Figures, Topic } from "../../../../src/staff/reports/wire.js";
import { Card } from "../../kit/parts.js";
import { topicName } from "../teaching/topics.js";
import { CountLink } from "./behind.js";
import { Ranking, type RankingRow } from "./ranking.js";
import { t } from "./strings.js";

export function Topics({ topics }: { topics: Topic[] }): JSX.Element {
  const columns = [
    ["asked", t.asked],
    ["declined", t.declined],
    ["handoff", t.standings.handoff],
  ] as const;
  const rows = topics.map((topic): RankingRow => {
    const name = topicName(topic.intent, topic.about);
    const cells = columns.map(([figure, heading]) => (
      <CountLink key={figure} of={topic[figure]} figure={`${figure}:${topic.intent}`} title={`${name} · ${heading}`} />
    ));
    return { name, size: topic.asked, cells };
  });
  return (
    <Card title={t.topics}>
      <Ranking headings={[t.topic, ...columns.map(([, heading]) => heading)]} rows={rows} />
    </Card>
  );
}

export function Shortfalls({ shortfalls }: Figures): JSX.Element | null {
  const rows = (Object.entries(shortfalls) as [Shortfall, number][])
    .filter(([, count]) => count > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([why, size]): RankingRow => {
      const name = t.shortfalls[why];
      return { name, size, cells: [<CountLink key={why} of={size} figure={`why:${why}`} title={name} />] };
    });
  return rows.length === 0 ? null : (
    <Card title={t.whyUnresolved}>
      <Ranking headings={[t.reason, t.conversations]} rows={rows} />
    </Card>
  );
}

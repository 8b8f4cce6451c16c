import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Topic } from "../../../../src/staff/reports/wire.js";
import { formatNumber } from "../../kit/format.js";
import { Card } from "../../kit/parts.js";
import { topicName } from "../teaching/topics.js";
import { t } from "./strings.js";

const SHOWN = 8;

export function Topics({ topics }: { topics: Topic[] }): JSX.Element {
  const [shown, setShown] = useState(SHOWN);
  const most = topics[0]?.asked ?? 1;
  return (
    <Card title={t.topics}>
      <table class="topics">
        <thead>
          <tr>
            {[t.topic, t.asked, t.declined, t.handoffs].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {topics.slice(0, shown).map(({ intent, about, asked, declined, handoff }) => (
            <tr key={intent}>
              <td>
                {topicName(intent, about)}
                <i style={{ width: `${(100 * asked) / most}%` }} />
              </td>
              <td>{formatNumber(asked)}</td>
              <td class="muted">{declined ? formatNumber(declined) : "–"}</td>
              <td class="muted">{handoff ? formatNumber(handoff) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {topics.length > shown && (
        <button type="button" class="button quiet" onClick={() => setShown(Infinity)}>
          {t.allTopics(topics.length)}
        </button>
      )}
    </Card>
  );
}

import "./reports.css";
import type { JSX } from "preact";
import type { VisitStatus } from "../../../../src/domain/visit.js";
import { RANGES, REPORTS_TOPIC, type Report, type ReportRange } from "../../../../src/staff/reports/wire.js";
import { apiUrl } from "../../kit/api.js";
import { formatDollars, formatNumber } from "../../kit/format.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { language } from "../../kit/language.js";
import type { ConsolePage } from "../../kit/page.js";
import { Card, Empty, Loaded, PageLayout, Tabs } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { useGet } from "../../kit/use-api.js";
import { ConversationsDialog } from "./behind.js";
import { Chart, type Series } from "./chart.js";
import { LevelCard } from "./level.js";
import { SalesSection } from "./sales.js";
import { t } from "./strings.js";
import { Summary } from "./summary.js";
import { Shortfalls, Topics } from "./topics.js";

const STANDING_COLORS: [VisitStatus, string][] = [
  ["confirmed", "--accent"],
  ["answered", "--chart-soft"],
  ["unresolved", "--chart-amber"],
  ["handoff", "--chart-blue"],
  ["idle", "--chart-grey"],
];
const VOLUME = STANDING_COLORS.map(
  ([name, color]): Series => ({
    label: t.standings[name],
    color,
    figure: `visits:${name}`,
    read: ({ standings }) => standings[name],
  }),
);
const TIMES: Series[] = [
  { label: "p50", color: "--accent", read: ({ replyMs }) => replyMs?.p50 },
  { label: "p95", color: "--chart-blue", read: ({ replyMs }) => replyMs?.p95 },
  { label: "p99", color: "--chart-amber", read: ({ replyMs }) => replyMs?.p99 },
];
const COST: Series[] = [{ label: t.cost, color: "--chart-blue", read: ({ model }) => model.cost }];
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);

const formatCount = (count: number): string => formatNumber(count);
const formatMs = (ms: number): string =>
  ms < 1000 ? `${formatNumber(ms)} ms` : `${formatNumber(ms / 1000, { maximumFractionDigits: 1 })} s`;

function Activity({ range, report }: { range: ReportRange; report: Report }): JSX.Element {
  const { total, topics } = report;
  const { calls, tokens, cost } = total.model;
  return (
    <>
      <Summary {...total} />
      <Card title={t.conversations} hint={t.conversationsHint}>
        <Chart
          title={t.conversations}
          report={report}
          series={VOLUME}
          format={formatCount}
          kind="bars"
          height={230}
          steps={WHOLE_STEPS}
        />
      </Card>
      <Shortfalls {...total} />
      {topics.length > 0 && <Topics topics={topics} />}
      <SalesSection range={range} report={report} />
      <h2>{t.running}</h2>
      <div class="side-by-side">
        <Card title={t.replyTime} hint={t.replyTimeHint}>
          <Chart
            title={t.replyTime}
            report={report}
            series={TIMES}
            format={formatMs}
            kind="lines"
            steps={WHOLE_STEPS}
          />
        </Card>
        <Card title={t.cost} hint={calls > 0 ? t.usage(formatNumber(calls), formatNumber(tokens)) : t.noModel}>
          {cost > 0 && <Chart title={t.cost} report={report} series={COST} format={formatDollars} kind="bars" />}
        </Card>
      </div>
    </>
  );
}

function Reports({ steps: [wanted, figure, title = t.conversations] }: { steps: string[] }): JSX.Element {
  const range = RANGES.find((each) => each === wanted) ?? "7d";
  const loading = useGet<Report>("reports", { range }, REPORTS_TOPIC);
  const tabs = RANGES.map((each) => ({
    href: linkTo("reports", each),
    label: t.ranges[each],
    isCurrent: each === range,
  }));
  const download = (
    <a class="button" href={apiUrl("reports/export", { range, language })} download>
      <Icon path={ICONS.download} />
      {t.export}
    </a>
  );
  return (
    <PageLayout title={t.title} tools={download}>
      <Tabs tabs={tabs} />
      <Loaded from={loading}>
        {(report) => (
          <>
            {report.total.messages > 0 ? (
              <Activity range={range} report={report} />
            ) : (
              <Empty icon={ICONS.chart} title={t.nothing}>
                {t.nothingHint}
              </Empty>
            )}
            <LevelCard report={report} />
          </>
        )}
      </Loaded>
      {figure && <ConversationsDialog key={figure} range={range} figure={figure} title={title} />}
    </PageLayout>
  );
}

export const reportsPage: ConsolePage = { name: "reports", title: t.title, icon: ICONS.chart, View: Reports };

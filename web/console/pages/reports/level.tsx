import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HealthReport } from "../../../../src/domain/health.js";
import { sum } from "../../../../src/domain/lists.js";
import type { Level } from "../../../../src/domain/turn.js";
import type { Report } from "../../../../src/staff/reports/wire.js";
import { isOwner, post } from "../../kit/api.js";
import { Labelled } from "../../kit/fields.js";
import { formatNumber } from "../../kit/format.js";
import { Card, Dialog, ErrorNotice, Form } from "../../kit/parts.js";
import { useAction, useGet } from "../../kit/use-api.js";
import { Chart, type Series } from "./chart.js";
import { t } from "./strings.js";

const LOOKS: Record<Level, { tag: string; color: string }> = {
  full: { tag: "good", color: "--chart-soft" },
  degraded: { tag: "info", color: "--chart-blue" },
  fallback: { tag: "warn", color: "--chart-amber" },
  emergency: { tag: "bad", color: "--bad" },
};
const LEVELS = Object.keys(LOOKS) as Level[];
const PIN_HOURS = [1, 4, 24];

const SHARES = LEVELS.map(
  (level): Series => ({
    label: t.levels[level],
    color: LOOKS[level].color,
    read: ({ levels }) => (levels[level] > 0 ? levels[level] / sum(Object.values(levels)) : undefined),
  }),
);
const formatShare = (share: number): string => formatNumber(share, { style: "percent", maximumFractionDigits: 2 });

function PinDialog({ onClose }: { onClose(): void }): JSX.Element {
  const action = useAction();
  const pin = ({ level, minutes }: Record<string, string>): Promise<void> =>
    post("level/pin", { level, minutes: minutes ? Number(minutes) : undefined }).then(onClose);
  return (
    <Dialog title={t.pin} onClose={onClose}>
      <Form action={action} onSend={pin}>
        {LEVELS.map((level) => (
          <label key={level} class="level-choice">
            <input type="radio" name="level" value={level} required />
            <b>{t.levels[level]}</b>
            <small class="muted">{t.levelMeans[level]}</small>
          </label>
        ))}
        <Labelled label={t.howLong}>
          <select name="minutes">
            {PIN_HOURS.map((hours) => (
              <option key={hours} value={hours * 60}>
                {formatNumber(hours, { style: "unit", unit: "hour", unitDisplay: "long" })}
              </option>
            ))}
            <option value="">{t.untilUnpinned}</option>
          </select>
        </Labelled>
        <button type="submit" class="button primary">
          {t.pin}
        </button>
      </Form>
    </Dialog>
  );
}

function LevelNow(): JSX.Element | null {
  const { data, reload } = useGet<HealthReport>("level", {}, "level");
  const [isPinning, setPinning] = useState(false);
  const action = useAction();
  if (!data) return null;
  const { current, pinned } = data;
  const toggle = (): unknown => (pinned ? action.run(() => post("level/pin").then(reload)) : setPinning(true));
  const close = (): void => {
    setPinning(false);
    reload();
  };
  return (
    <div class="row" aria-busy={action.isBusy}>
      <p class="grow">
        {t.now}: <span class={`tag ${LOOKS[current].tag}`}>{t.levels[current]}</span>{" "}
        {pinned && <span class="muted">({t.pinned})</span>}
      </p>
      {isOwner() && (
        <button type="button" class="button" onClick={toggle}>
          {pinned ? t.unpin : t.pin}
        </button>
      )}
      <ErrorNotice text={action.problem} />
      {isPinning && <PinDialog onClose={close} />}
    </div>
  );
}

export function LevelCard({ report }: { report: Report }): JSX.Element {
  const hasHistory = sum(Object.values(report.total.levels)) > 0 && report.total.messages > 0;
  return (
    <Card title={t.level} hint={hasHistory ? t.levelHint : undefined}>
      <LevelNow />
      {hasHistory && (
        <Chart
          title={t.level}
          report={report}
          series={SHARES}
          format={formatShare}
          kind="bars"
          height={130}
          steps={[0.5]}
        />
      )}
    </Card>
  );
}

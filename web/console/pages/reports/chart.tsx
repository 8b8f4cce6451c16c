import "uplot/dist/uPlot.min.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import { sum } from "../../../../src/domain/lists.js";
import type { Figures, Report } from "../../../../src/staff/reports/wire.js";
import { formatDate, formatTime } from "../../kit/format.js";
import { CountLink } from "./behind.js";

export interface Series {
  label: string;
  /** The name of a CSS variable. */
  color: string;
  /** Its name in the API, if conversations are behind it. */
  figure?: string;
  read(figures: Figures): number | undefined;
}

interface Props {
  title: string;
  report: Report;
  series: Series[];
  format(value: number): string;
  /** Bars are stacked. */
  kind: "bars" | "lines";
  height?: number;
  /** The steps that the scale may be marked in. */
  steps?: number[];
}

const MARK_SPACE = 64;

/** Wide enough for the longest mark. There are none yet when it is first asked. */
const widthOf = (_: uPlot, marks: string[] | null): number =>
  12 + 7 * Math.max(2, ...(marks ?? []).map(({ length }) => length));

function momentOf({ grain, periods }: Report, index: number): string {
  const start = periods[index]?.start ?? 0;
  return grain === "hour" ? formatTime(start) : formatDate(start).slice(0, "31/12".length);
}

/** A stack is drawn from its tallest bar down, each in front of the last. */
function drawnOf({ report: { periods }, series, kind }: Props): { color: string; values: (number | null)[] }[] {
  return series
    .map(({ color, read }, at) => {
      const stacked = (period: Figures): number => sum(series.slice(0, at + 1).map((each) => each.read(period) ?? 0));
      return { color, values: periods.map((period) => (kind === "bars" ? stacked(period) : (read(period) ?? null))) };
    })
    .reverse();
}

function plot(box: HTMLElement, props: Props, onPoint: (index?: number) => void): uPlot {
  const { report, kind, format, steps, height = 190 } = props;
  const style = getComputedStyle(box);
  const paint = (name: string) => (): string => style.getPropertyValue(name);
  const axis = { stroke: paint("--muted"), font: `12px ${style.fontFamily}`, ticks: { show: false } };
  const drawn = drawnOf(props);
  const look = (color: string): uPlot.Series =>
    kind === "bars"
      ? { fill: paint(color), width: 0, paths: uPlot.paths.bars?.({ size: [0.7, 56] }), points: { show: false } }
      : { stroke: paint(color), width: 2, points: { show: true, size: 4, fill: paint(color) } };
  const options: uPlot.Options = {
    width: box.clientWidth,
    height,
    padding: [10, 14, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    scales: {
      x: { time: false, range: [-0.5, report.periods.length - 0.5] },
      y: { range: (_, __, most) => [0, most * 1.05 || 1] },
    },
    axes: [
      {
        ...axis,
        size: 28,
        space: MARK_SPACE,
        grid: { show: false },
        incrs: [1, 2, 3, 6, 10, 15, 30],
        values: (_, marks) => marks.map((mark) => momentOf(report, mark)),
      },
      {
        ...axis,
        size: widthOf,
        incrs: steps,
        grid: { stroke: paint("--line"), width: 1 },
        values: (_, marks) => marks.map(format),
      },
    ],
    series: [{}, ...drawn.map(({ color }) => look(color))],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
  };
  return new uPlot(options, [report.periods.map((_, index) => index), ...drawn.map(({ values }) => values)], box);
}

/** Its legend gives the whole range's figures, or those of the hour or day that is pointed at. */
export function Chart(props: Props): JSX.Element {
  const { title, report, series, format } = props;
  const box = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<number>();
  useEffect(() => {
    const element = box.current as HTMLDivElement;
    const chart = plot(element, props, setPointed);
    const resizing = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: chart.height }));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      chart.destroy();
    };
  }, [report]);

  const figures = report.periods[pointed ?? -1] ?? report.total;
  return (
    <figure class="chart">
      <div ref={box} role="img" aria-label={title} />
      <figcaption class="row small">
        {series.map(({ label, color, read, figure }) => {
          const value = read(figures);
          const shown = value === undefined ? "–" : format(value);
          return (
            <span key={label}>
              <i style={{ background: `var(${color})` }} />
              {label}{" "}
              <b>
                {figure ? (
                  <CountLink of={value ?? 0} figure={figure} title={label}>
                    {shown}
                  </CountLink>
                ) : (
                  shown
                )}
              </b>
            </span>
          );
        })}
        {pointed !== undefined && <b class="pointed">{momentOf(report, pointed)}</b>}
      </figcaption>
    </figure>
  );
}

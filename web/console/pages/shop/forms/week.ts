// Staffed hours as the form shows them, and as shop.yaml has them.
import type { SetupView, YamlMap } from "../../../../../src/staff/setup/wire.js";

export const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;

/** Times as a time field has them. */
export type ShiftTimes = [from: string, to: string];
/** Each day's shifts, from Monday on. */
export type Week = ShiftTimes[][];

const twoDigits = (number: number): string => String(number).padStart(2, "0");
const timeOf = (minutes: number): string => `${twoDigits(Math.floor(minutes / 60) % 24)}:${twoDigits(minutes % 60)}`;

export const weekOf = (fromSunday: SetupView["shifts"]): Week =>
  DAYS.map((_, at) => (fromSunday[(at + 1) % 7] ?? []).map(({ from, to }) => [timeOf(from), timeOf(to)]));

/** Days in a row that have the same hours share a line. */
export function hoursOf(week: Week): YamlMap {
  const lines = week.map((shifts) => shifts.map(([from, to]) => `${from}-${to === "00:00" ? "24:00" : to}`).join(", "));
  const hours: YamlMap = {};
  let first = 0;
  lines.forEach((line, at) => {
    if (line === lines[at + 1]) return;
    if (line) hours[first === at ? `${DAYS[at]}` : `${DAYS[first]}-${DAYS[at]}`] = line;
    first = at + 1;
  });
  return hours;
}

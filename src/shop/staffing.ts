import { z } from "zod";
import { addDays, DAY_MS, dayOf, MINUTE_MS } from "../domain/time.js";

/** As `Date` numbers them. */
const WEEK = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];
const SHIFT = /^(\d{1,2})(?:[:h]([0-5]\d)?)? ?[-–] ?(\d{1,2})(?:[:h]([0-5]\d)?)?$/;
const MINUTES_A_DAY = 24 * 60;
const DAYS_AHEAD = 370;

/** Minutes from the day's start. A night shift ends after 24:00. */
export interface Shift {
  from: number;
  to: number;
}

function shiftOf(written: string): Shift | undefined {
  const [, ...parts] = SHIFT.exec(written.trim()) ?? [];
  const [fromHour = 0, fromMinute = 0, toHour = 0, toMinute = 0] = parts.map((part) => Number(part ?? 0));
  const [from, to] = [fromHour * 60 + fromMinute, toHour * 60 + toMinute];
  if (from === to || Math.max(from, to) > MINUTES_A_DAY) return undefined;
  return { from, to: to < from ? to + MINUTES_A_DAY : to };
}

/** `sat`, or `mon-fri`. */
function weekdaysOf(written: string): number[] | undefined {
  const [first = -1, last = first, ...more] = written.split("-").map((name) => WEEK.indexOf(name.trim().toLowerCase()));
  if (first < 0 || last < 0 || more.length > 0) return undefined;
  return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, step) => (first + step) % 7);
}

/** Gives each weekday's shifts. A later line replaces an earlier one for the days that they share. */
const hoursSchema = z.record(z.string(), z.string()).transform((lines, context) => {
  const week = WEEK.map((): Shift[] => []);
  for (const [days, times] of Object.entries(lines)) {
    const refuse = (message: string): void => context.addIssue({ code: "custom", path: [days], message });
    const weekdays = weekdaysOf(days);
    const shifts = times.split(",").map(shiftOf);
    if (!weekdays) refuse(`phải là một thứ hoặc một khoảng, ví dụ mon-fri; các thứ là ${WEEK.join(", ")}`);
    if (shifts.includes(undefined)) refuse('phải là các khoảng giờ, ví dụ "8:00-12:00, 13:30-21:00"');
    for (const weekday of weekdays ?? []) week[weekday] = shifts.filter((shift) => shift !== undefined);
  }
  return week;
});

const isDay = (written: string): boolean => z.iso.date().safeParse(written).success;

const holidaySchema = z.string().transform((written, context) => {
  const [first = "", last = first] = written.split("..").map((day) => day.trim());
  if (isDay(first) && isDay(last) && first <= last) return { first, last };
  context.addIssue("phải là một ngày hoặc một khoảng, ví dụ 2027-04-30 hay 2027-02-04..2027-02-10");
  return z.NEVER;
});

/** The `staff` key of `shop.yaml`. With no hours, staff count as there all day. */
export const staffingSchema = z
  .strictObject({
    hours: hoursSchema.prefault({ "mon-sun": "0:00-24:00" }),
    holidays: z.array(holidaySchema).default([]),
    waitMinutes: z
      .string()
      .regex(/^[1-9]\d{0,2}$/, "phải là số phút, ví dụ 5")
      .transform(Number)
      .default(5),
  })
  .prefault({});
export type Staffing = z.output<typeof staffingSchema>;

export type Presence = { kind: "present" } | { kind: "away"; backAt?: number };

/** Whether staff are at work at a moment, and if not, when they next are. */
export function presenceAt({ hours, holidays }: Staffing, at: number): Presence {
  // Yesterday's night shift may still be on.
  const yesterday = dayOf(at - DAY_MS);
  for (let ahead = 0; ahead < DAYS_AHEAD; ahead++) {
    const day = addDays(yesterday, ahead);
    if (holidays.some(({ first, last }) => first <= day && day <= last)) continue;
    const midnight = Date.parse(`${day}T00:00+07:00`);
    const left = hours[new Date(day).getUTCDay()]?.filter(({ to }) => at < midnight + to * MINUTE_MS) ?? [];
    if (left.length === 0) continue;
    const begins = midnight + Math.min(...left.map(({ from }) => from)) * MINUTE_MS;
    return begins <= at ? { kind: "present" } : { kind: "away", backAt: begins };
  }
  return { kind: "away" };
}

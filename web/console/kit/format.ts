import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS } from "../../../src/domain/time.js";
import { language } from "./language.js";
import { t } from "./strings.js";

const locale = language === "vi" ? "vi-VN" : "en-GB";
const inVietnam = (options: Intl.DateTimeFormatOptions): ((at: number) => string) =>
  new Intl.DateTimeFormat(locale, { ...options, timeZone: "Asia/Ho_Chi_Minh" }).format;

export const formatTime = inVietnam({ hour: "2-digit", minute: "2-digit" });
export const formatDate = inVietnam({ day: "2-digit", month: "2-digit", year: "numeric" });

/** The time, with the date unless it is today. */
export const formatMoment = (at: number): string =>
  dayOf(at) === dayOf(Date.now()) ? formatTime(at) : `${formatTime(at)} ${formatDate(at)}`;

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, options);

export const formatPercent = (share: number): string => formatNumber(share, { style: "percent" });
export const formatDollars = (amount: number): string =>
  formatNumber(amount, { style: "currency", currency: "USD", maximumFractionDigits: amount < 1 ? 5 : 2 });

const UNITS = Object.entries({ day: DAY_MS, hour: HOUR_MS, minute: MINUTE_MS });

/** How long ago, in its largest unit: "5 phút". */
export function formatAge(at: number): string {
  const age = Date.now() - at;
  const [unit, ms] = UNITS.find(([, each]) => age >= each) ?? [];
  return ms ? formatNumber(Math.floor(age / ms), { style: "unit", unit }) : t.justNow;
}

// Values of shop.yaml in words, a line for each thing that can change by itself.
import type { FormChoices, YamlMap, YamlValue } from "../../../../src/staff/setup/wire.js";
import { wordFor } from "../../kit/language.js";
import { kindOf } from "./forms/promotions.js";
import { t } from "./strings/forms.js";
import { isoDay, isYes, listOf, mapOf, textOf, withThousands } from "./written.js";

type Value = YamlValue | undefined;

const money = (value: Value): string => withThousands(textOf(value)).replace(/\d$/, "$&đ");
const day = (written: string): string => isoDay(written.trim()).split("-").reverse().join("/");
const labelled = (label: string, value: string): string => value && `${label}: ${value}`;
const joined = (...parts: (string | false)[]): string => parts.filter(Boolean).join(" · ");

function shippingLines({ zones, freeFrom }: YamlMap): string[] {
  const all = listOf(zones).map(mapOf);
  const lines = all.map(({ provinces, fee, days }) =>
    labelled(listOf(provinces).join(", ") || t.elsewhere(all.length), joined(money(fee), `${textOf(days)} ${t.days}`)),
  );
  return [...lines, labelled(t.freeFrom, money(freeFrom))];
}

function promotionLine(promotion: YamlMap): string {
  const { code, percent, amount, cap, minimum, starts, ends, offer, oncePerCustomer } = promotion;
  const gives = {
    percent: `−${textOf(percent).replace("%", "")}%`,
    amount: `−${money(amount)}`,
    freeDelivery: t.kinds.freeDelivery,
  };
  return joined(
    labelled(textOf(code), gives[kindOf(promotion)]),
    labelled(t.cap, money(cap)),
    labelled(t.minimum, money(minimum)),
    labelled(t.starts, day(textOf(starts))),
    labelled(t.ends, day(textOf(ends))),
    wordFor(t.offers, textOf(offer)),
    isYes(oncePerCustomer) && t.once,
  );
}

function staffLines({ hours, holidays, waitMinutes }: YamlMap): string[] {
  const daysOf = (written: string): string =>
    written
      .split("-")
      .map((name) => wordFor(t.weekdays, name.trim().toLowerCase()))
      .join(" – ");
  return [
    ...Object.entries(mapOf(hours)).map(([days, times]) => labelled(daysOf(days), textOf(times))),
    ...listOf(holidays).map((range) => labelled(t.dayOff, textOf(range).split("..").map(day).join(" – "))),
    labelled(t.waitMinutes, waitMinutes ? `${waitMinutes} ${t.minutes}` : ""),
  ];
}

export function linesOf(key: string, value: Value, choices?: FormChoices): string[] {
  if (!value) return [];
  const map = mapOf(value);
  const bankName = choices?.banks.find(({ bin }) => bin === map.bin)?.name ?? "";
  const describers: Record<string, () => string[]> = {
    shipping: () => shippingLines(map),
    bank: () => [joined(bankName, textOf(map.account), textOf(map.holder))],
    codLimit: () => [money(value)],
    promotions: () => listOf(value).map(mapOf).map(promotionLine),
    staff: () => staffLines(map),
    noReturns: () => [listOf(value).join(", ")],
    returnDays: () => [`${Number.parseInt(textOf(value), 10)} ${t.days}`],
  };
  return (describers[key]?.() ?? [textOf(value)]).filter(Boolean);
}

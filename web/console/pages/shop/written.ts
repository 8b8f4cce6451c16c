// Values of shop.yaml as the forms hold them.
import type { YamlMap, YamlValue } from "../../../../src/staff/setup/wire.js";

type Value = YamlValue | undefined;

export const textOf = (value: Value): string => (typeof value === "string" ? value : "");

export const mapOf = (value: Value): YamlMap => (typeof value === "object" && !Array.isArray(value) ? value : {});

/** A list may also be written on one line. */
export function listOf(value: Value): YamlValue[] {
  if (Array.isArray(value)) return value;
  return textOf(value)
    .split(/[,;]/)
    .flatMap((item) => item.trim() || []);
}

export const isYes = (value: Value): boolean => /^(true|yes|có)$/i.test(textOf(value));

/** `path` is keys with dots between. */
export const valueAt = (root: Value, path: string): Value =>
  path.split(".").reduce((value, key) => (Array.isArray(value) ? value[Number(key)] : mapOf(value)[key]), root);

export function withValueAt(root: Value, path: string, value: YamlValue): YamlValue {
  const [key = "", ...rest] = path.split(".");
  const inner = rest.length > 0 ? withValueAt(valueAt(root, key), rest.join("."), value) : value;
  return Array.isArray(root)
    ? root.map((item, at) => (at === Number(key) ? inner : item))
    : { ...mapOf(root), [key]: inner };
}

/** Without what was left empty. */
export function withoutEmpty(value: Value): Value {
  if (typeof value !== "object") return value?.trim() || undefined;
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => withoutEmpty(item) ?? {}) : undefined;
  const entries = Object.entries(value).flatMap(([key, inner]) =>
    withoutEmpty(inner) ? [[key, withoutEmpty(inner)]] : [],
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** An amount in plain digits with its thousands marked, and any other as it is written. */
export const withThousands = (amount: string): string =>
  /^\d+$/.test(amount) ? amount.replace(/\B(?=(\d{3})+$)/g, ".") : amount;

/** As a date field takes it. */
export function isoDay(written: string): string {
  const [, day = "", month = "", year] = /^(\d{1,2})\D(\d{1,2})\D(\d{4})$/.exec(written) ?? [];
  return year ? `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}` : written;
}

import { unique } from "../../domain/lists.js";
import { shorten } from "../../language/format.js";
import { AttributeNames, audienceOf, type OwnNames } from "../../shop/attributes/names.js";
import { termKey } from "../../shop/attributes/terms.js";
import { isNothing } from "../../shop/attributes/values.js";
import { tidy } from "../../shop/files/cells.js";
import { type OtherColumns, ownNameOf, sortColumns } from "../../shop/files/columns.js";
import type { Header } from "../../shop/files/header.js";
import { GATHERED } from "../../shop/files/settings.js";
import { nameKey, namePattern, vocabulary } from "../../shop/files/vocabulary.js";
import type { Column, YamlMap, YamlValue } from "./wire.js";
import { mapIn, withValue } from "./yaml-edit.js";

const SAMPLES = { count: 3, longest: 60 };

export const isCost = (title: string): boolean =>
  vocabulary().costs.some((cost) => namePattern(cost).test(nameKey(title)));

/**
 * How each column of a file is read. `fields` are those that an owner can choose. With no `names`, no other is told.
 * `read` is what reading the whole file made of the others, since some are told for their cells.
 */
export function columnsOf(header: Header, fields: string[], names?: OwnNames, read?: OtherColumns): Column[] {
  const { told, internal } = read ?? sortColumns(header, new AttributeNames(names));
  const rows = header.sheet.top.slice(header.row);
  return header.titles.flatMap((title, at): Column | [] => {
    if (!title) return [];
    const cells = rows.map((row) => tidy(row[at] ?? "")).filter((cell) => !isNothing(cell));
    const samples = unique(cells.map((cell) => shorten(cell, SAMPLES.longest))).slice(0, SAMPLES.count);
    const [field] = [...header.columns].find(([, own]) => own.includes(at)) ?? [];
    const label = names && told.find((column) => column.at === at)?.label.name;
    if (field) return { title, samples, use: fields.includes(field) ? field : "platform" };
    if (isCost(title)) return { title, samples, use: "cost" };
    return { title, samples, use: label ? "told" : "hidden", label, isInternal: internal.includes(title) };
  });
}

const listIn = (value?: YamlValue): string[] => [value ?? []].flat().filter((item) => typeof item === "string");

/** `tell` may be written as one name, a list, or a table. */
function toldIn({ tell }: YamlMap): YamlMap {
  return { ...Object.fromEntries(listIn(tell).map((name) => [name, ""])), ...mapIn(tell) };
}

/** Takes back what the owner has said of a name, by the file's spelling or the one that customers hear. */
function withoutName(settings: YamlMap, title: string): YamlMap {
  const audience = audienceOf(title);
  const keys = [title, audience.kind === "known" ? audience.name : title].map(termKey);
  const isOther = (name: string): boolean => !keys.includes(termKey(name));
  const tell = Object.fromEntries(Object.entries(toldIn(settings)).filter(([name]) => isOther(name)));
  return withValue(withValue(settings, ["tell"], tell), ["hide"], listIn(settings.hide).filter(isOther));
}

const withTitles = (settings: YamlMap, field: string, titles: string[]): YamlMap =>
  withValue(settings, ["columns", field], titles.length > 1 ? titles : (titles[0] ?? ""));

function withTold(settings: YamlMap, name: string, wanted?: string): YamlMap {
  const audience = audienceOf(name);
  if (audience.kind !== "known") return withValue(settings, ["tell", name], wanted ?? "");
  const label = wanted ?? audience.name;
  // A column that fits a field which is switched off is read only if it is named.
  if (label === audience.name && !Object.values(mapIn(settings.columns)).includes("")) return settings;
  // Under a name of the owner's, a bare figure is told with no unit after it.
  const unit = audience.unit && !label.includes(audience.unit) ? ` (${audience.unit})` : "";
  return withValue(settings, ["tell", name], label + unit);
}

/** A table's settings once its owner has said how one of its `columns` is to be read. */
export function withColumn(
  settings: YamlMap,
  columns: Column[],
  { title, use, label }: Pick<Column, "title" | "use" | "label">,
  hasAttributes: boolean,
): YamlMap {
  const othersOf = (field: string): string[] =>
    columns.filter((column) => column.use === field && column.title !== title).map((column) => column.title);
  const was = columns.find((column) => column.title === title)?.use ?? "hidden";
  const name = ownNameOf(title);
  let changed = withoutName(settings, name);
  if (was !== "told" && was !== "hidden") changed = withTitles(changed, was, othersOf(was));
  if (use === "hidden") return hasAttributes ? withValue(changed, ["hide"], [...listIn(changed.hide), name]) : changed;
  if (use === "told") return withTold(changed, name, label);
  return withTitles(changed, use, use === "stock" || GATHERED.includes(use) ? [...othersOf(use), title] : [title]);
}

/** A new export may lack a column that was chosen for an earlier one. It is then looked for afresh. */
export function withoutLostColumns(settings: YamlMap, titles: string[]): YamlMap {
  const keys = titles.map(nameKey);
  return Object.entries(mapIn(settings.columns))
    .filter(([, chosen]) => listIn(chosen).some((title) => title && !keys.includes(nameKey(title))))
    .reduce((left, [field]) => withValue(left, ["columns", field]), settings);
}

import type { Variant } from "../../domain/product.js";
import { meaningsOf } from "../files/vocabulary.js";
import { audienceOf } from "./names.js";

export type Option = [name: string, value: string];

/** For an option that has no name, or one that customers must not hear. */
const UNNAMED = "Phân loại";

/** Lists that would give more variants than this are something other than lists. */
const MOST_COMBINATIONS = 500;

let meaning: ((name: string) => "color" | "size" | undefined) | undefined;

/** Whether a name is that of the colour or the size. */
export function optionKind(name: string): "color" | "size" | undefined {
  meaning ??= meaningsOf<"color" | "size">("option");
  return meaning(name);
}

/** A platform shows its options to customers, so they need not be on a list. An internal one is not named. */
export function optionName(name: string): string {
  const audience = audienceOf(name);
  if (audience.kind === "known") return audience.name;
  return (audience.kind === "unknown" && name.replace(/^title$/i, "")) || UNNAMED;
}

/** Every way to take one value of each option. */
export function combinations(options: [name: string, values: string[]][]): Option[][] {
  const count = options.reduce((product, [, values]) => product * values.length, 1);
  if (count === 1 || count > MOST_COMBINATIONS) return [options.map(([name, values]) => [name, values.join(", ")])];
  return options.reduce<Option[][]>(
    (all, [name, values]) => all.flatMap((chosen) => values.map((value): Option[] => [...chosen, [name, value]])),
    [[]],
  );
}

/** Named options as a variant has them. */
export function asChoices(options: Option[]): Pick<Variant, "color" | "size" | "options"> {
  const choices: Pick<Variant, "color" | "size" | "options"> = { color: "", size: "" };
  const joined = (earlier: string | undefined, value: string): string => (earlier ? `${earlier} / ${value}` : value);
  for (const [name, value] of options) {
    const kind = name === "color" || name === "size" ? name : optionKind(name);
    if (!value) continue;
    if (kind) choices[kind] = joined(choices[kind], value);
    else choices.options = { ...choices.options, [name]: joined(choices.options?.[name], value) };
  }
  return choices;
}

/** The fields that hold something, so that a product without pictures or tags has no such key. */
export function withoutEmpty<Fields extends Record<string, object | number | undefined>>(
  fields: Fields,
): Partial<Fields> {
  const result: Partial<Fields> = {};
  for (const name in fields) {
    const value = fields[name];
    if (value && (typeof value === "number" || Object.keys(value).length > 0)) result[name] = value;
  }
  return result;
}

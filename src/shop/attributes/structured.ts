import { parse } from "yaml";
import { attributeWording } from "./terms.js";

/** A value, under the names that lead to it from the outside in. */
export interface NestedValue {
  path: string[];
  value: string;
}

const OPENING = /(?:\[\s*)*(?:\{\s*(?:\\?["']|\w+\s*:)|\[\s*["'])/;
/** A quote opens a text only where one can begin, so an apostrophe or an inch mark does not. */
const TOKENS = /(?<=[[{,:]\s{0,20})(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|[[\]{}]/gs;

/** JSON, or the Python that scrapers print in its place, which YAML also reads. Undefined if it is neither. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return parse(text.replaceAll("\\'", "''").replaceAll("\\xa0", " "), { schema: "failsafe", logLevel: "error" });
    } catch {
      return undefined;
    }
  }
}

function lengthOfBlock(text: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (token === "[" || token === "{") depth += 1;
    else if ((token === "]" || token === "}") && --depth === 0) return index + 1;
  }
  return text.length;
}

/** Takes every block of JSON out of a text. One that is broken or cut short is dropped. */
export function withoutData(text: string): { prose: string; data: unknown[] } {
  const data: unknown[] = [];
  let prose = "";
  let rest = text;
  for (let start = rest.search(OPENING); start >= 0; start = rest.search(OPENING)) {
    const end = start + lengthOfBlock(rest.slice(start));
    data.push(parsed(rest.slice(start, end)));
    prose += `${rest.slice(0, start)}\n`;
    rest = rest.slice(end);
  }
  return { prose: prose + rest.replace(/^\s*(?:\[\s*\]|\{\s*\})\s*$/, ""), data };
}

/** The items of a cell that is all JSON, such as `["Đen"]` or `[{"id": 7, "name": "Đen"}]`. */
export function listIn(cell: string): string[] | undefined {
  if (!/^(?:\[\s*[\]"'{\d]|\{)/.test(cell)) return undefined;
  const { keys } = attributeWording();
  const nameOf = (fields: Record<string, unknown>): unknown =>
    [...keys.value, ...keys.name].map((key) => fields[key]).find((name) => typeof name === "string");
  return [parsed(cell)].flat().map((item) => String((isPlain(item) ? item : nameOf({ ...(item as object) })) ?? ""));
}

const isPlain = (data: unknown): boolean => typeof data !== "object" || data === null;

/** Every value in JSON of any usual shape: an object, a list of names and values, or groups of either. */
export function entriesOf(data: unknown, path: string[] = []): NestedValue[] {
  if (isPlain(data)) return [{ path, value: String(data ?? "") }];
  if (Array.isArray(data)) {
    const isPair = (item: unknown): item is [string, unknown] =>
      Array.isArray(item) && item.length === 2 && typeof item[0] === "string";
    if (data.every(isPlain)) return [{ path, value: data.join(path.length > 0 ? ", " : "\n") }];
    return data.flatMap((item) => (isPair(item) ? entriesOf(item[1], [...path, item[0]]) : entriesOf(item, path)));
  }
  const fields = data as Record<string, unknown>;
  const { keys } = attributeWording();
  const field = (names: string[]): unknown => names.map((name) => fields[name]).find((value) => value !== undefined);
  if (/^(false|0)$/i.test(String(field(keys.shown))) || /^(true|1)$/i.test(String(field(keys.hidden)))) return [];
  const [name, value] = [field(keys.name), field(keys.value)];
  if (typeof name === "string" && value !== undefined) return entriesOf(value, [...path, name]);
  // Such as a brand or an author, which a platform gives with its id.
  if (typeof name === "string" && "id" in fields && Object.values(fields).every(isPlain))
    return [{ path, value: name }];
  // A named group's members go under its name, so that an internal group hides them all.
  const under = (each: unknown): string[] => (typeof name === "string" && !isPlain(each) ? [...path, name] : path);
  return Object.entries(fields).flatMap(([key, each]) => (each === name ? [] : entriesOf(each, [...under(each), key])));
}

import { isDeepStrictEqual as isSame } from "node:util";
import { type Document, isMap, isNode, isScalar, isSeq, parseDocument, visit } from "yaml";
import { unique } from "../../domain/lists.js";
import type { YamlMap, YamlValue } from "./wire.js";

const isYamlMap = (value?: YamlValue): value is YamlMap =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const mapIn = (value?: YamlValue): YamlMap => (isYamlMap(value) ? value : {});

const keysOf = (...maps: YamlMap[]): string[] => unique(maps.flatMap(Object.keys));

export const differingKeys = (before: YamlMap, after: YamlMap): string[] =>
  keysOf(after, before).filter((key) => !isSame(before[key], after[key]));

/** A copy with a value at a path. With no value the key goes, and so does every table that this leaves empty. */
export function withValue(map: YamlMap, [key = "", ...rest]: string[], value?: YamlValue): YamlMap {
  const inner = rest.length > 0 ? withValue(mapIn(map[key]), rest, value) : value;
  const { [key]: _, ...others } = map;
  const isNothing = inner === undefined || (typeof inner === "object" && Object.keys(inner).length === 0);
  return isNothing ? others : { ...map, [key]: inner };
}

/** `theirs`, with what `ours` changed in `base`. Where both changed one value, ours counts. */
export function mergeYaml(base?: YamlValue, ours?: YamlValue, theirs?: YamlValue): YamlValue | undefined {
  if (isSame(base, ours)) return theirs;
  if (!isYamlMap(ours) || !isYamlMap(theirs)) return ours;
  const entries = keysOf(theirs, ours).map((key) => [key, mergeYaml(mapIn(base)[key], ours[key], theirs[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function newNode(document: Document, value: YamlValue): unknown {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Scalar(_, scalar) {
      // Other programs would read an account number as a number, and drop its zeros. Bare emptiness vanishes from a list.
      if (/^0\d|^$/.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return node;
}

/** Gives the node for `after`. It is the old one wherever that can be kept, and with it its comments and layout. */
function edited(document: Document, node: unknown, before: YamlValue | undefined, after: YamlValue): unknown {
  if (isSame(before, after)) return node;
  if (isMap(node) && isYamlMap(before) && isYamlMap(after)) {
    for (const key of differingKeys(before, after)) {
      const value = after[key];
      if (value === undefined) node.delete(key);
      else node.set(key, edited(document, node.get(key, true), before[key], value));
    }
    return node;
  }
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) {
    const unclaimed = new Set(before.keys());
    const claim = (test: (at: number) => boolean): number | undefined => {
      const at = [...unclaimed].find(test);
      unclaimed.delete(at ?? -1);
      return at;
    };
    const unchanged = after.map((item) => claim((at) => isSame(before[at], item)));
    node.items = after.map((item, to) => {
      const from = unchanged[to] ?? claim((at) => at === to) ?? -1;
      return edited(document, node.items[from], before[from], item);
    });
    return node;
  }
  const replacement = newNode(document, after);
  if (!isNode(node) || !isNode(replacement)) return replacement;
  const { comment, commentBefore, spaceBefore, anchor } = node as typeof node & { anchor?: string };
  return Object.assign(replacement, { comment, commentBefore, spaceBefore, anchor });
}

const parse = (text: string): Document => parseDocument(text, { schema: "failsafe", merge: true });

/** Nothing if the text is not a YAML table. */
export function yamlValuesOf(text: string): YamlMap | undefined {
  try {
    const document = parse(text);
    const values: YamlValue = document.toJS() || {};
    return document.errors.length === 0 && isYamlMap(values) ? values : undefined;
  } catch {
    return undefined;
  }
}

const print = (document: Document): string => document.toString({ lineWidth: 0, flowCollectionPadding: false });

/** Printing evens out the spaces within a line. This gives them back to the lines that have not changed. */
function withOwnSpacing(printed: string, text: string): string {
  const original = parse(text);
  // An empty document cannot be printed.
  if (!original.contents) return printed;
  const unspaced = (line: string): string => line.replace(/(?<=\S) +/g, "");
  const own = new Map(text.split("\n").map((line) => [unspaced(line), line]));
  const unchanged = new Set(print(original).split("\n"));
  return printed.replace(/^.+$/gm, (line) => (unchanged.has(line) && own.get(unspaced(line))) || line);
}

/** The text with these values, and all else as its owner wrote it. */
export function rewriteYaml(text: string, values: YamlMap): string {
  const document = parse(text);
  document.contents = edited(document, document.contents, yamlValuesOf(text), values) as Document["contents"];
  const printed = print(document);
  const result = [withOwnSpacing(printed, text), printed].find((each) => isSame(yamlValuesOf(each), values));
  if (result === undefined) throw new Error("Aliases tie the changed value to others.");
  return result;
}

import { LRUCache } from "lru-cache";
import { ngrams } from "natural/lib/natural/ngrams/ngrams.js";
import type { Entity, Reading } from "../../domain/reading.js";
import { holds } from "../../language/spans.js";

/** Groups of features. Each group is scaled by itself, so that the many letter runs do not drown the few words. */
export type Features = string[][];

/** What these say is particular to one customer or shop, so only their kind counts. */
const OPAQUE: Entity["kind"][] = ["phone", "orderCode", "money", "address", "name", "place", "measure", "quantity"];
/** These have a group of their own, so that a long message does not water them down. */
const DECISIVE: Entity["kind"][] = ["orderCode", "phone", "address", "place", "goods", "money"];
const TELLING_CLASSES = [
  "question",
  "closingQuestion",
  "wish",
  "past",
  "negator",
  "hypothetical",
  "paymentMethod",
  "color",
  "policySynonyms",
];

const letterRuns = new LRUCache<string, string[]>({
  max: 20_000,
  memoMethod: (key) =>
    [2, 3, 4].flatMap((size) => ngrams([..." ", ...key, " "], size).map((run) => `c:${run.join("")}`)),
});

function symbolOf(entity: Entity): string {
  return entity.kind === "measure" ? `@${entity.unit}` : `@${entity.kind}`;
}

export function featuresOf({ words, entities, marks, text }: Reading): Features {
  const symbols: string[] = [];
  const single: string[] = [];
  const letters: string[] = [];
  words.forEach((word, at) => {
    const entity = entities.find((each) => holds(each, at));
    const isOpaque =
      entity && (OPAQUE.includes(entity.kind) || (entity.kind === "goods" && entity.to - entity.from > 1));
    if (entity && (isOpaque || entity.kind === "goods" || entity.kind === "size")) {
      if (entity.from === at) symbols.push(symbolOf(entity));
      if (isOpaque) return;
      single.push(word.key);
    } else symbols.push(/^\d/.test(word.key) ? "@number" : word.key);
    if (word.text !== word.key) single.push(word.text);
    letters.push(...letterRuns.memo(word.key));
  });
  const classes = marks
    .filter(({ kind }) => TELLING_CLASSES.includes(kind))
    .map(({ kind, value }) => (kind === "policySynonyms" ? `~${value}` : `#${kind}`));
  const pairs = ngrams(symbols, 2, "^", "$").map(([first, second]) => `${first} ${second}`);
  const skips = symbols.slice(2).map((symbol, at) => `${symbols[at]} _ ${symbol}`);
  const shape = [
    `length:${Math.min(Math.ceil(Math.log2(symbols.length + 1)), 4)}`,
    ...(text.includes("?") ? ["?"] : []),
  ];
  return [
    [...symbols, ...single, ...classes, ...shape],
    [...pairs, ...skips],
    letters,
    ["@", ...entities.filter(({ kind }) => DECISIVE.includes(kind)).map(symbolOf)],
  ];
}

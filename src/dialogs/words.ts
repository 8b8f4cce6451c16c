import { z } from "zod";
import type { WordLists } from "../language/word-lists.js";
import { type DialogFolders, overlay } from "./folders.js";

/** Phrases with commas between them, in a list or as plain text. The long files use text, which YAML reads faster. */
const phrases = z
  .union([z.string(), z.array(z.string())], { error: "should be phrases with commas between them" })
  .transform((written) => [written].flat().flatMap((line) => line.split(/,\s+|,$/).filter(Boolean)));
const lists = z.record(z.string(), phrases);
const tables = z.record(z.string(), lists);
const places = z.record(
  z.string(),
  z.strictObject({ formerly: phrases.default([]), names: phrases.default([]), afterCue: phrases.default([]) }),
);
const some = phrases.default([]);
const attributes = z.strictObject({
  topics: z
    .record(
      z.string(),
      z.strictObject({ asks: some, headers: some, signs: some, units: some, measures: some, alone: some, parts: some }),
    )
    .default({}),
  scales: z.record(z.string(), z.record(z.string(), z.coerce.number())).default({}),
  measures: lists.default({}),
  kinds: lists.default({}),
  wider: lists.default({}),
  alike: lists.default({}),
  spoken: lists.default({}),
  cues: lists.default({}),
});

export function loadWords(folders: DialogFolders): WordLists {
  const read = <Schema extends z.ZodType>(name: string, schema: Schema): z.output<Schema> =>
    overlay(folders.read(`words/${name}.yaml`, schema));
  const colors = Object.entries(read("colors", lists)).map(([color, others]) => [color, [color, ...others]]);
  return {
    spellings: read("spellings", lists),
    units: read("units", lists),
    classes: {
      ...read("classes", lists),
      ...read("grounding", lists),
      ...read("cues", lists),
      ...read("measures", lists),
      ...read("goods", lists),
      ...read("selling", lists),
      ...read("ratings", lists),
    },
    values: { ...read("values", tables), ...read("gazetteer", tables), color: Object.fromEntries(colors) },
    places: read("places", places),
    attributes: read("attributes", attributes),
    productSynonyms: read("product-synonyms", z.array(phrases)),
    policySynonyms: read("policy-synonyms", z.array(phrases)),
  };
}

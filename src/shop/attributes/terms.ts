import { z } from "zod";
import { readYaml } from "../../dialogs/yaml-file.js";
import { append } from "../../domain/lists.js";
import { foldAccents } from "../../language/accents.js";
import { packagePath } from "../../settings/paths.js";

/** One part of an attribute's name. */
export interface NameTerm {
  kind: "internal" | "attribute" | "alone" | "aspect" | "thing" | "qualifier" | "unit" | "filler";
  /** As it is listed. */
  written: string;
  /** As a customer reads it. */
  shown: string;
}

const commaList = z.string().transform((text) => text.split(/,\s*/).filter(Boolean));
const withOtherNames = z.record(z.string(), commaList);
const words = z.array(z.string());
const schema = z.object({
  internal: commaList,
  attributes: withOtherNames,
  named: commaList,
  alone: withOtherNames,
  aspects: withOtherNames,
  qualifiers: withOtherNames,
  things: withOtherNames,
  namedThings: commaList,
  joiners: commaList,
  purposes: words,
  sorts: words,
  tallies: z.array(words),
  units: z.record(z.string(), z.string()),
  fillers: commaList,
  measurements: z.object({
    units: commaList,
    unsure: commaList,
    ofStock: commaList,
    leads: commaList,
    unless: commaList,
  }),
  ambiguous: z.record(z.string(), z.object({ headers: commaList, words: commaList })),
  choices: words,
  lists: words,
  flavours: words,
  flags: words,
  nothing: words,
  scraps: words,
  secrets: words,
  keys: z.object({ name: words, value: words, prose: words, shown: words, hidden: words }),
});
type Wording = z.output<typeof schema>;

export const termKey = (text: string): string => foldAccents(text).replace(/[^a-z\d]/g, "");

function indexTerms(wording: Wording): Map<string, NameTerm[]> {
  const terms = new Map<string, NameTerm[]>();
  const add = (kind: NameTerm["kind"], written: string, shown = written): void =>
    append(terms, termKey(written), { kind, written, shown });
  const addAll = (kind: NameTerm["kind"], named: Record<string, string[]>): void => {
    for (const [name, others] of Object.entries(named)) for (const each of [name, ...others]) add(kind, each, name);
  };
  // Of two parts that are typed alike, the one added first is meant.
  for (const name of wording.internal) add("internal", name);
  addAll("alone", wording.alone);
  addAll("aspect", wording.aspects);
  addAll("attribute", wording.attributes);
  for (const name of wording.named) add("attribute", name);
  addAll("thing", wording.things);
  for (const name of wording.namedThings) add("thing", name);
  addAll("qualifier", wording.qualifiers);
  for (const name of wording.joiners) add("qualifier", name);
  for (const [name, shown] of Object.entries(wording.units)) add("unit", name, shown);
  for (const name of wording.fillers) add("filler", name);
  return terms;
}

let loaded: (Wording & { terms: Map<string, NameTerm[]> }) | undefined;

/** What shops call the attributes of their goods. */
export function attributeWording(): NonNullable<typeof loaded> {
  if (!loaded) {
    const wording = readYaml(packagePath("dialogs/product-attributes.yaml"), schema);
    loaded = { ...wording, terms: indexTerms(wording) };
  }
  return loaded;
}

const marksOf = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize("NFD")
    .match(/\p{M}|đ/gu) ?? [];

/** The parts that this text can be. Diacritics that were typed rule some out: "khô" is not "kho". */
export function termsFor(text: string): NameTerm[] {
  const terms = attributeWording().terms.get(termKey(text)) ?? [];
  const typed = terms.length > 0 ? marksOf(text) : [];
  return terms.filter(({ written }) => typed.every((mark) => marksOf(written).includes(mark)));
}

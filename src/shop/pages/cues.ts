import { z } from "zod";
import { readYaml } from "../../dialogs/yaml-file.js";
import { packagePath } from "../../settings/paths.js";

const pattern = z.string().transform((source) => new RegExp(source, "iu"));
const opening = (rest: string) => z.string().transform((words) => new RegExp(`^(?:${words})${rest}`, "iu"));
const phrases = z.string().transform((written) => written.split(/,\s+/));

const schema = z.strictObject({
  layout: z.strictObject({
    part: opening("(?= (?:\\d+|[IVX]+)\\b) \\w+ ?[.:)–-]?\\s*"),
    question: opening(" ?\\d*:\\s*"),
    answer: opening(" ?\\d*:\\s*"),
    commentAge: pattern,
    scrap: pattern,
    siteNote: pattern,
    siteLink: pattern,
    related: pattern,
    comparison: pattern,
    refusal: pattern,
    exclusion: pattern,
    denial: pattern.transform(({ source }) => new RegExp(source, "giu")),
    sideNote: pattern,
    noFault: pattern,
    condition: pattern,
    gloss: pattern,
    caption: pattern,
    joinsSubjects: pattern,
    announces: pattern,
    bareAnswer: pattern,
    followsOn: pattern,
    atLeast: pattern,
    atMost: pattern,
  }),
  kinds: z.record(
    z.string(),
    z.strictObject({ asks: phrases, hint: pattern.optional(), under: z.string().optional(), gives: pattern }),
  ),
  figures: phrases,
  subjects: z.record(z.string(), phrases),
  differByGoods: phrases,
  cases: z.record(z.string(), phrases),
  decisive: phrases,
  schemes: phrases,
  brands: z.array(phrases),
  abroad: z.strictObject({ towards: phrases, countries: phrases }),
  sending: pattern,
  asides: phrases,
  implied: z.record(
    z.string(),
    phrases.transform((sums) => sums.map((sum) => sum.split(" + "))),
  ),
  covers: z.record(z.string(), phrases),
  beyondFacts: z.record(z.string(), phrases),
  surcharge: z.strictObject({ asks: phrases, bulk: phrases, charges: phrases, services: phrases }),
  light: phrases,
  asking: phrases,
  closing: phrases,
  trailing: phrases,
  aFew: pattern,
  joints: phrases,
  compounds: phrases,
  empty: phrases,
});

/** How pages are laid out, and how questions on them are put. */
export const CUES = readYaml(packagePath("dialogs/gate/cues.yaml"), schema);

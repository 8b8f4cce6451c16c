import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { z } from "zod";
import { readText, readYaml } from "../../../dialogs/yaml-file.js";
import type { Lexicon } from "../../../language/lexicon.js";
import { Reader } from "../../../language/reader.js";
import { packagePath } from "../../../settings/paths.js";
import { ExcerptIndex } from "../excerpt-index.js";
import { questionOf, type WeighedQuestion } from "../question.js";
import { type Page, pageOf } from "../reading/page.js";
import { candidatesFor, type ExcerptCandidate } from "./features.js";

/** A question put to one made-up shop. */
export interface PageExample {
  shop: string;
  text: string;
  /** The answer has one of these. With none, the pages do not say. */
  phrases: string[];
  question: WeighedQuestion;
  candidates: ExcerptCandidate[];
  /** How often a question comes with a topic like this one's. */
  weight: number;
}

/** The classifier gives the right topic about this often. */
const RIGHT_TOPIC = 0.85;
const GOODS = /<(.*?)>/g;

const texts = z.record(z.string(), z.string());
const shopSchema = z.strictObject({
  folder: z.string().optional(),
  pages: texts.default({}),
  questions: z.record(z.string(), texts),
});

export const isRight = ({ phrases }: PageExample, { text }: { text: string }): boolean =>
  phrases.some((phrase) => text.toLowerCase().includes(phrase.toLowerCase()));

function pagesIn(folder: string): Page[] {
  return readdirSync(folder)
    .sort()
    .map((file) => pageOf(readText(join(folder, file)), parse(file).name));
}

function examplesOf(path: string, topics: Record<string, string[]>, lexicon: Lexicon): PageExample[] {
  const { folder, pages, questions } = readYaml(path, shopSchema);
  const own = Object.entries(pages).map(([name, source]) => pageOf(source, name));
  const index = new ExcerptIndex(folder ? pagesIn(packagePath(folder)) : own, lexicon);
  const reader = new Reader(lexicon);
  const all = Object.values(topics);

  return Object.entries(questions).flatMap(([name, labels]) =>
    Object.entries(labels).flatMap(([marked, label], at) => {
      const text = marked.replace(GOODS, "$1");
      const goods = Array.from(marked.matchAll(GOODS), ([, words]) => words).join(" ");
      const example = (topic: string[], weight: number): PageExample => {
        const question = questionOf({ reading: reader.read(text), topic, goods }, index, lexicon);
        const phrases = label.split(" | ").filter(Boolean);
        return {
          shop: parse(path).name,
          text,
          phrases,
          question,
          candidates: candidatesFor(question, index),
          weight,
        };
      };
      const [right, mistaken] = [topics[name], at % 2 === 0 ? [] : (all[(at + text.length) % all.length] ?? [])];
      if (!right) throw new Error(`${path}: topics.yaml has no topic "${name}".`);
      const asked = example(right, RIGHT_TOPIC);
      if (label && !index.excerpts.some((excerpt) => isRight(asked, excerpt)))
        throw new Error(`${path}: no excerpt has "${label}".`);
      return [asked, example(mistaken, 1 - RIGHT_TOPIC)];
    }),
  );
}

/** Every question of `dialogs/gate/shops/`, once with its topic and once with a mistaken one. */
export function loadExamples(lexicon: Lexicon): PageExample[] {
  const topics = readYaml(packagePath("dialogs/gate/topics.yaml"), z.record(z.string(), z.array(z.string())));
  const folder = packagePath("dialogs/gate/shops");
  return readdirSync(folder)
    .sort()
    .flatMap((file) => examplesOf(join(folder, file), topics, lexicon));
}

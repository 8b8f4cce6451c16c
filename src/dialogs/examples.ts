import { z } from "zod";
import { SetupError } from "../domain/setup-error.js";
import { isSituation, SITUATIONS, type Situation, TAGS, type Tag } from "../domain/situation.js";
import type { DialogFolders } from "./folders.js";
import type { Intents } from "./intents.js";
import { readText, readYaml } from "./yaml-file.js";

/** A message, and how it is to be read. Offsets point into `text`. */
export interface Example {
  text: string;
  clauses: { intent: string; start: number }[];
  /** An example that gives only its intent has neither of these. */
  situation?: Situation;
  tags?: { tag: Tag; start: number; end: number }[];
  /** The file that it is from, which holds one trade. */
  source: string;
}

const CLAUSE = /^([a-z][a-z\d_]*): +(\S.*)$/;
const PIECE = /\[(\S+) ([^[\]]+)\]|[^[\]]+|./g;

export const plainExample = (text: string, intent: string, source = ""): Example => ({
  text: text.normalize(),
  clauses: [{ intent, start: 0 }],
  source,
});

/** `buy: lấy [n 2] [g áo thun] | shipping_fee: ship [place Huế] bn`. Gives what is wrong with it, if anything is. */
function parseLine(line: string, intents: Intents): Required<Pick<Example, "text" | "clauses" | "tags">> | string {
  const example = { text: "", clauses: [] as Example["clauses"], tags: [] as NonNullable<Example["tags"]> };
  for (const written of line.split(" | ")) {
    const [, intent = "", words = ""] = CLAUSE.exec(written.trim()) ?? [];
    if (!intents.has(intent)) return "begin each clause with an intent of intents.yaml and a colon";
    if (example.text) example.text += " ";
    example.clauses.push({ intent, start: example.text.length });
    for (const [piece, name, inner] of words.matchAll(PIECE)) {
      const tag = TAGS.find((each) => each === name);
      const start = example.text.length;
      if (tag && inner) example.tags.push({ tag, start, end: start + inner.length });
      else if (/[[\]]/.test(piece)) return `write a tag as [g words]; the tags are ${TAGS.join(", ")}`;
      example.text += inner ?? piece;
    }
  }
  return example;
}

function readTagged(source: string, intents: Intents): Example[] {
  const examples: Example[] = [];
  let situation: Situation = "start";
  for (const [at, written] of readText(source).split("\n").entries()) {
    const line = written.trim();
    const problem = (what: string): SetupError => new SetupError([`${source}, line ${at + 1}: ${what}.`]);
    if (line.startsWith("@")) {
      const name = line.slice(1).trim();
      if (!isSituation(name)) throw problem(`the situations are ${Object.keys(SITUATIONS).join(", ")}`);
      situation = name;
    } else if (line && !line.startsWith("#")) {
      const parsed = parseLine(line, intents);
      if (typeof parsed === "string") throw problem(parsed);
      examples.push({ ...parsed, situation, source });
    }
  }
  return examples;
}

function readPlain(source: string, intents: Intents): Example[] {
  const defined = z.string().refine((name) => intents.has(name));
  const schema = z.record(defined, z.array(z.string()), { error: "this intent is not defined in intents.yaml" });
  return Object.entries(readYaml(source, schema)).flatMap(([intent, texts]) =>
    texts.map((text) => plainExample(text, intent, source)),
  );
}

export function exampleFiles(folders: DialogFolders): string[] {
  return [...folders.filesIn("intents", /\.ya?ml$/), ...folders.filesIn("examples", /\.txt$/i)];
}

/** Slow, and needed only for training. */
export function readExamples(files: string[], intents: Intents): Example[] {
  return files.flatMap((file) => (/\.txt$/i.test(file) ? readTagged : readPlain)(file, intents));
}

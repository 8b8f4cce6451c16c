import { z } from "zod";
import { SetupError } from "../domain/setup-error.js";
import { loadDefinitions, type Named } from "./definitions.js";
import type { DialogFolders } from "./folders.js";
import { readYaml } from "./yaml-file.js";

const phrases = z.array(z.string()).default([]);
const followable = z.enum([
  "orderCode",
  "phone",
  "money",
  "address",
  "place",
  "goods",
  "color",
  "size",
  "measure",
  "ordinal",
]);

const intentSchema = z.strictObject({
  /** What it is, in words for the model. */
  about: z.string(),
  /** The specialist. Small talk has none. */
  agent: z.string().optional(),
  /** The code that answers it. By default a specialist looks in the pages, and small talk says its line. */
  skill: z.string().optional(),
  keywords: phrases,
  /** A passage of the shop's pages must have one of these to answer it. */
  topic: phrases,
  /** Entities that, said alone, ask it again of something else. */
  follows: z.array(followable).default([]),
  /** Entities that mean it when they are said alone and follow on from nothing. */
  alone: z.array(followable).default([]),
  /** What it becomes when the message has an order code, */
  withOrder: z.string().optional(),
  /** when it has an address, */
  withAddress: z.string().optional(),
  /** when the router is not sure enough of it to start an action or call staff, */
  safer: z.string().optional(),
  /** when the message only supposes ("nếu…"), */
  general: z.string().optional(),
  /** and when its keyword is negated. */
  negated: z.string().optional(),
  /** Intents that answer it together. */
  fanOut: phrases,
  /** Intents that, asked in the same message, must be answered before it. */
  after: phrases,
  urgent: z.stringbool().default(false),
  /** Only code chooses it. */
  internal: z.stringbool().default(false),
});

export type Intent = Named<typeof intentSchema> & { skill: string };

export interface Example {
  text: string;
  intent: string;
  /** The file that it is from, which holds one trade. */
  source: string;
}

function withSkill(intent: Named<typeof intentSchema>): [string, Intent] {
  return [intent.name, { ...intent, skill: intent.skill ?? (intent.agent ? "pages" : "say") }];
}

export class Intents {
  readonly #inFiles: Map<string, Intent>;
  #byName: Map<string, Intent>;

  constructor(
    private readonly folders: DialogFolders,
    agents: string[],
  ) {
    const defined = [...loadDefinitions(folders, "intents.yaml", intentSchema).values()];
    this.#inFiles = new Map(defined.map(withSkill));
    this.#byName = this.#inFiles;
    const problems = this.all.flatMap(
      ({ name, agent, withOrder, withAddress, safer, general, negated, fanOut, after }) => [
        ...(agent && !agents.includes(agent) ? [`${name} names the specialist ${agent}, which agents.yaml lacks`] : []),
        ...[withOrder, withAddress, safer, general, negated, ...fanOut, ...after]
          .filter((other) => other && !this.has(other))
          .map((other) => `${name} names the intent ${other}, which is not defined`),
      ],
    );
    if (problems.length > 0) throw this.problem(...problems);
  }

  get all(): Intent[] {
    return [...this.#byName.values()];
  }

  has(name: string): boolean {
    return this.#byName.has(name);
  }

  isInFiles(name: string): boolean {
    return this.#inFiles.has(name);
  }

  /** Lays intents that staff taught over those of the files, in place of any taught before. */
  teach(definitions: Record<string, unknown>): void {
    const taught = Object.entries(definitions).map(([name, each]) => withSkill({ ...intentSchema.parse(each), name }));
    this.#byName = new Map([...this.#inFiles, ...taught]);
  }

  /** A conversation may remember an intent that the shop has since removed, which is then out of scope. */
  get(name: string): Intent {
    return this.#byName.get(name) ?? (this.#byName.get("out_of_scope") as Intent);
  }

  problem(...problems: string[]): SetupError {
    return new SetupError(problems.map((problem) => `${this.folders.paths("intents.yaml").at(-1)}: ${problem}.`));
  }

  /** Slow, and needed only for training. */
  readExamples(): Example[] {
    const defined = z.string().refine((name) => this.has(name));
    const schema = z.record(defined, z.array(z.string()), { error: "this intent is not defined in intents.yaml" });
    return this.folders
      .filesIn("intents")
      .flatMap((source) =>
        Object.entries(readYaml(source, schema)).flatMap(([intent, texts]) =>
          texts.map((text) => ({ text, intent, source })),
        ),
      );
  }
}

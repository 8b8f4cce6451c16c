import { z } from "zod";
import { INTENT_COMMANDS, type IntentCommand } from "../domain/command.js";
import { SetupError } from "../domain/setup-error.js";
import { BUSINESSES } from "../domain/situation.js";
import { type Definition, loadDefinitions } from "./definitions.js";
import type { DialogFolders } from "./folders.js";

const phrases = z.array(z.string()).default([]);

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
  /** How customers ask for a written answer, which is its `say` sentence, and questions that only look like these. */
  wordings: phrases,
  except: phrases,
  /** What a clause of it tells the bot to do. By default a specialist's intent is `ask`, and small talk is `chat`. */
  command: z.enum(INTENT_COMMANDS).optional(),
  /** Intents of one kin lead to much the same reply, so doubt among them is no doubt. */
  kin: z.string().optional(),
  /** The kinds of business in which its examples mean it too, besides their own situation. */
  during: z.array(z.enum(BUSINESSES)).default(BUSINESSES),
  /** What it becomes when the clause has an order code, */
  withOrder: z.string().optional(),
  /** when it has none and a cart is open, */
  withCart: z.string().optional(),
  /** when it names no place and goods are going back, */
  withReturn: z.string().optional(),
  /** when it needs a cart and there is none, */
  withoutCart: z.string().optional(),
  /** when it is put as a question on one order, with no word of wishing, */
  ifAsked: z.string().optional(),
  /** when it is only supposed, "nếu…", */
  general: z.string().optional(),
  /** when it names goods that the shop has, */
  withGoods: z.string().optional(),
  /** when each of its keywords in the clause is negated, */
  negated: z.string().optional(),
  /** and when the reader is not quite sure of it. */
  safer: z.string().optional(),
  /** What a fragment may name to ask it again: "còn Huế?" */
  follows: z.array(z.enum(["goods", "place"])).default([]),
  /** Questions that its answer settles too, when they are asked beside it of the same goods. */
  covers: phrases,
  /** Actions on the same order that asking for it withdraws. */
  ends: phrases,
  /** It tells of something that the shop did wrong, which is a reason by itself and gets an apology. */
  fault: z.stringbool().default(false),
  /** Intents that answer it together. */
  fanOut: phrases,
  /** Intents that, asked in the same message, must be answered before it. */
  after: phrases,
  urgent: z.stringbool().default(false),
  /** Only code chooses it. */
  internal: z.stringbool().default(false),
});

const TWINS = [
  "withOrder",
  "withCart",
  "withReturn",
  "withoutCart",
  "ifAsked",
  "general",
  "withGoods",
  "negated",
  "safer",
] as const;

export type Intent = Definition<typeof intentSchema> & { skill: string; command: IntentCommand; kin: string };

/** Whether it asks if goods are sold, and at what price. */
export const shopsForGoods = ({ skill }: Intent): boolean =>
  ["tell_price", "tell_stock", "search_goods"].includes(skill);

function withDefaults(intent: Definition<typeof intentSchema>): [string, Intent] {
  const { name, agent, skill = agent ? "pages" : "say", command = agent ? "ask" : "chat", kin = name } = intent;
  return [name, { ...intent, skill, command, kin }];
}

export class Intents {
  readonly #inFiles: Map<string, Intent>;
  #byName: Map<string, Intent>;

  constructor(
    private readonly folders: DialogFolders,
    agents: string[],
  ) {
    const defined = [...loadDefinitions(folders, "intents.yaml", intentSchema).values()];
    this.#inFiles = new Map(defined.map(withDefaults));
    this.#byName = this.#inFiles;
    const problems = this.all.flatMap((intent) => {
      const { name, agent, fanOut, after, covers } = intent;
      const unknown = [...TWINS.map((key) => intent[key]), ...fanOut, ...after, ...covers].filter(
        (other) => other && !this.has(other),
      );
      return [
        ...(agent && !agents.includes(agent) ? [`${name} names the specialist ${agent}, which agents.yaml lacks`] : []),
        ...unknown.map((other) => `${name} names the intent ${other}, which is not defined`),
      ];
    });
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

  /** Lays intents that staff taught over those of the files, in place of any taught before. `alone` hides the files'. */
  teach(definitions: Record<string, unknown>, { alone = false } = {}): void {
    const taught = Object.entries(definitions).map(([name, each]) =>
      withDefaults({ ...intentSchema.parse(each), name }),
    );
    this.#byName = new Map([...(alone ? [] : this.#inFiles), ...taught]);
  }

  /** A conversation may remember an intent that the shop has since removed, which is then out of scope. */
  get(name: string): Intent {
    return this.#byName.get(name) ?? (this.#byName.get("out_of_scope") as Intent);
  }

  problem(...problems: string[]): SetupError {
    return new SetupError(problems.map((problem) => `${this.folders.paths("intents.yaml").at(-1)}: ${problem}.`));
  }
}

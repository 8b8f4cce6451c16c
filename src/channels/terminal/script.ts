import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readYaml } from "../../dialogs/yaml-file.js";
import { actionNameSchema } from "../../domain/change.js";
import { SetupError } from "../../domain/setup-error.js";
import { outcomeSchema, type TurnRecord } from "../../domain/turn.js";
import type { TerminalChat } from "./terminal-chat.js";

/** A single value may stand for a list of one. */
const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));

const stepSchema = z
  .strictObject({
    say: z.string().optional(),
    tap: z.string().optional(),
    has: listOf(z.string()).default([]),
    lacks: listOf(z.string()).default([]),
    agents: listOf(z.string()).optional(),
    outcome: outcomeSchema.optional(),
    /** A step that names none must carry out none. */
    actions: listOf(actionNameSchema).default([]),
  })
  .refine(({ say, tap }) => (say === undefined) !== (tap === undefined), "a step needs either say or tap");

const scriptsSchema = z.record(z.string(), z.array(stepSchema).min(1, "needs at least one step"));

export type Step = z.output<typeof stepSchema>;

export interface Script {
  name: string;
  steps: Step[];
}

/** Where a conversation left its script. */
export interface Difference {
  said: string;
  reply: string;
  faults: string[];
}

export function scriptFiles(path: string): string[] {
  if (!existsSync(path)) throw new SetupError([`${path} does not exist: write scripts there, or name their file.`]);
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((file) => /\.ya?ml$/.test(file))
    .sort()
    .map((file) => join(path, file));
}

export function readScripts(path: string): Script[] {
  return Object.entries(readYaml(path, scriptsSchema)).map(([name, steps]) => ({ name, steps }));
}

const plain = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, " ");

function faultsOf(step: Step, { reply, trace }: TurnRecord): string[] {
  const differs = (what: string, wanted: string[] | undefined, got: string[]): string[] =>
    wanted && String(wanted.toSorted()) !== String(got.toSorted())
      ? [`${what}: expected ${wanted.join(", ") || "none"}, got ${got.join(", ") || "none"}`]
      : [];
  const everything = plain(`${reply.text} ${JSON.stringify(reply.cards)}`);
  return [
    ...step.has
      .filter((words) => !plain(reply.text).includes(plain(words)))
      .map((words) => `the reply lacks "${words}"`),
    ...step.lacks
      .filter((words) => everything.includes(plain(words)))
      .map((words) => `the reply must not have "${words}"`),
    ...differs("agents", step.agents, trace.agents),
    ...differs("outcome", step.outcome && [step.outcome], [trace.outcome]),
    ...differs("actions", step.actions, trace.actions),
  ];
}

/** Stops at the first difference, since later steps answer a question that the bot may not have asked. */
export async function play({ steps }: Script, chat: TerminalChat): Promise<Difference | undefined> {
  for (const step of steps) {
    const said = step.say ?? `[${step.tap}]`;
    const turn = step.tap === undefined ? await chat.say(said) : await chat.tap(step.tap);
    const faults = turn ? faultsOf(step, turn) : ["no such button was shown"];
    if (faults.length > 0) return { said, reply: turn?.reply.text ?? "", faults };
  }
  return undefined;
}

export function describeDifference({ said, reply, faults }: Difference): string {
  return [
    `customer: ${said}`,
    `bot:      ${reply.replaceAll("\n", "\n          ")}`,
    ...faults.map((fault) => `→ ${fault}`),
  ].join("\n");
}

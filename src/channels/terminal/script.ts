import { z } from "zod";
import { readYaml } from "../../dialogs/yaml-file.js";
import { actionNameSchema } from "../../domain/change.js";
import { detailSchema } from "../../domain/frames.js";
import type { Photo } from "../../domain/message.js";
import { outcomeSchema, type TurnProgress, type TurnRecord, turnProgressSchema } from "../../domain/turn.js";
import { isOwnCode } from "../../shop/code-shapes.js";
import type { TerminalChat } from "./terminal-chat.js";

/** A single value may stand for a list of one. */
const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));

/** Every reply has an empty phrase, so one would check nothing. */
const phrase = z.string().regex(/\S/, "is empty; write the words to look for");

const stepSchema = z
  .strictObject({
    say: z.string().optional(),
    tap: z.string().optional(),
    /** The address of the page that the customer has open. */
    page: z.string().optional(),
    photo: z.stringbool().optional(),
    has: listOf(phrase).default([]),
    lacks: listOf(phrase).default([]),
    agents: listOf(z.string()).optional(),
    outcome: outcomeSchema.optional(),
    awaits: z.enum([...detailSchema.options, "nothing"]).optional(),
    /** Each line as `2 x Áo thun (Đen, M)`. */
    cart: listOf(phrase).optional(),
    recipient: turnProgressSchema.shape.recipient.strict().optional(),
    /** A step that names none must carry out none. */
    actions: listOf(actionNameSchema).default([]),
  })
  .refine(({ say, tap }) => (say === undefined) !== (tap === undefined), "a step needs either say or tap");

const scriptsSchema = z
  .record(z.string(), z.array(stepSchema).min(1, "needs at least one step"))
  .refine((scripts) => Object.keys(scripts).length > 0, "it has no script; write one, or remove the file");

export interface ScriptStep extends Partial<z.output<typeof stepSchema>> {
  photos?: Photo[];
  /** The whole reply, as a transcript recorded it. */
  recorded?: string;
}

export interface Script {
  name: string;
  /** The customer is greeted before the first step. */
  isGreeted?: boolean;
  steps: ScriptStep[];
}

/** Where a conversation left its script. */
export interface ScriptMismatch {
  said: string;
  reply: string;
  faults: string[];
}

export function readScripts(path: string): Script[] {
  return Object.entries(readYaml(path, scriptsSchema)).map(([name, steps]) => ({ name, steps }));
}

const plain = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, " ");

/** Dates, and the codes of orders taken in the chat, are different on every run. */
function lasting(text: string): string {
  return plain(text.replace(/[A-Z\d-]{6,}/g, (word) => (isOwnCode(word) ? "" : word)))
    .replace(/\b\d\d\/\d\d\/\d{4}\b/g, "")
    .trim();
}

const BLANK_PHOTO = { url: "data:image/gif;base64,R0lGODlhAQABAAAAACw=", type: "image/gif" };

function lineOf({ product, options, quantity }: TurnProgress["cart"][number]): string {
  return `${quantity} x ${product}${options.length > 0 ? ` (${options.join(", ")})` : ""}`;
}

function faultsOf(step: ScriptStep, { reply, trace, progress }: TurnRecord): string[] {
  const differs = (what: string, wanted: string[] | undefined, got: string[]): string[] =>
    wanted && String(wanted.toSorted()) !== String(got.toSorted())
      ? [`${what}: expected ${wanted.join(", ") || "none"}, got ${got.join(", ") || "none"}`]
      : [];
  const everything = plain(`${reply.text} ${JSON.stringify(reply.cards)}`);
  const { has = [], lacks = [], recorded } = step;
  // A model does not word an answer the same way twice.
  const isReworded = recorded !== undefined && trace.llmCalls === 0 && lasting(recorded) !== lasting(reply.text);
  return [
    ...(isReworded ? [`the recorded reply was: ${recorded}`] : []),
    ...has.filter((words) => !plain(reply.text).includes(plain(words))).map((words) => `the reply lacks "${words}"`),
    ...lacks.filter((words) => everything.includes(plain(words))).map((words) => `the reply must not have "${words}"`),
    ...differs("agents", step.agents, trace.agents),
    ...differs("outcome", step.outcome && [step.outcome], [trace.outcome]),
    ...differs("awaits", step.awaits && [step.awaits], [progress?.awaits ?? "nothing"]),
    ...differs("cart", step.cart?.map(plain), progress?.cart.map(lineOf).map(plain) ?? []),
    ...Object.entries(step.recipient ?? {}).flatMap(([detail, wanted]) =>
      differs(detail, [plain(wanted)], [plain(progress?.recipient[detail as keyof TurnProgress["recipient"]] ?? "")]),
    ),
    ...differs("actions", step.actions, trace.actions),
  ];
}

/** Stops at the first difference, since later steps answer a question that the bot may not have asked. */
export async function play({ isGreeted, steps }: Script, chat: TerminalChat): Promise<ScriptMismatch | undefined> {
  if (isGreeted) await chat.join();
  for (const step of steps) {
    const said = step.say ?? `[${step.tap}]`;
    const sent = {
      photos: step.photo ? [BLANK_PHOTO] : step.photos,
      about: step.page ? { url: step.page } : undefined,
    };
    const turn = step.tap === undefined ? await chat.say(said, undefined, sent) : await chat.tap(step.tap);
    const faults = turn ? faultsOf(step, turn) : ["no such button was shown"];
    if (faults.length > 0) return { said, reply: turn?.reply.text ?? "", faults };
  }
  return undefined;
}

export function describeMismatch({ said, reply, faults }: ScriptMismatch): string {
  return [
    `customer: ${said}`,
    `bot:      ${reply.replaceAll("\n", "\n          ")}`,
    ...faults.map((fault) => `→ ${fault.replaceAll("\n", "\n  ")}`),
  ].join("\n");
}

import { parse } from "node:path";
import { z } from "zod";
import { readText } from "../../dialogs/yaml-file.js";
import { SetupError } from "../../domain/setup-error.js";
import { traceSchema } from "../../domain/turn.js";
import { messageActivitySchema, wordsOf } from "../bot-framework/inbound.js";
import { sentPhotos } from "../bot-framework/sent-photos.js";
import type { Script, ScriptStep } from "./script.js";

const account = z.looseObject({ id: z.string().nullish(), role: z.string().nullish() }).nullish();
const savedSchema = messageActivitySchema.extend({
  type: z.string(),
  id: z.string().nullish(),
  replyToId: z.string().nullish(),
  name: z.string().nullish(),
  from: account,
  conversation: account,
});
type Saved = z.output<typeof savedSchema>;

const transcriptSchema = z.array(savedSchema, { error: "must be a list of activities, as the Emulator saves it" });
const routingSchema = traceSchema.pick({ agents: true, outcome: true, actions: true, llmCalls: true });
const MOST_PROBLEMS = 5;

function readActivities(path: string): Saved[] {
  const text = readText(path);
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    throw new SetupError([`${path}: it is not JSON (${(error as Error).message}); save it from the Emulator again.`]);
  }
  const { data, error } = transcriptSchema.safeParse(content);
  if (data) return data;
  throw new SetupError(
    error.issues.slice(0, MOST_PROBLEMS).map(({ path: [at, ...keys], message }) => {
      const where = at === undefined ? path : `${path}, activity ${Number(at) + 1}`;
      return `${[where, keys.join("."), message].filter(Boolean).join(": ")}.`;
    }),
  );
}

/** The Emulator always gives the recipient's role, and not always the sender's. */
function senderOf({ from, recipient }: Saved): "user" | "bot" | undefined {
  if (from?.role === "user" || recipient?.role === "bot") return "user";
  return from?.role === "bot" || recipient?.role === "user" ? "bot" : undefined;
}

/** A button is found again by its label, since a confirmation's payload is new on every run. */
function stepOf(said: Saved, answers: Saved[], path: string): ScriptStep {
  const { text, payload } = wordsOf(said);
  const traced = answers.find(({ type, name }) => type === "trace" && name === "tongdai.turn");
  const routing = traced && routingSchema.safeParse(traced.value).data;
  if (traced && !routing) throw new SetupError([`${path}: the trace after "${text}" is damaged; record it again.`]);
  const { llmCalls = 0, ...expected } = routing ?? {};
  const reply = answers.find(({ type }) => type === "message")?.text ?? undefined;
  return {
    ...(payload === undefined ? { say: text, photos: sentPhotos(said) } : { tap: text }),
    ...expected,
    recorded: llmCalls === 0 ? reply : undefined,
  };
}

/** A conversation saved by the Bot Framework Emulator, as a script that expects the same again. */
export function readTranscript(path: string): Script {
  const problem = (what: string): SetupError => new SetupError([`${path}: ${what}.`]);
  const activities = readActivities(path);
  const unowned = activities.findIndex((each) => each.type === "message" && !senderOf(each));
  if (unowned >= 0) throw problem(`activity ${unowned + 1} does not say who sent it; set from.role to user or bot`);
  const said = activities.filter((each) => each.type === "message" && senderOf(each) === "user");
  if (said.length === 0) throw problem("the customer says nothing in it, so there is nothing to play");
  if (new Set(said.map(({ conversation, from }) => `${conversation?.id} ${from?.id}`)).size > 1)
    throw problem("it holds more than one conversation or customer; save each in a file of its own");

  // Replies are pushed, so one may be listed after the customer's next message.
  const answers = new Map(said.map((each): [Saved, Saved[]] => [each, []]));
  const byId = new Map(activities.map((each) => [each.id, each]));
  let latest: Saved | undefined;
  let isGreeted = false;
  for (const activity of activities) {
    if (answers.has(activity)) latest = activity;
    if (senderOf(activity) !== "bot") continue;
    const asked = (activity.replyToId && byId.get(activity.replyToId)) || latest;
    const ofAsked = asked && answers.get(asked);
    if (ofAsked) ofAsked.push(activity);
    else isGreeted ||= activity.type === "message";
  }
  return { name: parse(path).name, isGreeted, steps: Array.from(answers, ([each, got]) => stepOf(each, got, path)) };
}

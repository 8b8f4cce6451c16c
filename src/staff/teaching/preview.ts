import { z } from "zod";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Lesson } from "../../store/teaching.js";
import type { BrokenScript, Preview, Tried } from "./wire.js";

/** A bot that knows certain lessons, and whose conversations reach nobody. */
export interface Trial {
  ask(text: string): Promise<Tried>;
  /** Plays the shop's scripted conversations, or only those of these names. */
  play(names?: string[]): Promise<{ played: number; broken: BrokenScript[] }>;
}

/** The bot as it is, and as it would be. */
export interface Trials {
  before: Trial;
  after: Trial;
}

const REPLIES_SHOWN = 5;

/** A script that is broken already is not held against a lesson. */
export async function playScripts({ before, after }: Trials): Promise<Pick<Preview, "played" | "broken">> {
  const { played, broken } = await after.play();
  const already = broken.length > 0 ? (await before.play(broken.map(({ name }) => name))).broken : [];
  return { played, broken: broken.filter(({ name }) => !already.some((each) => each.name === name)) };
}

/** To answer what had no answer takes nothing over. */
async function takenOver(intent: string, { before, after }: Trials, { folders }: Dialogs): Promise<Preview["taken"]> {
  const taken: Preview["taken"] = [];
  for (const said of folders.read("answers/everyday.yaml", z.array(z.string())).flat()) {
    const now = (await after.ask(said)).intents.includes(intent) ? await before.ask(said) : undefined;
    if (now?.isAnswered && !now.intents.includes(intent)) taken.push({ said, reply: now.reply });
  }
  return taken;
}

export async function previewOf(
  { intent, examples, answer }: Lesson,
  trials: Trials,
  dialogs: Dialogs,
): Promise<Preview> {
  const texts = examples.length > 0 || !answer ? examples.map(({ text }) => text) : [answer.title];
  const replies: Preview["replies"] = [];
  for (const said of texts.slice(-REPLIES_SHOWN)) {
    const { reply, intents } = await trials.after.ask(said);
    replies.push({ said, reply, isAsTaught: intents.includes(intent) });
  }
  return { replies, taken: await takenOver(intent, trials, dialogs), ...(await playScripts(trials)) };
}

export const isClean = ({ replies, taken, broken }: Preview): boolean =>
  taken.length + broken.length === 0 && replies.every(({ isAsTaught }) => isAsTaught);

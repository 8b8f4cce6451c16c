import { z } from "zod";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Lesson } from "../../store/teaching.js";
import type { BrokenScript, LessonPreview, TrialReply } from "./wire.js";

/** A bot that knows certain lessons, and whose conversations reach nobody. */
export interface TrialBot {
  ask(text: string): Promise<TrialReply>;
  /** Plays the shop's scripted conversations, or only those of these names. */
  play(names?: string[]): Promise<{ played: number; broken: BrokenScript[] }>;
}

/** The bot as it is, and as it would be. */
export interface TrialBots {
  before: TrialBot;
  after: TrialBot;
}

const REPLIES_SHOWN = 5;

/** A script that is broken already is not held against a lesson. */
export async function playScripts({ before, after }: TrialBots): Promise<Pick<LessonPreview, "played" | "broken">> {
  const { played, broken } = await after.play();
  const already = broken.length > 0 ? (await before.play(broken.map(({ name }) => name))).broken : [];
  return { played, broken: broken.filter(({ name }) => !already.some((each) => each.name === name)) };
}

/** To answer what had no answer takes nothing over. */
async function takenOver(
  intent: string,
  { before, after }: TrialBots,
  { folders }: Dialogs,
): Promise<LessonPreview["taken"]> {
  const taken: LessonPreview["taken"] = [];
  for (const said of folders.read("answers/everyday.yaml", z.array(z.string())).flat()) {
    const now = (await after.ask(said)).intents.includes(intent) ? await before.ask(said) : undefined;
    if (now?.isAnswered && !now.intents.includes(intent)) taken.push({ said, reply: now.reply });
  }
  return taken;
}

export async function previewLesson(
  { intent, examples, answer }: Lesson,
  trials: TrialBots,
  dialogs: Dialogs,
): Promise<LessonPreview> {
  const texts = examples.length > 0 || !answer ? examples.map(({ text }) => text) : [answer.title];
  const replies: LessonPreview["replies"] = [];
  for (const said of texts.slice(-REPLIES_SHOWN)) {
    const { reply, intents } = await trials.after.ask(said);
    replies.push({ said, reply, isAsTaught: intents.includes(intent) });
  }
  return { replies, taken: await takenOver(intent, trials, dialogs), ...(await playScripts(trials)) };
}

export const isClean = ({ replies, taken, broken }: LessonPreview): boolean =>
  taken.length + broken.length === 0 && replies.every(({ isAsTaught }) => isAsTaught);

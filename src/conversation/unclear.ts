import { MENU } from "../agents/small-talk.js";
import type { Intents } from "../dialogs/intents.js";
import type { Voice } from "../dialogs/voice.js";
import type { Answer } from "../domain/request.js";
import { labelOf } from "../orchestration/combine.js";

const MOST_GUESSES = 3;

/** Offers the likely readings of a message that the bot would otherwise have to guess at. */
export function offerChoices(likely: string[], intents: Intents, voice: Voice): Answer {
  const byLabel = (names: string[]): string[] =>
    names.filter(
      (name, at) => names.findIndex((other) => labelOf(other, intents, voice) === labelOf(name, intents, voice)) === at,
    );
  const offers = byLabel([...byLabel([...likely, ...MENU]).slice(0, MOST_GUESSES), "talk_to_human"]);
  const choices = offers.map((intent, at) => `${at + 1}. ${labelOf(intent, intents, voice)}`).join("\n");
  return {
    outcome: "asked",
    text: voice.say("unclear.sorry", { choices }),
    question: { text: voice.say("unclear.choose") },
    offers,
  };
}

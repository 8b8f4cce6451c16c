import type { Intent } from "../dialogs/intents.js";
import type { Voice } from "../dialogs/voice.js";
import type { Answer } from "../domain/request.js";

/** The line for a topic that needs nothing to be working: the intent's own, else its specialist's, else the general one. */
export function cannedAnswer(intent: Intent | undefined, voice: Voice): Answer {
  return {
    outcome: "canned",
    text: voice.say([`canned.${intent?.name}`, `canned.${intent?.agent}`, "canned.general"]),
  };
}

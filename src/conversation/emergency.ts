import { Voice } from "../dialogs/voice.js";
import { emptyMemory } from "../domain/memory.js";
import type { Message } from "../domain/message.js";
import { languageOf } from "../language/voice.js";
import { cannedAnswer } from "../orchestration/canned.js";
import { LONGEST_MESSAGE, type Taken, type TurnParts } from "./take-turn.js";

/** A canned line for the message's topic, from nothing but what is in this process. It acts on nothing and stores nothing. */
export function emergencyTurn({ text }: Message, { shop, router, dialogs }: TurnParts): Taken {
  const reading = shop.reader.read(text.length > LONGEST_MESSAGE ? "" : text);
  const { intent, confidence, byKeyword } = router.judge.judge(reading);
  const voice = new Voice(dialogs.replies, shop.profile, { ...emptyMemory(), language: languageOf(reading) ?? "vi" });
  return {
    said: reading.text,
    reply: { text: cannedAnswer(intent, voice).text ?? "", choices: [], cards: [] },
    trace: {
      agents: intent.agent ? [intent.agent] : [],
      intents: [intent.name],
      routedBy: byKeyword ? "keyword" : "classifier",
      confidence,
      outcome: "canned",
      actions: [],
      llmCalls: 0,
      tokens: 0,
      cost: 0,
      tasks: [],
    },
  };
}

import { MENU } from "../agents/small-talk.js";
import { Voice } from "../dialogs/voice.js";
import type { Memory } from "../domain/memory.js";
import { combine } from "../orchestration/combine.js";
import type { TurnParts } from "./turn/take-turn.js";
import type { TurnResult } from "./turn/turn-result.js";

/** The greeting for someone who has joined and said nothing yet. */
export function welcomeTurn(memory: Memory, { dialogs, shop }: TurnParts): TurnResult {
  const voice = new Voice(dialogs, shop.profile, memory);
  const { reply, outcome, offers } = combine(
    [{ outcome: "answered", text: voice.say("welcome"), offers: MENU }],
    voice,
  );
  memory.greeted = true;
  memory.last = { ...memory.last, offer: { intents: offers, asked: false } };
  return {
    said: "",
    reply,
    trace: {
      agents: [],
      intents: ["greeting"],
      routedBy: "none",
      confidence: 1,
      outcome,
      actions: [],
      llmCalls: 0,
      tokens: 0,
      cost: 0,
      tasks: [],
    },
  };
}

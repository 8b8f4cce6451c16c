import { Voice } from "../dialogs/voice.js";
import { emptyMemory } from "../domain/memory.js";
import type { Message } from "../domain/message.js";
import type { Reading } from "../domain/reading.js";
import { languageOf } from "../language/voice.js";
import { cannedAnswer } from "../orchestration/canned.js";
import type { Verdict } from "../routing/judge.js";
import { plainTurn } from "./plain-turn.js";
import { LONGEST_MESSAGE, type Taken, type TurnParts } from "./take-turn.js";

export function readAlone({ text }: Message, { shop }: TurnParts): Reading {
  return shop.reader.read(text.length > LONGEST_MESSAGE ? "" : text);
}

function voiceFor(reading: Reading, { shop, dialogs }: TurnParts): Voice {
  return new Voice(dialogs.replies, shop.profile, { ...emptyMemory(), language: languageOf(reading) ?? "vi" });
}

/** What a message is about, judged without its conversation. */
export function topicOf(message: Message, parts: TurnParts): Verdict {
  return parts.router.judge.judge(readAlone(message, parts));
}

/** A canned line for the message's topic, from nothing but what is in this process. It acts on nothing and stores nothing. */
export function emergencyTurn(message: Message, parts: TurnParts): Taken {
  const reading = readAlone(message, parts);
  const { intent, confidence, byKeyword } = parts.router.judge.judge(reading);
  return plainTurn(reading.text, cannedAnswer(intent, voiceFor(reading, parts)).text ?? "", {
    agents: intent.agent ? [intent.agent] : [],
    intents: [intent.name],
    routedBy: byKeyword ? "keyword" : "classifier",
    confidence,
    outcome: "canned",
  });
}

/** The polite refusal for a customer who is past a limit. */
export function slowDownTurn(message: Message, parts: TurnParts): Taken {
  const reading = readAlone(message, parts);
  return plainTurn(reading.text, voiceFor(reading, parts).say("canned.too_many"), { outcome: "canned" });
}

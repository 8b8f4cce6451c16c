import type { Intent } from "../../dialogs/intents.js";
import { Voice } from "../../dialogs/voice.js";
import { emptyMemory } from "../../domain/memory.js";
import { type Message, sourcesOf } from "../../domain/message.js";
import type { Reading } from "../../domain/reading.js";
import { languageOf } from "../../language/voice.js";
import { cannedAnswer } from "../../orchestration/canned.js";
import type { Log } from "../../telemetry/log.js";
import type { StaffCall } from "../../tickets/desk.js";
import type { Clause } from "../../understanding/intent-picker.js";
import type { TaggingContext } from "../../understanding/tagger/word-features.js";
import { readablePart, type TurnParts } from "../turn/take-turn.js";
import { plainTurn, type TurnResult } from "../turn/turn-result.js";

export function readAlone({ text }: Message, { shop }: TurnParts): Reading {
  return shop.reader.read(readablePart(text));
}

function voiceFor(reading: Reading, { shop, dialogs }: TurnParts): Voice {
  return new Voice(dialogs, shop.profile, { ...emptyMemory(), language: languageOf(reading) ?? "vi" });
}

const alone = ({ shop }: TurnParts): TaggingContext => ({ situation: "start", goods: shop.catalog.vocabulary.goods });

/** What a message is about, judged without its conversation. */
export function topicOf(message: Message, parts: TurnParts): Clause {
  return parts.interpreter.wholeOf(readAlone(message, parts), alone(parts));
}

export function urgentIn(text: string, parts: TurnParts): Intent[] {
  return parts.interpreter.urgentIn(parts.shop.reader.read(readablePart(text)), alone(parts));
}

/** A canned line for the message's topic, from nothing but what is in this process. It acts on nothing and stores nothing. */
export function emergencyTurn(message: Message, parts: TurnParts): TurnResult {
  const reading = readAlone(message, parts);
  const topic = parts.interpreter.wholeOf(reading, alone(parts));
  const voice = voiceFor(reading, parts);
  const urgent = parts.interpreter.urgentIn(reading, alone(parts));
  // Of several urgent matters, one with advice of its own, such as an injury, comes first.
  const intent = urgent.find(({ name }) => voice.sayOr(`canned.${name}`, "")) ?? urgent[0] ?? topic.intent;
  return plainTurn(reading.text, cannedAnswer(intent, voice).text ?? "", {
    agents: intent.agent ? [intent.agent] : [],
    intents: [intent.name],
    routedBy: topic.keywords.includes(intent) ? "keyword" : "classifier",
    confidence: topic.chance,
    outcome: "canned",
  });
}

/** The call for an urgent message that no specialist will see. */
export function urgentCall(message: Message, reason: string, said: string): StaffCall {
  const { conversation, isShared, photos = [], verifiedPhone: phone } = message;
  return { reason, urgent: true, conversation, sources: sourcesOf(message), isShared, notes: [said], photos, phone };
}

/** Files an urgent message that gets only a canned line, if the store is up, and says whether it is one. Nobody waits. */
export function escalate(message: Message, { said, trace }: TurnResult, parts: TurnParts & { log: Log }): boolean {
  const reason = trace.intents.find((name) => parts.intents.get(name).urgent);
  if (!reason || trace.outcome !== "canned" || !parts.store.isUp) return false;
  parts.desk
    .call(urgentCall(message, reason, said))
    .catch((error) => parts.log.error({ err: error }, "an urgent message could not be filed for staff"));
  return true;
}

/** The polite refusal for a customer who is past a limit. */
export function slowDownTurn(message: Message, parts: TurnParts): TurnResult {
  const reading = readAlone(message, parts);
  return plainTurn(reading.text, voiceFor(reading, parts).say("canned.too_many"), { outcome: "canned" });
}

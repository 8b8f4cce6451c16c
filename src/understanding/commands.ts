import type { Intent, Intents } from "../dialogs/intents.js";
import { isYesToGoods } from "../dialogue/offered-goods.js";
import type { Command } from "../domain/command.js";
import type { State } from "../domain/memory.js";
import { extended } from "../domain/objects.js";
import type { Payload } from "../domain/payload.js";
import type { Reading } from "../domain/reading.js";
import { isClearNo, isClearYes } from "../language/consent.js";
import type { Lexicon } from "../language/lexicon.js";
import { hasEntity, hasMark } from "../language/spans.js";
import { detailsOf, noDetails } from "./details.js";
import { FAIR_GUESS } from "./doubt.js";
import type { Clause } from "./intent-picker.js";

/** A command with no details, for words that need no reading. */
export function bareCommand({ name, command }: Intent, reading: Reading): Command {
  return { kind: command, intent: name, reading, details: noDetails(), isSure: true };
}

export function commandOf(clause: Clause, lexicon: Lexicon): Command {
  const { intent, reading, certainty, isHazy, rivals, keywords, unexplained } = clause;
  const said = {
    intent: intent.name,
    reading,
    details: extended(detailsOf(reading, lexicon, intent.command === "ask"), { unexplained }),
    isSure: certainty === "sure",
    isHazy,
    isGuess: certainty !== "sure" && !keywords.includes(intent) && !hasEntity(reading, "orderCode", "phone"),
  };
  if (certainty !== "unclear" && intent.name !== "vague") return extended(said, { kind: intent.command });
  const fair =
    intent.name === "vague" ? [] : rivals.filter((rival) => rival.intent.agent && rival.chance >= FAIR_GUESS);
  const guesses = fair.map((rival) => rival.intent.name);
  return { ...said, kind: "unclear", guesses };
}

/** Words of a yes that may mean something else here. */
function mayBeEdit(reading: Reading, { frames }: State, action: string): boolean {
  const frame = frames.at(-1);
  // Asked for a colour, "vang" is vàng. Asked for a name, "Dung" and "Vân" are names.
  if (frame?.awaits === "variant") return hasMark(reading, "color");
  if (frame?.awaits === "contact") return true;
  return frame?.kind === "order" && !frame.isExchange && action === "request_return" && hasMark(reading, "exchange");
}

/** Consent is never learnt or guessed: it is a tap, or a message that is a yes or a no and nothing else. */
export function consentIn(reading: Reading, payload: Payload, state: State, intents: Intents): Command | undefined {
  const said = { intent: "acknowledge", reading, details: noDetails(), isSure: true };
  if (payload.kind === "yes" || payload.kind === "no") return { ...said, kind: payload.kind, token: payload.token };
  const frame = state.frames.at(-1);
  if (!frame) return undefined;
  const action = intents.get(frame.intent).skill;
  const namesAction = hasMark(reading, action);
  if (isClearYes(reading, action) && !mayBeEdit(reading, state, action)) return { ...said, kind: "yes", namesAction };
  // "thôi lên đơn đi" is no refusal, where "thôi khỏi lên đơn" is.
  const mayUrge = frame.kind === "purchase" && namesAction && !hasMark(reading, "negator", "anyMore");
  return isClearNo(reading, action) && !mayUrge ? { ...said, intent: "refuse", kind: "no", namesAction } : undefined;
}

const bareNumber = ({ text }: Reading): number => Number(/^\W*([1-9])\W*$/.exec(text)?.[1] ?? 0);

/** An offer is taken up by its button, by its number in a list or, when it was asked as a question, by a yes. */
export function offerTaken(reading: Reading, payload: Payload, { last }: State): string | undefined {
  const { intents = [], asked } = last.offer ?? {};
  if (payload.kind === "intent") return intents.find((name) => name === payload.intent);
  if (last.awaits === "choice" && !last.isOfFrame) return intents[bareNumber(reading) - 1];
  const isYes = last.offeredGoods ? isYesToGoods(reading) : isClearYes(reading, "accept");
  return asked && isYes ? intents[0] : undefined;
}

/** A bare "2", in answer to a numbered list, or a yes to a list of one. */
export function pickIn(reading: Reading, { last, shopping }: State, intents: Intents): Command | undefined {
  const isOnlyOne = last.awaits === "product" && shopping.view.listed.length === 1 && isClearYes(reading, "accept");
  const number = isOnlyOne ? 1 : last.awaits === "product" || last.awaits === "items" ? bareNumber(reading) : 0;
  if (number === 0) return undefined;
  const command = bareCommand(intents.get("mention"), reading);
  command.details.items[0].position = number - 1;
  return command;
}

import { OrderAccess } from "../../agents/order-access.js";
import { notePersonal } from "../../agents/personal.js";
import { waitingOrdersOf } from "../../agents/selling/waiting-orders.js";
import type { Turn } from "../../agents/skill.js";
import type { Dialogs } from "../../dialogs/dialogs.js";
import { Voice } from "../../dialogs/voice.js";
import { stateOnArrival } from "../../dialogue/settle.js";
import { holdOf, type Memory } from "../../domain/memory.js";
import type { Message } from "../../domain/message.js";
import { extended } from "../../domain/objects.js";
import type { Answer } from "../../domain/request.js";
import type { Trace } from "../../domain/turn.js";
import { entityOf } from "../../language/spans.js";
import { addressFormOf, languageOf } from "../../language/voice.js";
import { combine } from "../../orchestration/combine.js";
import type { Deadline } from "../../resilience/deadline.js";
import { withLinksRead } from "../../shop/pointed-at.js";
import type { Shop } from "../../shop/shop.js";
import type { Waitlist } from "../../shop/waitlist.js";
import type { Address } from "../../store/mail.js";
import type { Store } from "../../store/ports.js";
import type { Log } from "../../telemetry/log.js";
import type { Desk } from "../../tickets/desk.js";
import type { ToolRegistry } from "../../tools/registry.js";
import { keepInStep } from "../convoy.js";
import { Exchange } from "./exchange.js";
import { progressOf } from "./progress.js";
import { type RespondParts, respond } from "./respond.js";
import { plainTurn, type TurnResult } from "./turn-result.js";
import { understandTooLong } from "./understand.js";
import { understandSelling } from "./understand-selling.js";
import { findUntold, tellUntold, withoutLateAnswers } from "./untold-action.js";

export interface TurnParts extends RespondParts {
  dialogs: Dialogs;
  shop: Shop;
  store: Store;
  desk: Desk;
  tools: ToolRegistry;
  waitlist?: Waitlist;
}

/** A message that has been let in. */
export interface Arrival {
  message: Message;
  receivedAt: number;
  deadline: Deadline;
  log: Log;
  /** Where the reply is to be pushed. With none, the caller hands it over. */
  address?: Address;
}

/** Zalo and Messenger stop at this length too. */
export const LONGEST_MESSAGE = 2000;
const RECENT_TURNS = 4;

/** The part of a message that is read. A number at the cut is left out, since half a card number would not be masked. */
export function readablePart(text: string): string {
  if (text.length <= LONGEST_MESSAGE) return text;
  return text.slice(0, LONGEST_MESSAGE).replace(/[\p{N}\p{P}\p{Cs}\s]+$/u, "");
}

export function beginTurn(
  { message: sent, receivedAt, address }: Arrival,
  memory: Memory,
  { dialogs, shop, store, desk, tools, intents, waitlist }: TurnParts,
): Turn {
  const typed = readablePart(sent.text);
  const message = withLinksRead({ ...sent, text: typed }, shop.catalog);
  const reading = shop.reader.read(message.text, message.conversation);
  // Staff and the transcript get the links as they were written.
  const said = message.text === typed ? reading.text : shop.reader.read(typed).text;
  const silentMs = receivedAt - (memory.lastTurnAt ?? receivedAt);
  Object.assign(memory, stateOnArrival(memory, message, silentMs, { intents, catalog: shop.catalog }));
  memory.language = languageOf(reading, { isFirst: !memory.last.subject }) ?? memory.language;
  memory.addressForm = addressFormOf(reading) ?? memory.addressForm;
  return {
    message: { ...message, text: said },
    receivedAt,
    reading,
    memory,
    shop,
    desk,
    tools,
    locks: store.locks,
    voice: new Voice(dialogs, shop.profile, memory),
    orders: new OrderAccess(shop, store.counters, {
      customer: message.customer,
      network: message.network,
      memory,
      verifiedPhone: message.verifiedPhone,
      isShared: message.isShared,
      phoneSaid: entityOf(reading, "phone")?.phone,
    }),
    waitingOrders: [],
    waitlist: address && waitlist?.entryOf(message.conversation),
    meter: { calls: 0, tokens: 0, cost: 0 },
    toolCalls: [],
    quoted: new Map(),
    recentTurns: () => store.conversations.transcript(message.conversation, RECENT_TURNS),
    isTakenOver: async () =>
      Boolean(holdOf((await store.conversations.load(message.conversation, "")).memory ?? memory)),
  };
}

/** Customers must be able to tell that they are talking to a machine, even those who never say hello. */
function withIntroduction({ memory, voice }: Turn, answers: Answer[]): Answer[] {
  if (memory.greeted) return answers;
  memory.greeted = true;
  const introduction: Answer = { outcome: "canned", text: voice.say("introduction") };
  // Someone who needs staff hears that first.
  return answers.every(({ outcome }) => outcome === "handoff")
    ? [...answers, introduction]
    : [introduction, ...answers];
}

const actionsOf = (answers: Answer[]): Trace["actions"] => answers.flatMap(({ action }) => action ?? []);

/** For a message whose turn failed: the receipt of the action that it carried out first, if it did. */
export async function receiptTurn(arrival: Arrival, memory: Memory, parts: TurnParts): Promise<TurnResult | undefined> {
  const untold = await findUntold(memory, parts.desk);
  if (!untold) return undefined;
  const turn = beginTurn(arrival, memory, parts);
  const exchange = new Exchange(turn, parts, arrival);
  exchange.record(await tellUntold(untold, turn, parts.intents, arrival.deadline.signal));
  const { reply, outcome } = combine(exchange.answers, turn.voice);
  const trace = { outcome, intents: [untold.intent], actions: actionsOf(exchange.answers) };
  return { ...plainTurn(turn.reading.text, "", trace), reply };
}

/** Read, understand, respond, combine. It changes `memory`, and stores nothing of the conversation. */
export async function takeTurn(arrival: Arrival, memory: Memory, parts: TurnParts): Promise<TurnResult> {
  const { intents } = parts;
  const { deadline, message } = arrival;
  const untold = await findUntold(memory, parts.desk);
  const turn = beginTurn(arrival, memory, parts);
  turn.waitingOrders = await waitingOrdersOf(turn);
  const understood = (message.text.length > LONGEST_MESSAGE ? understandTooLong : understandSelling)(turn, parts);
  const { routedBy, confidence } = understood;
  await keepInStep();

  const exchange = new Exchange(turn, parts, arrival);
  if (untold) exchange.record(await tellUntold(untold, turn, intents, deadline.signal));
  const commands = untold ? withoutLateAnswers(understood.commands, untold, intents) : understood.commands;
  const corrections = await respond(exchange, turn, { ...understood, commands }, parts, arrival);
  const { reply, outcome, asking } = combine(withIntroduction(turn, exchange.answers), turn.voice);
  notePersonal(turn);

  const { meter, toolCalls } = turn;
  return {
    said: turn.message.text,
    reply,
    progress: progressOf(memory, asking, parts.shop.catalog),
    grounds: exchange.grounds,
    review: exchange.review,
    corrections: corrections?.length ? corrections : undefined,
    trace: extended(exchange.trace, {
      routedBy: corrections ? "llm" : routedBy,
      confidence: Math.round(confidence * 1000) / 1000,
      outcome,
      actions: actionsOf(exchange.answers),
      llmCalls: meter.calls,
      tokens: meter.tokens,
      cost: meter.cost,
      tools: toolCalls.length > 0 ? [...toolCalls] : undefined,
    }),
  };
}

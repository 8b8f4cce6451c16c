import { OrderAccess } from "../agents/order-access.js";
import type { Turn } from "../agents/skill.js";
import type { Dialogs } from "../dialogs/dialogs.js";
import { Voice } from "../dialogs/voice.js";
import { unique } from "../domain/lists.js";
import { holdOf, type Memory } from "../domain/memory.js";
import type { Message, Reply } from "../domain/message.js";
import type { Answer, Routing } from "../domain/request.js";
import type { Trace } from "../domain/turn.js";
import { entityOf } from "../language/spans.js";
import { combine } from "../orchestration/combine.js";
import type { Crew } from "../orchestration/crew.js";
import { plan } from "../orchestration/plan.js";
import type { Task, TaskHook } from "../orchestration/task.js";
import type { Deadline } from "../resilience/deadline.js";
import type { Shop } from "../shop/shop.js";
import type { Store } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { Desk } from "../tickets/desk.js";
import type { ToolRegistry } from "../tools/registry.js";
import { noteMessage, noteReply, noteRouting } from "./remember.js";
import { type Routers, routeTurn } from "./route-turn.js";
import { offerChoices } from "./unclear.js";

export interface TurnParts extends Routers {
  dialogs: Dialogs;
  shop: Shop;
  store: Store;
  desk: Desk;
  crew: Crew;
  tools: ToolRegistry;
  taskHooks: TaskHook[];
}

/** A message that has been let in. */
export interface Arrival {
  message: Message;
  receivedAt: number;
  deadline: Deadline;
  log: Log;
}

export interface Taken {
  said: string;
  reply: Reply;
  staff?: string;
  trace: Omit<Trace, "turnId" | "level" | "ms">;
}

/** Zalo and Messenger stop at this length too. */
export const LONGEST_MESSAGE = 2000;
const RECENT_TURNS = 4;

function beginTurn(
  { message, receivedAt }: Arrival,
  memory: Memory,
  { dialogs, shop, store, desk, tools }: TurnParts,
): Turn {
  const reading = shop.reader.read(message.text.length > LONGEST_MESSAGE ? "" : message.text);
  noteMessage(memory, reading, receivedAt);
  return {
    message: { ...message, text: reading.text },
    receivedAt,
    reading,
    memory,
    shop,
    desk,
    tools,
    locks: store.locks,
    voice: new Voice(dialogs.replies, shop.profile, memory),
    orders: new OrderAccess(shop, store.counters, {
      customer: message.customer,
      memory,
      verifiedPhone: message.verifiedPhone,
      isShared: message.isShared,
      phoneSaid: entityOf(reading, "phone")?.phone,
    }),
    meter: { calls: 0, tokens: 0, cost: 0 },
    toolCalls: [],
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
  return answers.some(({ outcome }) => outcome === "handoff") ? [...answers, introduction] : [introduction, ...answers];
}

function traceOf(
  routing: Routing,
  tasks: Task[],
  { meter, toolCalls }: Turn,
  { intents }: TurnParts,
): Omit<Taken["trace"], "outcome"> {
  const guess = routing.choices ? routing.requests.map(({ intent }) => intents.get(intent)) : [];
  return {
    agents: unique([...tasks, ...guess].flatMap(({ agent }) => agent ?? [])),
    intents: routing.requests.map(({ intent }) => intent),
    routedBy: routing.routedBy,
    confidence: Math.round(routing.confidence * 1000) / 1000,
    actions: tasks.flatMap(({ answer }) => answer?.action ?? []),
    llmCalls: meter.calls,
    tokens: meter.tokens,
    cost: meter.cost,
    tools: toolCalls.length > 0 ? [...toolCalls] : undefined,
    tasks: tasks.map(({ intent, agent, failure, state, ms }) => ({
      intent: intent.name,
      agent,
      result: failure ?? state,
      ms: Math.round(ms * 10) / 10,
    })),
  };
}

/** Read, route, plan, work, combine. It changes `memory`, and stores nothing of the conversation. */
export async function takeTurn(arrival: Arrival, memory: Memory, parts: TurnParts): Promise<Taken> {
  const { intents, crew, taskHooks } = parts;
  const { deadline, log } = arrival;
  const turn = beginTurn(arrival, memory, parts);
  const routing: Routing =
    arrival.message.text.length > LONGEST_MESSAGE
      ? { requests: [{ intent: "too_long", reading: turn.reading }], routedBy: "none", confidence: 1 }
      : await routeTurn(turn, parts, deadline);
  noteRouting(memory, routing);

  const tasks = routing.choices ? [] : plan(routing.requests, intents, taskHooks);
  await crew.run(tasks, { turn, deadline, log, urgent: routing.urgent ?? false });
  const answers = routing.choices
    ? [offerChoices(routing.choices, intents, turn.voice)]
    : tasks.flatMap(({ answer }) => answer ?? []);

  const combined = combine(withIntroduction(turn, answers), intents, turn.voice);
  noteReply(memory, tasks, combined, turn.reading.text, routing.choices !== undefined);
  return {
    said: turn.reading.text,
    reply: combined.reply,
    trace: { ...traceOf(routing, tasks, turn, parts), outcome: combined.outcome },
  };
}

import { type ChangeResult, type Deed, orderCodeOf } from "../../domain/change.js";
import { type Flow, OFFER_LASTS_MS } from "../../domain/memory.js";
import { codeKey } from "../../domain/order.js";
import { writePayload } from "../../domain/payload.js";
import type { Answer } from "../../domain/request.js";
import { now } from "../../domain/time.js";
import { newTicketId } from "../../tickets/desk.js";
import { privateChatOnly } from "../answers.js";
import type { Job, Skill } from "../skill.js";
import type { Action, Step } from "./action.js";
import { addRemark, saysSomething } from "./remarks.js";

type ReadBack = NonNullable<Flow["readBack"]>;

/** Keys are sorted, since a change that was stored and read again may have them in another order. */
const canonical = (change: Deed): string =>
  JSON.stringify(change, (_, value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort())
      : value,
  );

/** A yes that was on its way before the read-back went out cannot be a yes to it. */
function isConfirmed({ request, receivedAt, message }: Job, readBack: ReadBack): boolean {
  const cameAfter = receivedAt > readBack.at && (message.sentAt ?? Infinity) >= Math.floor(readBack.at);
  return request.confirms === readBack.token && cameAfter && receivedAt - readBack.at <= OFFER_LASTS_MS;
}

function withRemarks(readBack: string, { draft: { remarks } }: Flow, { voice }: Job): string {
  return remarks ? `${readBack}\n${voice.say("confirm.remarks", { remarks: remarks.join("; ") })}` : readBack;
}

function present(step: Step, flow: Flow, job: Job): Answer {
  const { memory, voice } = job;
  memory.flow = step.kind === "refuse" ? undefined : flow;
  const earlier = flow.readBack;
  flow.readBack = undefined;
  flow.awaits = step.kind === "ready" ? "yes" : step.answer.question?.awaits;
  if (step.kind !== "ready") return step.answer;
  const isUnchanged = earlier && canonical(earlier.change) === canonical(step.change);
  const token = isUnchanged ? earlier.token : newTicketId();
  flow.readBack = { token, change: step.change, at: now(), turn: memory.turns + 1 };
  return {
    outcome: "asked",
    text: withRemarks(step.readBack, flow, job),
    question: { text: step.question, awaits: "yes" },
    choices: (["yes", "no"] as const).map((kind) => ({
      label: voice.say(`confirm.${kind}`),
      payload: writePayload({ kind, token }),
    })),
  };
}

const resultUnknown = ({ voice }: Job): Answer => ({ outcome: "handoff", text: voice.say("confirm.unknown") });

async function report(action: Action, change: Deed, result: ChangeResult, job: Job): Promise<Answer> {
  job.memory.flow = undefined;
  if (result === "unknown") return resultUnknown(job);
  return { ...(await action.receipt(change, result, job)), action: action.name };
}

/** The rules are checked again and the change is made under one lock, so two customers cannot both take the last item. */
function carryOut(action: Action, flow: Flow, { token, change }: ReadBack, job: Job): Promise<Answer> {
  const { desk, locks, memory, message, signal } = job;
  const ofShop = change.action === "use_tool" ? undefined : change;
  const orderCode = ofShop && orderCodeOf(ofShop);
  const subject = change.action === "place_order" ? "stock" : `change:${codeKey(orderCode ?? token)}`;
  return locks.hold(subject, signal, async () => {
    const earlier = await desk.get(token);
    if (earlier) return report(action, change, earlier.result ?? "unknown", job);
    const step = await action.prepare(flow.draft, job);
    if (step.kind !== "ready" || canonical(step.change) !== canonical(change)) return present(step, flow, job);
    if (await job.isTakenOver()) return { outcome: "handoff" };
    signal.throwIfAborted();
    const ticket = {
      id: token,
      reason: action.name,
      urgent: false,
      conversation: message.conversation,
      notes: [withRemarks(step.readBack, flow, job)],
      photos: [],
      orderCode,
      // Staff check a change by ringing the order's own number, never one that came with the request.
      phone: step.order?.phone ?? memory.claim.phone,
      change: ofShop,
      openedAt: now(),
    };
    // From here on, a turn that runs out of time must say that the result is unknown.
    job.ifCutShort = resultUnknown(job);
    memory.flow = undefined;
    const perform = async (): Promise<ChangeResult> => (flow.draft.remarks ? "accepted" : action.perform(change, job));
    return report(action, change, await desk.attempt(ticket, perform), job);
  });
}

/** Every action goes the same way: gather, check the rule, read back, get a clear yes, check again, act once. */
export function runFlow(action: Action): Skill {
  return async (job) => {
    if (job.message.isShared) return privateChatOnly(job);
    const open = job.memory.flow?.action === action.name ? job.memory.flow : undefined;
    const flow: Flow = open ?? { action: action.name, intent: job.intent.name, draft: {} };
    if (flow.readBack && isConfirmed(job, flow.readBack)) return carryOut(action, flow, flow.readBack, job);
    if (job.request.answers === "yes") return present(await action.prepare(flow.draft, job), flow, job);
    const { reading } = job.request;
    const remarks = flow.draft.remarks;
    const step = (await action.absorb(flow.draft, job)) ?? (await action.prepare(flow.draft, job));
    // What is said to a read-back and changes nothing in it must not be lost.
    const isUnheard =
      step.kind === "ready" && flow.readBack && canonical(step.change) === canonical(flow.readBack.change);
    if (isUnheard && action.takesRemarks && saysSomething(reading, action.name) && remarks === flow.draft.remarks)
      addRemark(flow.draft, reading.text);
    if (remarks !== flow.draft.remarks) flow.readBack = undefined;
    return present(step, flow, job);
  };
}

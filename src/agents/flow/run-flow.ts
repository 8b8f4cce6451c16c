import { type ChangeResult, type Operation, orderCodeOf } from "../../domain/change.js";
import { type Frame, OFFER_LASTS_MS, type ReadBack } from "../../domain/frames.js";
import { type Choice, sourcesOf } from "../../domain/message.js";
import { codeKey } from "../../domain/order.js";
import { writePayload } from "../../domain/payload.js";
import type { Answer } from "../../domain/request.js";
import { now } from "../../domain/time.js";
import { newTicketId } from "../../tickets/desk.js";
import { ask, privateChatOnly } from "../answers.js";
import type { Job, Skill } from "../skill.js";
import type { Action, Proposal } from "./action.js";

/** Keys are sorted, since a change that was stored and read again may have them in another order. */
const canonical = (change: Operation): string =>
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

function withRemarks(readBack: string, { remarks }: Frame, { voice }: Job): string {
  return remarks.length > 0
    ? `${readBack}\n${voice.say("confirm.remarks", { remarks: remarks.join("; ") })}`
    : readBack;
}

function present(step: Proposal | Answer, frame: Frame, job: Job): Answer {
  if (!("change" in step)) return step;
  const { change, ofOrder, choices = [], shown, lines } = step;
  const earlier = frame.readBack;
  const token = earlier && canonical(earlier.change) === canonical(change) ? earlier.token : newTicketId();
  const button = (kind: "yes" | "no"): Choice => ({
    label: job.voice.say(`confirm.${kind}`),
    payload: writePayload({ kind, token }),
  });
  return {
    outcome: "asked",
    text: withRemarks(step.readBack, frame, job),
    question: { text: step.question, awaits: "yes" },
    choices: [button("yes"), ...choices, button("no")],
    readBack: { token, change, at: now(), turn: job.memory.turns + 1 },
    order: ofOrder && { code: ofOrder.code },
    shown,
    lines,
  };
}

const resultUnknown = ({ voice }: Job): Answer => ({ outcome: "handoff", text: voice.say("confirm.unknown") });

export async function report(action: Action, change: Operation, result: ChangeResult, job: Job): Promise<Answer> {
  if (result === "unknown") return resultUnknown(job);
  const receipt = await action.receipt(change, result, job);
  // What was only passed on to staff, with nothing promised, has not been done.
  return receipt.outcome === "handoff" ? receipt : { ...receipt, action: action.name };
}

/** The rules are checked again and the change is made under one lock, so two customers cannot both take the last item. */
function carryOut(action: Action, frame: Frame, { token, change }: ReadBack, job: Job): Promise<Answer> {
  const { desk, locks, memory, message, signal } = job;
  const ofShop = change.action === "use_tool" ? undefined : change;
  const orderCode = ofShop && orderCodeOf(ofShop);
  const subject = change.action === "place_order" ? "stock" : `change:${codeKey(orderCode ?? token)}`;
  return locks.hold(subject, signal, async () => {
    const earlier = await desk.get(token);
    if (earlier) return report(action, change, earlier.result ?? "unknown", job);
    const step = await action.prepare(frame, job);
    if (!("change" in step) || canonical(step.change) !== canonical(change)) return present(step, frame, job);
    if (await job.isTakenOver()) return { outcome: "handoff" };
    signal.throwIfAborted();
    const ticket = {
      id: token,
      reason: action.name,
      urgent: false,
      conversation: message.conversation,
      sources: sourcesOf(message),
      notes: [withRemarks(step.readBack, frame, job), ...(step.forStaff ? [step.forStaff] : [])],
      remarks: frame.remarks.length > 0 ? frame.remarks : undefined,
      photos: [],
      orderCode,
      // Staff check a change by ringing the order's own number, never one that came with the request.
      phone: step.ofOrder?.phone ?? (change.action === "place_order" ? change.order.phone : memory.claim.phone),
      change: ofShop,
      openedAt: now(),
    };
    // From here on, a turn that runs out of time must say that the result is unknown.
    job.ifCutShort = resultUnknown(job);
    const perform = async (): Promise<ChangeResult> =>
      frame.remarks.length > 0 || step.forStaff ? "accepted" : action.perform(change, job);
    return report(action, change, await desk.attempt(ticket, perform), job);
  });
}

/** Every action goes the same way: gather, check the rule, read back, get a clear yes, check again, act once. */
export function runFlow(action: Action): Skill {
  return async (job) => {
    const { frame } = job.request;
    if (job.message.isShared) return privateChatOnly(job);
    if (!frame)
      throw new Error(`The intent ${job.intent.name} has an action for its skill, so it needs "command: start".`);
    if (frame.readBack && isConfirmed(job, frame.readBack)) return carryOut(action, frame, frame.readBack, job);
    if (job.request.purpose === "doubt" && frame.kind !== "purchase")
      return { ...ask(job, "choice", "confirm.goOnOrDrop"), offers: ["resume", "never_mind"] };
    return present(await action.prepare(frame, job), frame, job);
  };
}

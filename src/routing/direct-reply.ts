import type { Flow } from "../domain/memory.js";
import { codeKey } from "../domain/order.js";
import type { Request } from "../domain/request.js";
import { isClearNo, isClearYes } from "../language/consent.js";
import { hasMark, wordsBeyond } from "../language/spans.js";
import type { Heard } from "./heard.js";

function tappedAnswer({ reading, payload, memory: { flow } }: Heard): Request | undefined {
  if (payload.kind !== "yes" && payload.kind !== "no") return undefined;
  if (!flow || flow.readBack?.token !== payload.token) return { intent: "stale_button", reading };
  return payload.kind === "yes"
    ? { intent: flow.intent, reading, answers: "yes", confirms: payload.token }
    : { intent: "never_mind", reading };
}

/** An offer is taken up by its button, by its number in a list or, when it was asked as a question, by a yes. */
function takenOffer({ reading, payload, memory: { offer }, reader }: Heard): Request | undefined {
  if (!offer) return undefined;
  const { intents, asked, about } = offer;
  let intent: string | undefined;
  if (payload.kind === "intent") intent = intents.find((name) => name === payload.intent);
  else if (about !== undefined && /^\W*\d\W*$/.test(reading.text)) intent = intents[Number(reading.words[0]?.key) - 1];
  else if (asked && intents.length === 1 && isClearYes(reading, "accept")) intent = intents[0];
  return intent ? { intent, reading: reader.read(about ?? "") } : undefined;
}

/** Whether a digression has brought up another order or other goods, which the action's verb might now be about. */
function hasOtherInView({ memory }: Heard, flow: Flow): boolean {
  if (flow.action !== "place_order") return codeKey(memory.claim.code ?? "") !== codeKey(flow.draft.code ?? "");
  const inView = memory.inView ? [memory.inView.product] : memory.listed;
  return inView.some((name) => !flow.draft.cart?.some(({ product }) => product === name));
}

/** Words of a yes that may mean something else in this action. */
function mayBeEdit(heard: Heard, flow: Flow): boolean {
  const { reading, memory } = heard;
  // Asked for a colour, "vang" is vàng.
  if (flow.awaits === "variant" && hasMark(reading, "color")) return true;
  if (flow.action === "request_return" && hasMark(reading, "exchange") && !flow.draft.exchange) return true;
  if (hasMark(reading, "yes")) return false;
  // "sửa địa chỉ" may well ask to correct what was read back.
  if (flow.action === "change_address" && !hasMark(reading, "goAhead")) return true;
  return memory.question?.turn !== memory.turns && hasOtherInView(heard, flow);
}

function plainAnswer(heard: Heard, flow: Flow): Request | undefined {
  const { reading, memory } = heard;
  // After a digression, "ok" or "không" may be about the digression. Naming the action leaves no doubt.
  const isAboutFlow = (askedOn?: number): boolean =>
    askedOn === memory.turns || (hasMark(reading, flow.action) && !hasOtherInView(heard, flow));
  if (isClearYes(reading, flow.action) && !mayBeEdit(heard, flow)) {
    return {
      intent: flow.intent,
      reading,
      answers: "yes",
      confirms: isAboutFlow(flow.readBack?.turn) ? flow.readBack?.token : undefined,
    };
  }
  if (isClearNo(reading, flow.action) && isAboutFlow(memory.question?.turn)) return { intent: "never_mind", reading };
  const resumes =
    hasMark(reading, "resume") && wordsBeyond(reading, "resume", "filler", "polite", flow.action).length === 0;
  return resumes ? { intent: flow.intent, reading } : undefined;
}

/** A tap, or a plain yes or no: what needs no classifier. */
export function directReply(heard: Heard): Request | undefined {
  const { flow } = heard.memory;
  return tappedAnswer(heard) ?? takenOffer(heard) ?? (flow && plainAnswer(heard, flow));
}

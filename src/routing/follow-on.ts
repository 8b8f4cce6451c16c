import type { Intent } from "../dialogs/intents.js";
import type { Request } from "../domain/request.js";
import { hasEntity, hasMark, wordsBeyond } from "../language/spans.js";
import { type Heard, isBare, isQuestion } from "./heard.js";
import type { Verdict } from "./judge.js";

const UNSETTLED = 0.7;

/** "thế Đà Nẵng thì sao": the last request again, about something else. */
function asksAgain({ reading }: Heard, { intent, confidence, byKeyword }: Verdict, subject: Intent): boolean {
  if (subject.follows.length === 0) return false;
  const takesIt = hasEntity(reading, ...subject.follows);
  const isFragment = takesIt && wordsBeyond(reading, "filler", "polite", "followOn").length <= 2;
  if (takesIt && isBare(reading)) return true;
  // While choosing goods, "đổi màu cam" picks another colour and sends nothing back.
  if (isFragment && subject.agent === "catalog" && intent.skill === "request_return") return true;
  if (byKeyword) return false;
  // "Huế thì bao nhiêu" sounds like a price, but names a place and no goods.
  if (isFragment && intent.agent === "catalog" && hasEntity(reading, "place") && !hasEntity(reading, "goods"))
    return true;
  const isUnsettled = confidence < UNSETTLED || !intent.agent;
  const isOneMoreOrder = takesIt && hasEntity(reading, "orderCode") && hasMark(reading, "more");
  if (hasMark(reading, "followOn") || isOneMoreOrder) return takesIt || isUnsettled || intent.agent === subject.agent;
  return isFragment && (isUnsettled || (intent.agent === subject.agent && !intent.negated && !isQuestion(reading)));
}

/** "có mất phí không?" or "bao lâu?", with nothing named, is about the matter in hand and not about delivery at large. */
function aboutSameMatter(
  { reading, memory }: Heard,
  { intent, byKeyword }: Verdict,
  subject: Intent,
): string | undefined {
  if (hasEntity(reading, "place", "address", "goods", "money")) return undefined;
  const isOnOrder = subject.follows.includes("orderCode") && memory.verified.length > 0;
  if (isOnOrder && hasMark(reading, "asksItems", "asksTotal") && !intent.negated && intent.skill !== "payment_status")
    return "order_status";
  if (intent.skill !== "delivery_quote") return undefined;
  if (subject.general && !byKeyword) return subject.general;
  return isOnOrder ? intent.withOrder : undefined;
}

/** A bare order code or phone number means its lookup, even with nothing before it. */
function meantAlone({ reading, intents }: Heard): Intent | undefined {
  if (reading.entities.length === 0 || !isBare(reading)) return undefined;
  return intents.all.find(({ alone }) => reading.entities.every(({ kind }) => (alone as string[]).includes(kind)));
}

/** The request that a message makes by leaning on what came before. */
export function followOn(heard: Heard, verdict: Verdict): Request[] | undefined {
  const { reading, memory, intents } = heard;
  const subject = intents.get(memory.subject ?? "");
  if (asksAgain(heard, verdict, subject)) return [{ intent: subject.name, reading, followsOn: true }];
  const intent = aboutSameMatter(heard, verdict, subject) ?? meantAlone(heard)?.name;
  return intent ? [{ intent, reading }] : undefined;
}

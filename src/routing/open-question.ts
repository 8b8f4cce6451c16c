import type { Detail, Flow } from "../domain/memory.js";
import type { EntityKind } from "../domain/reading.js";
import type { Request } from "../domain/request.js";
import { hasEntity, hasMark, markAt, marksOf } from "../language/spans.js";
import { type Heard, isBare, isQuestion } from "./heard.js";
import { isAlike, type Verdict } from "./judge.js";

/** A message, held against a question of the bot's that is still open. */
interface Exchange extends Heard {
  verdict: Verdict;
  /** The intents that wait on the question. */
  waiting: string[];
  awaits: Detail;
  /** The question ended the last reply. */
  isFresh: boolean;
  /** The action that it was asked for, if any. */
  action?: Flow["action"];
}

/** How a message stands to the question. */
type Stance = "answers" | "answers and asks" | "backs out" | "leaves";

const VARIANT: EntityKind[] = ["color", "size", "measure", "quantity", "ordinal"];
const SUPPLIED_BY: Record<Exclude<Detail, "yes">, EntityKind[]> = {
  proof: ["orderCode", "phone"],
  contact: ["name", "phone", "address", "place"],
  address: ["address", "place"],
  place: ["place", "address"],
  product: ["goods", "money", ...VARIANT],
  variant: VARIANT,
  items: ["goods", ...VARIANT],
  reason: [],
};
/** What corrects each action's read-back. */
const CORRECTED_BY: Partial<Record<Flow["action"], EntityKind[]>> = {
  place_order: ["address", "name", "phone"],
  change_address: ["address", "place", "name", "phone", "size"],
  cancel_order: ["goods"],
  request_return: ["goods", ...VARIANT],
};
/** These are unmistakable, so they still answer their question after a digression. */
const UNMISTAKABLE: Detail[] = ["proof", "contact", "address", "yes"];
/** Answers to these can be any words at all. */
const FREE_TEXT: Detail[] = ["reason", "contact", "address", "variant", "items"];
const LEAVING = ["never_mind", "start_over", "think_it_over", "goodbye"];

/** "khỏi đặt nữa": the action's own verb, negated. "không lấy quần nữa" negates only an item. */
function negatesAction({ reading, action = "use_tool" }: Exchange): boolean {
  const isOfItem = (at: number): boolean => reading.entities.some(({ from }) => from === at || from === at + 1);
  const verbs = marksOf(reading, action).filter(({ to }) => !isOfItem(to));
  return marksOf(reading, "negator").some(({ to }) => verbs.some(({ from }) => from === to));
}

/** "thêm 1 cái nữa", "đổi sang màu đen", "chuyển khoản nhé": said during a purchase, these change it. */
function editsPurchase(exchange: Exchange): boolean {
  const { reading, action, isFresh } = exchange;
  if (
    action !== "place_order" ||
    !isFresh ||
    isQuestion(reading) ||
    hasEntity(reading, "orderCode") ||
    negatesAction(exchange)
  )
    return false;
  const changesGoods = hasEntity(reading, "goods") && hasMark(reading, "more", "remove", "correction", "exchange");
  return changesGoods || hasMark(reading, "paymentMethod", "orderNote", "pickup") || hasEntity(reading, ...VARIANT);
}

function asksTotal({ reading, action }: Exchange): boolean {
  return action === "place_order" && hasMark(reading, "asksTotal") && !hasEntity(reading, "orderCode");
}

/** What has not been ordered yet cannot be cancelled, only dropped. */
function cancelsPurchase({ reading, action, isFresh, verdict }: Exchange): boolean {
  return (
    action === "place_order" && isFresh && verdict.intent.skill === "cancel_order" && !hasEntity(reading, "orderCode")
  );
}

/** Whether a message asks for something of its own, where it might also be read as an answer. */
function isNewSubject({ reading, intents, verdict, waiting, awaits, isFresh }: Exchange): boolean {
  const { intent, byKeyword, chance } = verdict;
  if (isBare(reading) || waiting.some((name) => isAlike(intents.get(name), intent))) return false;
  const asks = isQuestion(reading) || hasMark(reading, "asking");
  // A reason for a return describes a fault, and may well have another intent's keywords.
  if (awaits === "reason") return intent.skill === "call_staff" || (asks && byKeyword);
  if (byKeyword) return asks || intent.negated !== undefined || intent.skill === "call_staff";
  if (awaits === "proof" && hasEntity(reading, ...SUPPLIED_BY.proof)) return false;
  return asks && chance > 0.5 && !(isFresh && awaits === "product");
}

function givesDetail(exchange: Exchange): boolean {
  const { reading, awaits, isFresh, action = "use_tool" } = exchange;
  if (!isFresh && !UNMISTAKABLE.includes(awaits)) return false;
  if (awaits !== "yes")
    return hasEntity(reading, ...SUPPLIED_BY[awaits]) && (UNMISTAKABLE.includes(awaits) || !negatesAction(exchange));
  const namesOtherOrder = hasEntity(reading, "orderCode") && (isBare(reading) || hasMark(reading, "correction"));
  const kinds = (CORRECTED_BY[action] ?? []).filter((kind) => isFresh || SUPPLIED_BY.contact.includes(kind));
  return namesOtherOrder || (hasEntity(reading, ...kinds) && !negatesAction(exchange));
}

/** Any refusal in answer to an action's question ends it, whatever else is said. */
function backsOut(exchange: Exchange): boolean {
  const { reading, action, awaits, isFresh } = exchange;
  if (!action || !isFresh || isQuestion(reading)) return false;
  // A return's reason is full of "không", which refuses nothing.
  const mayGiveReason = action === "request_return" && hasMark(reading, "dislike");
  const refuses = awaits === "yes" && hasMark(reading, "no", "letGo") && !hasMark(reading, "yes") && !mayGiveReason;
  return refuses || markAt(reading, 0, "letGo") !== undefined || (negatesAction(exchange) && awaits !== "reason");
}

/** Words with no entity in them, straight after the question. */
function answersInWords({ reading, verdict, awaits, isFresh, action }: Exchange): boolean {
  const isLeaving = LEAVING.includes(verdict.intent.name) && (awaits !== "reason" || verdict.byKeyword);
  if (!isFresh || isQuestion(reading) || isLeaving) return false;
  if (awaits === "product") return reading.words.length <= 3 && !verdict.byKeyword;
  // Less than a clear yes gets the read-back again, with what was said noted on it.
  if (awaits === "yes") return action !== "cancel_order" || (hasMark(reading, "yes") && !verdict.byKeyword);
  return FREE_TEXT.includes(awaits);
}

function stanceOf(exchange: Exchange): Stance {
  if (editsPurchase(exchange) || asksTotal(exchange)) return "answers";
  if (cancelsPurchase(exchange)) return "backs out";
  if (isNewSubject(exchange)) {
    const givesContact = exchange.action === "place_order" && hasEntity(exchange.reading, "address", "name");
    return givesContact ? "answers and asks" : "leaves";
  }
  if (givesDetail(exchange)) return "answers";
  if (backsOut(exchange)) return "backs out";
  return answersInWords(exchange) ? "answers" : "leaves";
}

/** The last question, and then the one that an action under way still waits on. */
function exchangesOf(heard: Heard, verdict: Verdict): Exchange[] {
  const { question, flow, turns } = heard.memory;
  const isOfFlow = flow !== undefined && question?.intents.includes(flow.intent) === true;
  const last = question && {
    waiting: question.intents,
    awaits: question.awaits,
    isFresh: question.turn === turns,
    action: isOfFlow ? flow.action : undefined,
  };
  const earlier =
    flow?.awaits && !isOfFlow
      ? { waiting: [flow.intent], awaits: flow.awaits, isFresh: false, action: flow.action }
      : undefined;
  return [last, earlier].flatMap((open) => (open ? { ...heard, verdict, ...open } : []));
}

/** The requests that a message continues, if it answers a question of the bot's. */
export function answerToQuestion(heard: Heard, verdict: Verdict): Request[] | undefined {
  const { reading } = heard;
  for (const exchange of exchangesOf(heard, verdict)) {
    const { waiting, awaits } = exchange;
    const continued = waiting.map((intent) => ({ intent, reading, answers: awaits === "yes" ? undefined : awaits }));
    const stance = stanceOf(exchange);
    if (stance === "answers") return continued;
    if (stance === "answers and asks") return [{ intent: verdict.intent.name, reading }, ...continued];
    if (stance === "backs out") return [{ intent: "never_mind", reading }];
  }
  return undefined;
}

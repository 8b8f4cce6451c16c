import type { Intent } from "../dialogs/intents.js";
import type { Detail } from "../domain/memory.js";
import type { EntityKind } from "../domain/reading.js";
import type { Request } from "../domain/request.js";
import { hasEntity, hasMark, markAt, marksOf, wordsBeyond } from "../language/spans.js";
import { type Heard, isBare, isQuestion } from "./heard.js";
import { isAlike, type Verdict } from "./judge.js";

/** A question of the bot's that is still open. `isFresh`: it ended the last reply. */
interface Open {
  intents: string[];
  awaits: Detail;
  isFresh: boolean;
}

/** The entities that can be each detail. For `yes`, those that correct a read-back. */
const SUPPLIED_BY: Record<Detail, EntityKind[]> = {
  proof: ["orderCode", "phone"],
  contact: ["name", "phone", "address", "place"],
  address: ["address", "place"],
  yes: ["address", "name", "phone"],
  place: ["place", "address"],
  product: ["goods", "ordinal", "size", "color", "measure", "money"],
  variant: ["color", "size", "measure", "quantity", "ordinal"],
  items: ["goods", "ordinal", "size", "color"],
  reason: [],
};
/** These are unmistakable, so they still answer their question after a digression. */
const KEEPS: Detail[] = ["proof", "contact", "address", "yes"];
/** Answers to these can be any words at all. */
const FREE_TEXT: Detail[] = ["reason", "contact", "variant", "items"];
const LEAVING = ["never_mind", "start_over", "think_it_over", "goodbye"];

function openQuestions({ memory: { question, flow, turns } }: Heard): Open[] {
  const ofFlow =
    flow?.awaits && !question?.intents.includes(flow.intent)
      ? [{ intents: [flow.intent], awaits: flow.awaits, isFresh: false }]
      : [];
  return [...(question ? [{ ...question, isFresh: question.turn === turns }] : []), ...ofFlow];
}

/** Whether a message asks for something of its own, where it might also be read as an answer. */
function isNewSubject({ reading, intents }: Heard, { intent, byKeyword, chance }: Verdict, open: Open): boolean {
  if (isBare(reading) || open.intents.some((name) => isAlike(intents.get(name), intent))) return false;
  const asks = isQuestion(reading) || hasMark(reading, "asking");
  // A reason for a return describes a fault, and may well have another intent's keywords.
  if (open.awaits === "reason") return intent.skill === "call_staff" || (asks && byKeyword);
  if (open.awaits === "proof" && !byKeyword && hasEntity(reading, ...SUPPLIED_BY.proof)) return false;
  if (byKeyword) return asks || intent.negated !== undefined || intent.skill === "call_staff";
  return asks && chance > 0.5 && !(open.isFresh && open.awaits === "product");
}

/** "khỏi đặt nữa": the flow's own verb, negated. "không lấy quần nữa" negates only an item. */
function negatesFlow({ reading, memory: { flow } }: Heard): boolean {
  const isOfItem = (at: number): boolean => reading.entities.some(({ from }) => from === at || from === at + 1);
  const verbs = marksOf(reading, flow?.action ?? "").filter(({ to }) => !isOfItem(to));
  return marksOf(reading, "negator").some(({ to }) => verbs.some(({ from }) => from === to));
}

/** "thêm 1 cái nữa", "đổi sang màu đen", "chuyển khoản nhé": said during a purchase, these change it. */
function editsPurchase(heard: Heard, open: Open): boolean {
  const { reading, memory } = heard;
  const isBuying = memory.flow?.action === "place_order" && open.intents.includes(memory.flow.intent);
  if (!isBuying || !open.isFresh || isQuestion(reading) || hasEntity(reading, "orderCode") || negatesFlow(heard))
    return false;
  const changesGoods = hasEntity(reading, "goods") && hasMark(reading, "more", "remove", "correction");
  return changesGoods || hasMark(reading, "paymentMethod") || hasEntity(reading, ...SUPPLIED_BY.variant);
}

/** Any refusal in answer to a flow's question ends the flow, whatever else is said. */
function backsOut(heard: Heard, open: Open): boolean {
  const { reading, memory } = heard;
  if (!open.isFresh || !open.intents.includes(memory.flow?.intent ?? "") || isQuestion(reading)) return false;
  if (open.awaits === "yes" && hasMark(reading, "no", "letGo") && !hasMark(reading, "yes")) return true;
  return markAt(reading, 0, "letGo") !== undefined || (negatesFlow(heard) && open.awaits !== "reason");
}

function answerTo(open: Open, heard: Heard, verdict: Verdict): Request[] | undefined {
  const { reading, memory } = heard;
  const { awaits, isFresh } = open;
  const continued = open.intents.map((intent) => ({ intent, reading, answers: awaits === "yes" ? undefined : awaits }));
  if (editsPurchase(heard, open)) return continued;
  // What has not been ordered yet cannot be cancelled, only dropped.
  const dropsPurchase =
    memory.flow?.action === "place_order" &&
    isFresh &&
    verdict.intent.skill === "cancel_order" &&
    !hasEntity(reading, "orderCode");
  if (dropsPurchase) return [{ intent: "never_mind", reading }];
  if (isNewSubject(heard, verdict, open)) {
    // Contact details with a question beside them are both.
    const alsoAnswers =
      memory.flow?.action === "place_order" &&
      open.intents.includes(memory.flow.intent) &&
      hasEntity(reading, "address", "name");
    return alsoAnswers ? [{ intent: verdict.intent.name, reading }, ...continued] : undefined;
  }
  const takesDetails =
    awaits !== "yes" || memory.flow?.action === "place_order" || memory.flow?.action === "change_address";
  const supplies = takesDetails && (isFresh || KEEPS.includes(awaits)) && hasEntity(reading, ...SUPPLIED_BY[awaits]);
  if (supplies && (KEEPS.includes(awaits) || awaits === "items" || !negatesFlow(heard))) return continued;
  if (awaits === "yes" && hasEntity(reading, "orderCode") && (isBare(reading) || hasMark(reading, "correction")))
    return continued;
  if (backsOut(heard, open)) return [{ intent: "never_mind", reading }];
  if (
    !isFresh ||
    isQuestion(reading) ||
    (LEAVING.includes(verdict.intent.name) && (awaits !== "reason" || verdict.byKeyword))
  )
    return undefined;
  // Agreement that is less than a clear yes gets the read-back again.
  const halfAgrees = awaits === "yes" && hasMark(reading, "yes") && !verdict.byKeyword;
  const picksFromList = awaits === "product" && reading.words.length <= 3 && !verdict.byKeyword;
  return FREE_TEXT.includes(awaits) || picksFromList || halfAgrees ? continued : undefined;
}

/** The requests that a message continues, if it answers a question of the bot's. */
export function answerToQuestion(heard: Heard, verdict: Verdict): Request[] | undefined {
  return openQuestions(heard).reduce<Request[] | undefined>(
    (found, open) => found ?? answerTo(open, heard, verdict),
    undefined,
  );
}

/** "thế Đà Nẵng thì sao": the last request again, about something else. */
export function followOn({ reading, memory, intents }: Heard, verdict: Verdict): Request[] | undefined {
  const subject = intents.get(memory.subject ?? "");
  const takesIt = hasEntity(reading, ...subject.follows);
  const isUnsettled = verdict.confidence < 0.7 || !verdict.intent.agent;
  const saysLittle = wordsBeyond(reading, "filler", "polite", "followOn").length <= 2;
  const isOneMoreOrder = hasEntity(reading, "orderCode") && takesIt && hasMark(reading, "more");
  const leans =
    hasMark(reading, "followOn") || isOneMoreOrder
      ? takesIt || isUnsettled || verdict.intent.agent === subject.agent
      : takesIt &&
        saysLittle &&
        (isUnsettled || (verdict.intent.agent === subject.agent && !verdict.intent.negated && !isQuestion(reading)));
  // While choosing goods, "đổi màu cam" picks another colour and sends nothing back.
  const picksAnother =
    subject.agent === "catalog" && verdict.intent.skill === "request_return" && takesIt && saysLittle;
  if (subject.follows.length > 0 && (picksAnother || (takesIt && isBare(reading)) || (leans && !verdict.byKeyword))) {
    return [{ intent: subject.name, reading, followsOn: true }];
  }
  const isMeantBy = ({ alone }: Intent): boolean =>
    reading.entities.every(({ kind }) => (alone as string[]).includes(kind));
  const alone = isBare(reading) && reading.entities.length > 0 ? intents.all.find(isMeantBy) : undefined;
  return alone && [{ intent: alone.name, reading }];
}

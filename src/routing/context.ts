import type { Intents } from "../dialogs/intents.js";
import type { Detail, Memory } from "../domain/memory.js";
import type { Payload } from "../domain/payload.js";
import type { EntityKind, Reading } from "../domain/reading.js";
import type { Request } from "../domain/request.js";
import { isClearNo, isClearYes } from "../language/consent.js";
import type { Reader } from "../language/reader.js";
import { hasEntity, hasMark, wordsBeyond } from "../language/spans.js";
import type { Verdict } from "./judge.js";

export interface Heard {
  reading: Reading;
  payload: Payload;
  memory: Memory;
  reader: Reader;
  intents: Intents;
}

/** The entities that can be each detail. `yes` lists what corrects a read-back. */
const SUPPLIED_BY: Record<Detail, EntityKind[]> = {
  proof: ["orderCode", "phone"],
  place: ["place", "address"],
  product: ["goods", "ordinal", "size", "color", "measure", "money"],
  variant: ["color", "size", "measure", "quantity", "ordinal"],
  items: ["goods", "ordinal", "size", "color"],
  reason: [],
  contact: ["name", "phone", "address", "place", "quantity"],
  address: ["address", "place"],
  yes: ["address", "name", "phone", "orderCode", "quantity", "color", "size"],
};
/** Answers to these can be any words at all. */
const FREE_TEXT: Detail[] = ["reason", "contact", "variant", "items"];

const isBare = (reading: Reading): boolean =>
  wordsBeyond(reading, "filler", "polite", "followOn", "correction", "resume").length === 0;
const asks = (reading: Reading): boolean => reading.text.includes("?") || hasMark(reading, "question");

/** A tap, or a plain yes or no: what needs no classifier. */
export function directReply({ reading, payload, memory, reader }: Heard): Request[] | undefined {
  const { flow, offer, question } = memory;
  const only = (intent: string, rest: Partial<Request> = {}): Request[] => [{ intent, reading, ...rest }];
  if (payload.kind === "yes" || payload.kind === "no") {
    if (!flow || flow.readBack?.token !== payload.token) return only("stale_button");
    return payload.kind === "yes" ? only(flow.intent, { answers: "yes", confirms: payload.token }) : only("never_mind");
  }
  const number = offer?.about !== undefined && /^\W*\d\W*$/.test(reading.text) ? Number(reading.words[0]?.key) : 0;
  const agrees = offer?.asked && offer.intents.length === 1 && isClearYes(reading, "accept");
  const picked =
    payload.kind === "intent"
      ? offer?.intents.find((intent) => intent === payload.intent)
      : offer?.intents[agrees ? 0 : number - 1];
  if (picked) return only(picked, { reading: reader.read(offer?.about ?? "") });
  if (!flow) return undefined;

  if (isClearYes(reading, flow.action)) {
    // After a digression, "ok" may be about the digression. Only a yes that names the action still counts.
    const isClear = flow.readBack?.turn === memory.turns || hasMark(reading, flow.action);
    return only(flow.intent, { answers: "yes", confirms: isClear ? flow.readBack?.token : undefined });
  }
  if (isClearNo(reading, flow.action) && (question?.turn === memory.turns || hasMark(reading, flow.action)))
    return only("never_mind");
  const resumes =
    hasMark(reading, "resume") && wordsBeyond(reading, "resume", "filler", "polite", flow.action).length === 0;
  return resumes ? only(flow.intent) : undefined;
}

/** The requests that a message continues, if it answers the bot's open question. */
export function answerToQuestion({ reading, memory, intents }: Heard, verdict: Verdict): Request[] | undefined {
  const { question, flow } = memory;
  const open = [question, flow?.awaits && { intents: [flow.intent], awaits: flow.awaits, turn: -1 }];
  for (const { intents: waiting, awaits, turn } of open.filter((each) => each !== undefined)) {
    const isFresh = turn === memory.turns;
    const isBuying = flow?.action === "place_order" && waiting.includes(flow.intent);
    const isSameSkill = waiting.some(
      (name) =>
        intents.get(name).skill === verdict.intent.skill &&
        (verdict.intent.skill !== "pages" || name === verdict.intent.name),
    );
    const isOwnRequest = verdict.byKeyword
      ? asks(reading) || hasMark(reading, "asking") || verdict.intent.negated !== undefined || verdict.intent.urgent
      : asks(reading) && verdict.confidence > 0.7;
    const isNewSubject =
      !isSameSkill && !isBare(reading) && isOwnRequest && !(awaits === "product" && isFresh && !verdict.byKeyword);
    const editsCart =
      isBuying &&
      !asks(reading) &&
      (hasMark(reading, "paymentMethod") ||
        hasEntity(reading, ...SUPPLIED_BY.yes) ||
        (hasEntity(reading, "goods") && hasMark(reading, "more", "remove", "correction")));
    const isWeak = !isFresh && ["product", "variant", "items", "place"].includes(awaits);
    const supplies = hasEntity(reading, ...SUPPLIED_BY[awaits]) && !isWeak;
    const isFreeAnswer =
      isFresh &&
      FREE_TEXT.includes(awaits) &&
      !asks(reading) &&
      !LEAVES.includes(verdict.intent.name) &&
      reading.words.length > 0;
    const isReason =
      isFresh &&
      awaits === "reason" &&
      !verdict.intent.urgent &&
      !(verdict.byKeyword && (asks(reading) || verdict.intent.skill === "call_staff")) &&
      !(LEAVES.includes(verdict.intent.name) && hasMark(reading, "letGo"));
    const continued = waiting.map((intent) => ({ intent, reading, answers: awaits === "yes" ? undefined : awaits }));
    if (
      isReason ||
      (!isNewSubject &&
        (supplies || isFreeAnswer || (editsCart && (isFresh || hasEntity(reading, "address", "phone", "name")))))
    )
      return continued;
    // Contact details with a question beside them are both.
    if (isBuying && isNewSubject && hasEntity(reading, "address", "name"))
      return [{ intent: verdict.intent.name, reading }, ...continued];
  }
  return undefined;
}

const LEAVES = ["never_mind", "start_over", "think_it_over", "goodbye", "talk_to_human"];

/** "thế Đà Nẵng thì sao": the last request again, about something else. */
export function followOn({ reading, memory, intents }: Heard, verdict: Verdict): Request[] | undefined {
  const subject = memory.subject ? intents.get(memory.subject) : undefined;
  const isFragment = isBare(reading) && reading.entities.length > 0;
  if (subject) {
    const takesIt = hasEntity(reading, ...subject.follows);
    const leans =
      hasMark(reading, "followOn") &&
      !verdict.byKeyword &&
      (takesIt || verdict.intent.agent === subject.agent || verdict.confidence < 0.6);
    if (subject.follows.length > 0 && ((isFragment && takesIt) || leans))
      return [{ intent: subject.name, reading, followsOn: true }];
  }
  const alone = isFragment ? intents.all.find((intent) => hasEntity(reading, ...intent.alone)) : undefined;
  return alone && [{ intent: alone.name, reading }];
}

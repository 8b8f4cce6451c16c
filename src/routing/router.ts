import { unique } from "../domain/lists.js";
import type { Request, Routing } from "../domain/request.js";
import { entitiesOf, hasEntity, hasMark, markAt, partOf } from "../language/spans.js";
import type { Pages } from "../shop/pages/pages.js";
import { directReply } from "./direct-reply.js";
import { followOn } from "./follow-on.js";
import { type Heard, isQuestion } from "./heard.js";
import type { Judge, Verdict } from "./judge.js";
import { answerToQuestion } from "./open-question.js";
import { type Part, splitRequests } from "./split.js";

/** Below this the model is asked, if there is one. */
export const SURE = 0.8;
/** Below this, with no model to ask, the customer is. */
const WORTH_ANSWERING = 0.42;
/** So is one whose specialist is barely likelier than not, and whose very intent is anyone's guess. */
const VAGUE = { confidence: 0.55, chance: 0.3 };
const MOST_ORDERS = 3;

/** A routing, and the intents that a second opinion should weigh first. */
export interface LocalRouting extends Routing {
  likely: string[];
  /** It seems to hold more requests than could be told apart, or ones that hang on each other. A model should plan it. */
  isTangled?: boolean;
}

/** "đơn A sđt X với đơn B sđt Y" asks the same of each order. */
function forEachOrder({ reading, verdict: { intent } }: Part): Request[] {
  const codes = entitiesOf(reading, "orderCode").slice(0, MOST_ORDERS);
  const isSeveral =
    unique(codes.map(({ code }) => code)).length > 1 &&
    intent.follows.includes("orderCode") &&
    !hasMark(reading, "denial", "correction");
  if (!isSeveral) return [{ intent: intent.name, reading }];
  return codes.map(({ from }, at) => ({
    intent: intent.name,
    reading: partOf(reading, { from: at === 0 ? 0 : from, to: codes[at + 1]?.from ?? reading.words.length }),
  }));
}

/** Routes with what is in this process: the conversation so far, keywords and the classifier. */
export class LocalRouter {
  constructor(public judge: Judge) {}

  route(heard: Heard, pages?: Pages): LocalRouting {
    const { reading, memory } = heard;
    const byContext = (requests: Request[]): LocalRouting => ({
      requests,
      routedBy: "context",
      confidence: 1,
      likely: [],
    });
    const direct = directReply(heard);
    if (direct) return byContext([direct]);
    if (reading.words.length === 0) {
      const intent =
        memory.flow?.readBack?.turn === memory.turns
          ? memory.flow.intent
          : memory.turns <= 1 && !memory.subject
            ? "greeting"
            : "acknowledge";
      return { ...byContext([{ intent, reading }]), routedBy: "none" };
    }
    const verdict = this.judge.judge(reading, heard.intents.get(memory.subject ?? "").agent);
    // "cứ giao đi", said to a cancellation, asks for its opposite.
    const opposite = verdict.hits.find(
      ({ intent }) => intent.agent && intent.name === heard.intents.get(memory.flow?.intent ?? "").negated,
    );
    if (opposite) return byContext([{ intent: opposite.intent.name, reading }]);
    const withdraws = verdict.hits.some(({ intent, negated }) => negated && intent.skill === memory.flow?.action);
    const continued = withdraws ? undefined : (answerToQuestion(heard, verdict) ?? followOn(heard, verdict));
    // An address given for an order is a change of address, whatever was asked for first.
    const redirected = ({ intent }: Request): string | undefined =>
      hasEntity(reading, "address") ? heard.intents.get(intent).withAddress : undefined;
    if (continued)
      return byContext(continued.map((request) => ({ ...request, intent: redirected(request) ?? request.intent })));
    const fresh = this.#afresh(heard, verdict, pages);
    const goesOn = fresh.requests.some(({ intent }) => heard.intents.get(intent).skill === memory.flow?.action);
    return { ...fresh, abandons: withdraws || (markAt(reading, 0, "letGo") !== undefined && !goesOn) };
  }

  #afresh({ reading, intents }: Heard, verdict: Verdict, pages?: Pages): LocalRouting {
    const parts = splitRequests({ reading, verdict }, this.judge);
    const confidence = Math.min(...parts.map((part) => part.verdict.confidence));
    const likely = verdict.likely.map(({ name }) => name);
    const routedBy = parts.every((part) => part.verdict.byKeyword) ? "keyword" : "classifier";
    const specialists = unique(
      verdict.hits.flatMap(({ intent, negated }) => (negated ? [] : (intent.agent ?? []))),
    ).length;
    const isTangled =
      specialists > parts.length + 1 ||
      (specialists > 1 && hasMark(reading, "condition") && hasEntity(reading, "orderCode"));
    const routing: LocalRouting = { requests: parts.flatMap(forEachOrder), routedBy, confidence, likely, isTangled };
    // The recent turns may show a model what "vụ hôm trước" is, so it counts as not understood at all.
    if (verdict.intent.name === "vague") return { ...routing, confidence: 0, choices: [] };
    const isPleasantry = !verdict.intent.agent && !isQuestion(reading);
    const isVague = verdict.chance < VAGUE.chance && confidence < VAGUE.confidence && !verdict.byKeyword;
    const isUnclear =
      (confidence < WORTH_ANSWERING || isVague) && (!isPleasantry || verdict.intent.name === "out_of_scope");
    const isLost =
      isUnclear ||
      (verdict.intent.name === "out_of_scope" &&
        (confidence < SURE || verdict.hits.some(({ intent }) => intent.agent)));
    if (!isLost || parts.length > 1) return routing;
    // A shop's pages may answer what no example foresaw.
    if (!hasEntity(reading, "orderCode") && pages?.find({ reading, topic: [] })) {
      const paged = verdict.likely.find(({ skill }) => skill === "pages") ?? intents.get("shop_services");
      return { ...routing, requests: [{ intent: paged.topic.length > 0 ? "shop_services" : paged.name, reading }] };
    }
    return isUnclear ? { ...routing, choices: likely.filter((name) => intents.get(name).agent) } : routing;
  }
}

import type { Turn } from "../../agents/skill.js";
import type { Intents } from "../../dialogs/intents.js";
import type { AnsweredRequest } from "../../dialogue/settle.js";
import type { ShopRule } from "../../domain/answer-source.js";
import type { Command } from "../../domain/command.js";
import type { MissingGoods, RequestResult, TurnReview } from "../../domain/review.js";
import { shorten } from "../../language/format.js";
import { isQuestion } from "../../language/questions.js";
import { hasMark } from "../../language/spans.js";
import { groundsOf } from "./answer-sources.js";
import { disputesLastReply } from "./rating.js";

/** A refusal by one of these is the shop's true answer. */
const SHOP_RULES: ShopRule[] = ["change", "return", "delivery"];
/** Small talk by its intent, which still ends a request. */
const DROPPED = ["cart_dropped", "request_dropped", "revision_dropped"];
const LONGEST_GOODS = 60;

function lacksIn({ request, answer }: AnsweredRequest): MissingGoods[] {
  const ofCart = (request.notices ?? []).flatMap((notice): MissingGoods | [] => {
    if (notice.kind === "not-sold") return { goods: notice.wanted, why: notice.kind };
    return notice.kind === "no-such-option" ? { goods: `${notice.product}, ${notice.option}`, why: notice.kind } : [];
  });
  return [...(answer.lacks ?? []), ...ofCart].map(({ goods, why }) => ({ goods: shorten(goods, LONGEST_GOODS), why }));
}

function asksNothing({ request: { reading, guesses = [], goods } }: AnsweredRequest): boolean {
  const namesGoods = goods.things.some(({ name }) => name);
  return guesses.length === 0 && !namesGoods && !isQuestion(reading) && !hasMark(reading, "wish", "asking");
}

function isRefusal(done: AnsweredRequest, turn: Turn, intents: Intents): boolean {
  const lacks = lacksIn(done);
  const byRule = groundsOf([done], turn, intents).some(
    (each) => each.kind === "rule" && SHOP_RULES.includes(each.rule),
  );
  return byRule || (lacks.length > 0 && !done.answer.isPartial && lacks.every(({ why }) => why !== "not-found"));
}

/** Small talk has none. */
function resultOf(done: AnsweredRequest, isDoubted: boolean, turn: Turn, intents: Intents): RequestResult | undefined {
  const { request, answer } = done;
  const { name, agent, command } = intents.get(request.intent);
  if (answer.outcome === "handoff") return "handoff";
  if (answer.outcome === "canned") return "outage";
  if (command === "reject") return undefined;
  if (name === "unclear" && answer.outcome !== "answered") return asksNothing(done) ? "remark" : "unclear";
  if (answer.outcome === "asked") return "waiting";
  if (answer.outcome === "declined") {
    if (name === "out_of_scope" && !isDoubted) return "off-topic";
    if (!isRefusal(done, turn, intents)) return "unanswered";
  }
  if (DROPPED.includes(name)) return "answered";
  // Words that no specialist took may still have been answered from the pages.
  if (!agent && name !== "unclear" && name !== "out_of_scope") return undefined;
  if (answer.isPartial) return "unanswered";
  // What a frame does was read back or proved, however it was first understood.
  return isDoubted && !request.frame ? "unsure" : "answered";
}

/** Call it once the turn's answers are in its memory. */
export function reviewOf(done: AnsweredRequest[], commands: Command[], turn: Turn, intents: Intents): TurnReview {
  const { frames } = turn.memory;
  // A fragment leans on the turn before, and a model that has answered has checked the reading.
  const doubted = turn.meter.tokens > 0 ? [] : commands.filter(({ isSure, kind }) => !isSure && kind !== "refer");
  const requests = done.flatMap((each) => {
    const { intent, reading, guesses } = each.request;
    const isDoubted = doubted.some((command) => command.reading === reading);
    const result = resultOf(each, isDoubted, turn, intents);
    return result
      ? { intent, result, guesses: result === "unclear" ? (each.answer.offers ?? guesses) : undefined }
      : [];
  });
  const isOfCart = done.some(({ request: { frame } }) => frame?.kind === "purchase" && frame.lines.length > 0);
  // In mid-business "sai rồi" corrects a detail or gives a reason, and how that business ends says the rest.
  const isRejection = !done.some(({ request }) => request.frame) && commands.some(disputesLastReply);
  const lacks = done.flatMap(lacksIn);
  return {
    requests,
    isRejection: isRejection || undefined,
    isOpen: frames.some((frame) => frame.kind !== "order" || !frame.isWithStaff) || undefined,
    isOfCart: isOfCart || undefined,
    lacks: lacks.length > 0 ? lacks : undefined,
  };
}

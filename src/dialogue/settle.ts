import { createHash } from "node:crypto";
import { type Frame, OFFER_LASTS_MS } from "../domain/frames.js";
import type { GoodsInView } from "../domain/goods.js";
import { unique } from "../domain/lists.js";
import { emptyState, type State } from "../domain/memory.js";
import type { Message } from "../domain/message.js";
import { extended } from "../domain/objects.js";
import { readPayload } from "../domain/payload.js";
import type { ProductPick } from "../domain/product.js";
import type { Answer, Request } from "../domain/request.js";
import { DAY_MS } from "../domain/time.js";
import { goodsAbout } from "../shop/pointed-at.js";
import { isAction, type ReducerLookups } from "./step.js";

/** A request, and what its specialist made of it. */
export interface AnsweredRequest {
  request: Request;
  answer: Answer;
}

const MOST_RECENT = 3;

export const digestOf = (text: string): string => createHash("sha1").update(text).digest("base64url").slice(0, 12);

/** The view once these goods are pointed at. What was chosen of the product that was in view already still holds. */
function viewOf(goods: ProductPick[], { inView }: GoodsInView): GoodsInView {
  const [only, other] = goods;
  if (!only || other) return { listed: goods.map(({ product }) => product) };
  const chosen = inView?.product === only.product ? inView.options : {};
  return { inView: { ...only, options: { ...chosen, ...only.options } }, listed: [] };
}

/** The state as a message finds it: what has lapsed is gone, and a new page or photo is what is in view. */
export function stateOnArrival(
  before: State,
  { about, photos }: Message,
  silentMs: number,
  world: ReducerLookups,
): State {
  let { frames, last, shopping } = before;
  if (silentMs > DAY_MS) frames = frames.filter(({ kind }) => kind === "purchase");
  if (silentMs > OFFER_LASTS_MS) {
    // Goods that were offered only go into a cart, so a yes to them may come the next morning.
    const { offer, offeredGoods } = last.offeredGoods && silentMs <= DAY_MS ? last : emptyState().last;
    last = { stalls: 0, subject: last.subject, offer, offeredGoods };
    frames = frames.map((frame) => ({ ...frame, readBack: undefined }));
  }
  const isOnPage = about && (about.url ?? about.text) !== undefined;
  const page = isOnPage ? digestOf(JSON.stringify({ ...about, goods: undefined })) : shopping.page;
  if (about?.goods || (about && page !== shopping.page)) {
    const view = viewOf(goodsAbout(about, world.catalog), shopping.view);
    const isNew = view.inView && view.inView.product !== shopping.view.inView?.product;
    shopping = { ...shopping, page, view };
    // A link or a quote may be the answer to "which product?", where a page that was merely opened is not.
    const isAnswer = about.goods && last.awaits === "product";
    if (isNew && !isAnswer && !last.isOfFrame) last = { ...last, awaits: undefined, subject: "goods" };
  }
  if (photos?.length) shopping = { ...shopping, view: { listed: [] } };
  return { claim: before.claim, contact: before.contact, frames, last, shopping };
}

function frameAfter(frame: Frame, answer: Answer, isAsked: boolean): Frame | [] {
  if (answer.outcome === "canned") return frame;
  const awaits = answer.question?.awaits;
  if (!awaits && !answer.staysOpen) return [];
  const own =
    frame.kind === "purchase"
      ? { lines: answer.lines ?? frame.lines }
      : frame.kind === "order" && { isWithStaff: answer.staysOpen, code: frame.code ?? answer.order?.code };
  return { ...frame, ...own, awaits: awaits ?? frame.awaits, readBack: isAsked ? answer.readBack : undefined };
}

function subjectOf({ request, answer }: AnsweredRequest, { intents }: ReducerLookups): State["last"]["subject"] {
  const { agent } = intents.get(request.intent);
  if (answer.outcome === "handoff" && request.intent !== "photo") return "staff";
  if (request.frame?.kind === "order" || answer.order) return "order";
  if (!agent) return undefined;
  return answer.shown || agent === "catalog" ? "goods" : "other";
}

/** The last view, with what earlier answers chose of its product: the size advised, beside the colours told. */
function merged(views: GoodsInView[]): GoodsInView | undefined {
  const last = views.at(-1);
  const options = Object.assign({}, ...views.map(({ inView }) => inView?.options));
  return last?.inView ? { ...last, inView: { ...last.inView, options } } : last;
}

/** The state after the specialists' answers. `asking` is the one whose question the reply ends on. */
export function settle(
  before: State,
  done: AnsweredRequest[],
  asking: Answer | undefined,
  world: ReducerLookups,
): State {
  const { shopping, last } = before;
  const isReadBack = asking?.readBack !== undefined;
  const doneFor = (frame: Frame): AnsweredRequest | undefined => done.find(({ request }) => request.frame === frame);
  const opened = done.flatMap(({ answer }) =>
    answer.opens && answer === asking ? frameAfter(answer.opens, answer, true) : [],
  );
  const asked = before.frames.find((frame) => asking && doneFor(frame)?.answer === asking && asking.question?.awaits);
  const frames = [...before.frames.filter((frame) => frame !== asked), ...(asked ? [asked] : [])].flatMap((frame) => {
    const answer = doneFor(frame)?.answer;
    // Only one read-back is ever open to a yes.
    return answer
      ? frameAfter(frame, answer, answer === asking)
      : isReadBack
        ? { ...frame, readBack: undefined }
        : frame;
  });

  const answers = done.map(({ answer }) => answer);
  const order = answers.findLast((answer) => answer.order)?.order;
  const shown = answers.flatMap((answer) => answer.shown ?? []);
  const inView = unique(shown.flatMap((view) => view.inView?.product ?? []));
  const subject = done.map((each) => subjectOf(each, world)).findLast(Boolean);
  const tappable = asking?.choices?.map(({ payload }) => readPayload(payload)) ?? [];
  const offering = asking?.offers ? [asking] : answers;
  const intents = [
    ...offering.flatMap(({ offers = [] }) => offers),
    ...tappable.flatMap((each) => (each.kind === "intent" ? each.intent : [])),
  ];
  // Small talk leaves a question open, but a yes after it is no longer a yes to the read-back.
  const keepsQuestion = !subject && !asking && last.awaits !== "yes" && frames.length === before.frames.length;
  return {
    contact: before.contact,
    claim: order ? { code: order.code, phone: order.phone ?? before.claim.phone } : before.claim,
    shopping: extended(shopping, {
      // A placed order, which is the only one that comes with its phone, takes the customer's codes with it.
      promotions: order?.phone ? undefined : shopping.promotions,
      recent: [...(shopping.recent ?? []).filter((name) => !inView.includes(name)), ...inView].slice(-MOST_RECENT),
      view: inView.length > 1 ? { listed: inView } : (merged(shown) ?? shopping.view),
    }),
    frames: [...frames, ...opened],
    last: extended(last, {
      awaits: keepsQuestion ? last.awaits : asking?.question?.awaits,
      isOfFrame: keepsQuestion ? last.isOfFrame && frames.length > 0 : asked !== undefined || opened.length > 0,
      offer:
        intents.length > 0
          ? {
              intents: unique(intents),
              asked: asking?.offers !== undefined && !asking.question?.awaits,
              about: offering.find(({ offersAbout }) => offersAbout)?.offersAbout,
            }
          : undefined,
      offeredGoods: asking?.offeredGoods,
      isModelsQuestion: (asking?.isByModel && !asking.offers) || undefined,
      subject: subject ?? last.subject,
      rejections: subject === "staff" ? undefined : last.rejections,
    }),
  };
}

/** The business to take up once an action has ended: the next that was asked for with it, or the purchase under it. */
export function nextFrame(
  before: State,
  after: State,
  done: AnsweredRequest[],
  { intents }: ReducerLookups,
): Frame | undefined {
  const top = after.frames.at(-1);
  const countActions = ({ frames }: State): number => frames.filter((frame) => isAction(frame, intents)).length;
  const hasEnded =
    countActions(after) < countActions(before) || done.some(({ request }) => request.intent === "request_dropped");
  const isWaiting = top && isAction(top, intents) && (top.awaits === undefined || top.kind === "purchase");
  return isWaiting && (hasEnded || top.awaits === undefined) && !after.last.isOfFrame ? top : undefined;
}

/** Staff have spoken, or the bot has unasked, so the customer's next "ok" answers that. */
export function interrupted(state: State, { keepsFrames }: { keepsFrames: boolean }): Pick<State, "frames" | "last"> {
  const frames = keepsFrames ? state.frames.map((frame) => ({ ...frame, readBack: undefined })) : [];
  return { frames, last: { stalls: 0, subject: "staff" } };
}

import { purchaseIn } from "../../domain/frames.js";
import { codeKey } from "../../domain/order.js";
import type { Answer } from "../../domain/request.js";
import { foldAccents } from "../../language/accents.js";
import { formatMoney } from "../../language/format.js";
import { hasMark } from "../../language/spans.js";
import { obstacleTo, type PromotionClaims } from "../../shop/bill.js";
import { type Promotion, promotionCalled } from "../../shop/promotions.js";
import { answered, bulleted, declined, lines } from "../answers.js";
import { costOf, isPriced, withProducts } from "../catalog/cart-words.js";
import { hasCue } from "../catalog/question.js";
import { attributeOf } from "../catalog/tell-attribute.js";
import { answerFromPages, isGeneral } from "../pages.js";
import type { Job, Skill } from "../skill.js";
import { billsOf, claimsOf } from "./claims.js";
import { obstacleText, promotionTerms, whyNotApplied } from "./promotion-words.js";

const MOST_LISTED = 4;

/** What promotions do for the open cart: which is applied, or else how far the nearest is. */
function forCart(job: Job, claims: PromotionClaims): string | undefined {
  const purchase = purchaseIn(job.memory.frames);
  const cart = withProducts(purchase?.lines ?? [], job.shop.catalog);
  if (!purchase || cart.length === 0 || !cart.every(isPriced)) return undefined;
  const goods = costOf(cart);
  const bills = billsOf(purchase, goods, claims, job);
  const [applied, other] = new Map(bills.map(({ promotion }) => [JSON.stringify(promotion), promotion])).values();
  const [nearest] = claims.promotions
    .filter((each) => obstacleTo(each, goods, claims) === "short")
    .toSorted((a, b) => (a.minimum ?? 0) - (b.minimum ?? 0));
  const isSure = applied && !other;
  const told = isSure && job.voice.say("promotion.applies", { code: applied.code, off: formatMoney(applied.off) });
  const missing =
    whyNotApplied(job, bills, claims) ?? (!applied && nearest && obstacleText(job, nearest, goods, claims));
  return lines(missing, told) || undefined;
}

/** The codes that the shop makes known and that this customer can use today. */
function codesOnOffer(job: Job, claims: PromotionClaims): string | undefined {
  const isUsable = (promotion: Promotion): boolean =>
    promotion.offer !== "never" && !obstacleTo(promotion, Infinity, claims);
  const usable = job.shop.profile.promotions.filter(isUsable).slice(0, MOST_LISTED);
  const codes = bulleted(usable.map((promotion) => `${promotion.code}: ${promotionTerms(job, promotion)}`));
  return usable.length > 0 ? job.voice.say("promotion.list", { codes }) : undefined;
}

/** The product's own gifts, if they are asked for, or one among them is. Anything else may be in its box. */
function giftsOf(job: Job): Answer | undefined {
  const { reading, goods } = job.request;
  const gifts = hasCue(job, "gift") && !hasMark(reading, "usingCodes") ? attributeOf(job) : undefined;
  const items = [...goods.attributes, ...goods.things.slice(1).map(({ name }) => name)];
  const isAmong = (item: string): boolean => foldAccents(gifts?.text ?? "").includes(foldAccents(item));
  return hasCue(job, "what") || items.every(isAmong) ? gifts : undefined;
}

/** Codes come from `shop.yaml`. Gifts, sales and whatever else is asked come from the pages, as does all for a shop with none. */
export const tellPromotions: Skill = async (job) => {
  const { shop, voice, request } = job;
  const gifts = giftsOf(job);
  if (gifts) return gifts;
  if (shop.profile.promotions.length === 0 || !hasMark(request.reading, "promotionCue", "discount"))
    return answerFromPages(job);
  const claims = await claimsOf(job);
  const codes = codesOnOffer(job, claims);
  const offered = codes && lines(codes, forCart(job, claims) ?? voice.say("promotion.willApply"));
  const asksForCodes = hasMark(request.reading, "promotionCue");
  const isPlain = isGeneral(job) && !hasMark(request.reading, "usingCodes");
  if (isPlain && offered) return answered(!asksForCodes && attributeOf(job)?.text, offered);
  if (isPlain && asksForCodes) return answered(voice.say("promotion.none"));
  const inPages = await answerFromPages(job);
  if (inPages.outcome === "answered" || !offered) return inPages;
  return asksForCodes ? answered(offered) : { ...inPages, text: lines(inPages.text, codes) };
};

/** One code, which is all of the request's words. */
export const tellCode: Skill = async (job) => {
  const { shop, voice, request } = job;
  const typed = codeKey(request.reading.text);
  const promotion = promotionCalled(typed, shop.profile.promotions);
  const claims = await claimsOf(job);
  if (!promotion)
    return declined(job, lines(voice.say("promotion.unknown", { code: typed }), codesOnOffer(job, claims)));
  const obstacle = obstacleText(job, promotion, Infinity, claims);
  if (obstacle) return answered(obstacle, codesOnOffer(job, claims));
  const terms = voice.say("promotion.code", { code: promotion.code, terms: promotionTerms(job, promotion) });
  return answered(terms, forCart(job, claims) ?? voice.say("promotion.noted"));
};

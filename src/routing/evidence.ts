import type { Intent } from "../dialogs/intents.js";
import type { Reading } from "../domain/reading.js";
import { entitiesOf, hasEntity, hasMark, lengthOf, markAt } from "../language/spans.js";
import type { KeywordHit } from "./keywords.js";

/** Added to an intent's score, so each 0.7 doubles its odds. */
const WEIGHT = {
  word: 0.8,
  phrase: 1.6,
  /** Missing a call for help costs more than calling staff in vain. */
  callForStaff: 3,
  /** "hủy", not negated, speaks against "đừng hủy". */
  opposite: -2,
  /** An order code, or this shop's own goods, make a message the shop's business. No example can teach the second. */
  shopBusiness: -3,
  stockedGoods: 0.7,
  /** "… sandal Bora bao nhiêu" */
  pricedGoods: 1.5,
  /** "mua đầm hoa nhí size L" */
  boughtGoods: 2,
  /** The specialist that the conversation is already with. */
  sameSpecialist: 0.5,
};

function keywordWeight(hit: KeywordHit): number {
  const weight = lengthOf(hit) > 1 ? WEIGHT.phrase : WEIGHT.word;
  return hit.intent.skill === "call_staff" && lengthOf(hit) > 1 ? weight + WEIGHT.callForStaff : weight;
}

/** What speaks for or against each intent besides the classifier: keywords, the shop's own words, and the talk so far. */
export function evidenceIn(reading: Reading, hits: KeywordHit[], lastAgent?: string): (intent: Intent) => number {
  const affirmed = hits.filter(({ negated }) => !negated);
  const hasCode = hasEntity(reading, "orderCode");
  const hasGoods = entitiesOf(reading, "goods").some((goods) => goods.stocked && lengthOf(goods) > 1);
  const isPriced = entitiesOf(reading, "goods").some(
    ({ stocked, to }) => stocked && (markAt(reading, to, "asksPrice") ?? markAt(reading, to + 1, "asksPrice")),
  );
  const ofGoods =
    Number(hasGoods) * WEIGHT.stockedGoods + Number(isPriced && !hasEntity(reading, "place")) * WEIGHT.pricedGoods;
  const isBought =
    !hasCode &&
    !hasMark(reading, "past") &&
    entitiesOf(reading, "goods").some(({ stocked, from }) => stocked && from <= 2 && markAt(reading, 0, "place_order"));
  return (intent) => {
    let weight = 0;
    for (const hit of affirmed) if (hit.intent === intent) weight = Math.max(weight, keywordWeight(hit));
    if (weight === 0 && affirmed.some((hit) => hit.intent.negated === intent.name)) weight = WEIGHT.opposite;
    if (isBought && intent.agent === "catalog") weight += WEIGHT.boughtGoods;
    if (!intent.agent && (hasCode || hasGoods)) weight += WEIGHT.shopBusiness;
    if (intent.agent === "catalog") weight += hasCode ? WEIGHT.shopBusiness : ofGoods;
    return weight + (intent.agent && intent.agent === lastAgent ? WEIGHT.sameSpecialist : 0);
  };
}

import type { Order } from "../../domain/order.js";
import { formatDay, formatMoney } from "../../language/format.js";
import { type Bill, obstacleTo, type PromotionClaims } from "../../shop/bill.js";
import { type Promotion, promotionCalled } from "../../shop/promotions.js";
import type { Turn } from "../skill.js";

/** "giảm 10%, tối đa 150.000đ, cho đơn từ 900.000đ" */
export function promotionTerms({ voice }: Turn, promotion: Promotion): string {
  const { percent, amount, freeDelivery, cap, minimum, ends, oncePerCustomer } = promotion;
  const terms = {
    percent,
    amount: amount && formatMoney(amount),
    freeDelivery,
    cap: cap && formatMoney(cap),
    minimum: minimum && formatMoney(minimum),
    ends: ends && formatDay(ends),
    oncePerCustomer,
  };
  return Object.entries(terms)
    .flatMap(([term, value]) => (value ? voice.say(`promotion.terms.${term}`, { value: String(value) }) : []))
    .join(", ");
}

/** The promotion's line among an order's items. */
export function discountLine({ voice }: Turn, promotion: Order["promotion"]): string | undefined {
  return promotion && `• ${voice.say("promotion.line", { code: promotion.code, off: formatMoney(promotion.off) })}`;
}

/** Goes after a total that is told by itself. */
export function discountNote({ voice }: Turn, promotion: Order["promotion"]): string | undefined {
  return promotion && voice.say("promotion.included", { code: promotion.code, off: formatMoney(promotion.off) });
}

/** What stands in a promotion's way, and how much more must be bought where that is all. */
export function obstacleText(
  { voice }: Turn,
  promotion: Promotion,
  goods: number,
  claims: PromotionClaims,
): string | undefined {
  const { code, minimum = 0, starts = "", ends = "" } = promotion;
  const obstacle = obstacleTo(promotion, goods, claims);
  const values = {
    code,
    minimum: formatMoney(minimum),
    missing: formatMoney(minimum - goods),
    day: formatDay(obstacle === "notYet" ? starts : ends),
  };
  return obstacle && voice.say(`promotion.obstacle.${obstacle}`, values);
}

/** Why the code that the customer last typed, or had on the order that they are changing, is not on these bills. */
export function whyNotApplied(turn: Turn, bills: Bill[], claims: PromotionClaims): string | undefined {
  const { voice, memory, shop } = turn;
  const typed = memory.shopping.promotions?.given.at(-1);
  const code = typed ?? claims.earned[0];
  const [bill] = bills;
  if (!code || !bill) return undefined;
  if (!promotionCalled(code, shop.profile.promotions)) return voice.say("promotion.unknown", { code });
  const promotion = promotionCalled(code, claims.promotions);
  if (!promotion || bills.some((each) => each.promotion?.code === promotion.code)) return undefined;
  const better = bill.promotion?.code;
  return (
    obstacleText(turn, promotion, bill.goods, claims) ??
    voice.say(better ? "promotion.better" : "promotion.needless", { code: promotion.code, better: better ?? "" })
  );
}

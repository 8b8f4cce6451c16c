import { highest } from "../domain/lists.js";
import { codeKey, type Order } from "../domain/order.js";
import { feeFor, type Zone } from "./delivery.js";
import type { ShopProfile } from "./profile.js";
import type { Promotion } from "./promotions.js";

/** The promotions that a customer has a claim to, and what may stand in their way. */
export interface PromotionClaims {
  promotions: Promotion[];
  today: string;
  /** Codes that they have used on another order. */
  spent: string[];
  /** Codes on the orders that are being changed, which stay good past their last day. */
  earned: string[];
}

/** In đồng. `fee` is before any promotion. */
export interface Bill extends Pick<Order, "total" | "promotion"> {
  goods: number;
  fee: number;
}

export type PromotionObstacle = "notYet" | "over" | "spent" | "short";

/** Why a promotion cannot be used on goods of this value, if it cannot. */
export function obstacleTo(
  promotion: Promotion,
  goods: number,
  claims: PromotionClaims,
): PromotionObstacle | undefined {
  const { today, spent, earned } = claims;
  const isOwn = (other: string): boolean => codeKey(other) === codeKey(promotion.code);
  const { starts = today, ends = today, oncePerCustomer, minimum = 0 } = promotion;
  if (today < starts) return "notYet";
  if (today > ends && !earned.some(isOwn)) return "over";
  if (oncePerCustomer && spent.some(isOwn)) return "spent";
  return goods < minimum ? "short" : undefined;
}

function worthOf(
  { percent = 0, amount = 0, freeDelivery, cap = Infinity }: Promotion,
  goods: number,
  fee: number,
): number {
  return Math.min(freeDelivery ? fee : Math.min(amount + Math.floor((goods * percent) / 100), goods), cap);
}

/** What goods come to in a zone, with the one promotion that takes off most. Every total that the bot tells is from here. */
export function billFor(
  { shipping }: Pick<ShopProfile, "shipping">,
  goods: number,
  zone: Zone,
  claims: PromotionClaims,
): Bill {
  const fee = feeFor(shipping, zone, goods);
  const offers = claims.promotions
    .filter((promotion) => !obstacleTo(promotion, goods, claims))
    // Of two that are worth the same, the one that can be used only once is saved.
    .toSorted((a, b) => Number(a.oncePerCustomer) - Number(b.oncePerCustomer))
    .map((promotion) => ({ code: promotion.code, off: worthOf(promotion, goods, fee) }))
    .filter(({ off }) => off > 0);
  const [promotion] = highest(offers, ({ off }) => off);
  return { goods, fee, promotion, total: goods + fee - (promotion?.off ?? 0) };
}

/** How an order is paid: as the customer wishes, unless the shop has no account or takes no such sum on delivery. */
export function methodFor(profile: Pick<ShopProfile, "bank" | "codLimit">, total: number, wished = "cod"): string {
  const { bank, codLimit = Infinity } = profile;
  if (!bank) return "cod";
  return wished === "cod" && total > codLimit ? "bank_transfer" : wished;
}

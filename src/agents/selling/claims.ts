import { type Purchase, purchaseIn } from "../../domain/frames.js";
import { codeKey, type Order } from "../../domain/order.js";
import { dayOf } from "../../domain/time.js";
import { type Bill, billFor, type PromotionClaims } from "../../shop/bill.js";
import { type Destination, zoneFor } from "../../shop/delivery.js";
import { placedBy } from "../../shop/overlay.js";
import { type Promotion, promotionCalled } from "../../shop/promotions.js";
import type { Job } from "../skill.js";

/** The promotions that a purchase may have: those typed, those on an order that it changes, and those that the shop offers. */
export async function claimsOf(job: Job, purchase = purchaseIn(job.memory.frames)): Promise<PromotionClaims> {
  const { shop, desk, memory, message, signal } = job;
  const { given = [], refused = [], hasAsked } = memory.shopping.promotions ?? {};
  const revises = purchase?.revises ?? [];
  const revised = await Promise.all(revises.map((id) => desk.get(id)));
  const earned = revised
    .flatMap((ticket) => (ticket ? placedBy(ticket) : []))
    .flatMap(({ promotion }) => promotion?.code ?? []);
  const isClaimed = ({ code, offer }: Promotion): boolean =>
    [...given, ...earned].map(codeKey).includes(codeKey(code)) ||
    offer === "always" ||
    (offer === "asked" && hasAsked === true);
  const promotions = shop.profile.promotions.filter((each) => isClaimed(each) && !refused.includes(codeKey(each.code)));
  // Anyone can type a phone number, so a refusal for its sake would tell a stranger that its owner buys here.
  const who = [message.customer, message.verifiedPhone].filter((each) => each !== undefined);
  const mayBeSpent = promotions.some(({ oncePerCustomer }) => oncePerCustomer);
  const spent = mayBeSpent ? await shop.codesSpentBy(who, revises, signal) : [];
  return { promotions, today: dayOf(Date.now()), spent, earned };
}

/** The order's code if that is for once, and whether another order with its phone has it. Only staff may hear which. */
export async function onceOnlyCode(
  { promotion, phone }: Order,
  { revises = [] }: Purchase,
  { shop, signal }: Job,
): Promise<{ code: string; isUsedByPhone: boolean } | undefined> {
  const used = promotion && promotionCalled(promotion.code, shop.profile.promotions);
  if (!used?.oncePerCustomer) return undefined;
  const spent = await shop.codesSpentBy([phone], revises, signal);
  return { code: used.code, isUsedByPhone: spent.map(codeKey).includes(codeKey(used.code)) };
}

/** Where a purchase is going, as exactly as the customer has said. */
export function destinationOf({ recipient: { address } }: Purchase, { shop, memory }: Job): Destination | undefined {
  if (!address?.province) return memory.shopping.place;
  return shop.catalog.lexicon.gazetteer.locate(address.text) ?? { province: address.province };
}

/** The bill for where a purchase is going or, until that is known, one for each zone. */
export function billsOf(purchase: Purchase, goods: number, claims: PromotionClaims, job: Job): Bill[] {
  const { profile } = job.shop;
  const place = destinationOf(purchase, job);
  const zone = place && zoneFor(profile.shipping, place);
  return (zone ? [zone] : profile.shipping.zones).map((each) => billFor(profile, goods, each, claims));
}

// The pages' delivery charges that the zones of `shop.yaml` know nothing of.
import { CUES } from "./cues.js";
import type { IndexedExcerpt } from "./excerpt-index.js";
import { hasAny } from "./gate/cover.js";
import { groupId, kindsIn } from "./terms.js";

const BULK = CUES.surcharge.bulk.map(groupId);
const CHARGES = CUES.surcharge.charges.map(groupId);
const SERVICES = CUES.surcharge.services.map(groupId);

export const isOnBulk = ({ ids }: IndexedExcerpt): boolean =>
  [ids.focus, ids.leadIn, ids.heading].some((each) => hasAny(BULK, each));

/** Whether a sentence or row puts a price on delivering something. */
export function isDeliveryCharge(excerpt: IndexedExcerpt): boolean {
  const { focus, ids, subjects } = excerpt;
  if (!focus || subjects.over.some((subject) => ["returns", "warranty"].includes(subject))) return false;
  const isCharge = hasAny(CHARGES, ids.focus);
  if (isOnBulk(excerpt)) return isCharge || kindsIn(focus).has("amount");
  const isOfDelivery = [...subjects.over, ...subjects.own].includes("delivery");
  const isService = hasAny(SERVICES, ids.focus) || hasAny(SERVICES, ids.heading);
  return isOfDelivery && isCharge && kindsIn(focus).has("price") && !isService;
}

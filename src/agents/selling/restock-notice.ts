import { isDeepStrictEqual } from "node:util";
import type { ProductPick } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { DAY_MS, HOUR_MS, now } from "../../domain/time.js";
import { WAIT_LASTS_MS, type WaitlistEntry } from "../../shop/waitlist.js";
import { answered, declined } from "../answers.js";
import { variantName } from "../catalog/wording.js";
import type { Skill, Turn } from "../skill.js";

const MOST_AWAITED = 10;

/** Puts the customer down for a notice, and says what their channel allows. */
export async function promiseNotice(
  { product, options }: ProductPick,
  waitlist: WaitlistEntry,
  turn: Turn,
): Promise<Pick<Answer, "text" | "offers">> {
  const { memory, voice } = turn;
  await waitlist.enter();
  const others = memory.awaited?.filter(
    (each) => each.product !== product || !isDeepStrictEqual(each.options, options),
  );
  memory.awaited = [...(others ?? []), { product, options, at: now() }].slice(-MOST_AWAITED);
  const values = {
    name: variantName({ name: product }, options, turn),
    hours: waitlist.windowMs / HOUR_MS,
    days: WAIT_LASTS_MS / DAY_MS,
  };
  const text = voice.say(waitlist.windowMs === Infinity ? "notice.promised" : "notice.promisedWithin", values);
  return { text, offers: ["drop_notice"] };
}

/** A yes to the offer of a notice. */
export const noteRestock: Skill = async (job) => {
  const { inView } = job.request.goods.view;
  if (!inView || !job.waitlist) return declined(job, job.voice.say("notice.impossible"));
  return { outcome: "answered", ...(await promiseNotice(inView, job.waitlist, job)) };
};

export const dropNotice: Skill = ({ memory, voice }) => {
  memory.awaited = memory.awaited?.slice(0, -1);
  return answered(voice.say("notice.dropped"));
};

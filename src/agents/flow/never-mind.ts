import { hasMark } from "../../language/spans.js";
import { handOff } from "../call-staff.js";
import { describeStatus } from "../order-words.js";
import type { Skill } from "../skill.js";
import { sayItsLine } from "../small-talk.js";

/** A request that is still being gathered just ends. One that has been filed can only be stopped by staff. */
export const neverMind: Skill = async (job) => {
  const order = job.memory.verified.length > 0 ? await job.orders.inView(job.signal) : undefined;
  const withdraws = order?.requested.some(({ change }) => hasMark(job.reading, change.action));
  if (!order || !withdraws) return sayItsLine(job);
  return handOff(job, `${describeStatus(job, order)}\n${job.voice.say("staff.never_mind")}`, order);
};

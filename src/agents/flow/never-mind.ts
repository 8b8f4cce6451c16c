import type { Answer } from "../../domain/request.js";
import { hasMark } from "../../language/spans.js";
import type { OrderAction } from "../../shop/rules.js";
import { handOff } from "../call-staff.js";
import { describeStatus } from "../order-words.js";
import type { Job, Skill } from "../skill.js";
import { sayItsLine } from "../small-talk.js";

/** Takes back a request that was filed. Staff still see it, marked so, since they may have begun on it. */
export async function withdraw(action: OrderAction, code: string, { desk, voice }: Job): Promise<Answer> {
  await desk.withdraw(code, action);
  const request = voice.say(`requestName.${action}`);
  return { outcome: "handoff", text: voice.say("withdrawn", { request, code }), order: { code } };
}

/** A request that is still being gathered just ends. A whole order is not dropped without a read-back and a yes. */
export const neverMind: Skill = async (job) => {
  const order = job.memory.verified.length > 0 ? await job.orders.inView(job.signal) : undefined;
  const named = order?.requested.findLast(({ change }) => hasMark(job.reading, change.action));
  if (!order || !named) return sayItsLine(job);
  const { action } = named.change;
  if (action !== "place_order" && !named.verdict) return withdraw(action, order.code, job);
  const told = await handOff(job, `${describeStatus(job, order)}\n${job.voice.say("staff.never_mind")}`, order);
  return action === "place_order" ? { ...told, offers: ["cancel_order"] } : told;
};

import { hasEntity } from "../../language/spans.js";
import { answered, declined } from "../answers.js";
import { handOff } from "../call-staff.js";
import { describeStatus } from "../order-words.js";
import { fromPages } from "../pages.js";
import type { Skill } from "../skill.js";
import { askForProof, lookUpOrder } from "../with-order.js";

/** Calls staff at once. Nothing may hold this up, so an order that cannot be looked up is left out. */
export const callStaff: Skill = async (job) => {
  const { intent, request, voice } = job;
  const order = await job.orders.inView(job.signal).catch(() => undefined);
  const addsDetail = request.followsOn && hasEntity(request.reading, "phone", "orderCode");
  const text = voice.say(addsDetail ? "staff.noted" : [`staff.${intent.name}`, "staff.talk_to_human"]);
  return handOff(job, addsDetail && order ? `${describeStatus(job, order)}\n${text}` : text, order);
};

/** Matters that only staff can settle, and that they need the order for. */
export const staffWithOrder: Skill = async (job) => {
  const { intent, voice } = job;
  const lookup = await lookUpOrder(job);
  // Nobody can speed up or redeliver an order that has been cancelled, and that it has is the answer.
  if (lookup.kind === "found" && lookup.order.status === "cancelled" && intent.agent === "shipping") {
    return { ...answered(describeStatus(job, lookup.order)), offers: ["talk_to_human"] };
  }
  if (lookup.kind === "found") {
    const text = voice.say([`staff.${intent.name}`, "staff.withOrder"]);
    return handOff(job, `${describeStatus(job, lookup.order)}\n${text}`, lookup.order);
  }
  const asking = askForProof(job, lookup);
  const advice =
    !asking.text && intent.topic.length > 0 && job.request.answers === undefined ? fromPages(job) : undefined;
  return { ...asking, ...advice, offers: ["talk_to_human"] };
};

export const noMedicalAdvice: Skill = (job) => declined(job, job.voice.say("say.medical_question"));

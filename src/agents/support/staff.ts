import { hasMark } from "../../language/spans.js";
import { answered, declined, lines } from "../answers.js";
import { handOff } from "../call-staff.js";
import { acknowledgeAddition } from "../matter-words.js";
import { describeStatus } from "../order-words.js";
import type { Skill } from "../skill.js";
import { withOrder } from "../with-order.js";

/** Calls staff at once. Nothing may hold this up, so an order that cannot be looked up is left out. */
export const callStaff: Skill = async (job) => {
  const { intent, voice, shop, sight } = job;
  const order = await job.orders.inView(job.signal).catch(() => undefined);
  const { address, hours } = shop.profile;
  if (intent.name === "for_staff")
    return handOff(job, lines(order && describeStatus(job, order), acknowledgeAddition(job)), order);
  const ofPhoto = intent.name === "photo" && sight ? [`model.photo.${sight.kind}`] : [];
  // Someone whose calls went unanswered is not told to call.
  const ofCall = intent.name === "talk_to_human" && hasMark(job.request.reading, "phoneCall") ? ["staff.callBack"] : [];
  const text = voice.say([...ofPhoto, ...ofCall, `staff.${intent.name}`, "staff.talk_to_human"], { address, hours });
  return handOff(job, text, order);
};

/** Matters that only staff can settle, and that they need the order for. */
export const staffWithOrder: Skill = withOrder((order, job) => {
  const { intent, voice } = job;
  const status = describeStatus(job, order);
  // Nobody can speed up or redeliver an order that has been cancelled, and that it has is the answer.
  if (order.status === "cancelled" && intent.agent === "shipping")
    return { ...answered(status), offers: ["talk_to_human"] };
  return handOff(job, lines(status, voice.say([`staff.${intent.name}`, "staff.withOrder"])), order);
});

export const noMedicalAdvice: Skill = (job) => declined(job, job.voice.say("say.medical_question"));

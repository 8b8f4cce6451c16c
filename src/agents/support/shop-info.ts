import { hasMark } from "../../language/spans.js";
import { accountable } from "../accountable.js";
import { answered } from "../answers.js";
import { answerFromPages, fromPages, isGeneral } from "../pages.js";
import type { Skill } from "../skill.js";

/** Someone who asks of a place hears where the shop is, since it may have no branch there. */
function fromProfile(key: string): Skill {
  return accountable(({ shop, voice, request }) => {
    const { address, hours } = shop.profile;
    const isOfPlace = key === "shop.hours" && request.places.length > 0;
    return answered(voice.say(isOfPlace ? "shop.address" : key, { address, hours }));
  });
}

export const shopAddress = fromProfile("shop.address");
export const shopHours = fromProfile("shop.hours");
export const shopContact = fromProfile("shop.contact");

/** The return window is the rule that the bot enforces, so it answers a general question where the pages do not. */
export const returnPolicy: Skill = async (job) => {
  const days = job.shop.profile.returnDays;
  const window = job.voice.say("shop.returnWindow", { days });
  const offers = ["exchange_request", "return_request"];
  const isPlain = isGeneral(job) && !hasMark(job.request.reading, "cost");
  const answer = isPlain ? fromPages(job) : await answerFromPages(job);
  if (answer && answer.outcome !== "answered") return answer;
  const saysWindow = new RegExp(`\\b0?${days}\\b`).test(answer?.text ?? "");
  return { ...answered(isPlain && !saysWindow && window, answer?.text), offers };
};

import { hasMark } from "../../language/spans.js";
import { answered, declined, lines } from "../answers.js";
import { answerFromPages, fromPages, isParticular } from "../pages.js";
import type { Skill } from "../skill.js";

/** The profile's own line, and what the pages add when the question is more particular ("Tết có mở không?"). */
function fromProfile(key: string): Skill {
  return (job) => {
    const { address, hours } = job.shop.profile;
    const line = job.voice.say(key, { address, hours });
    if (!isParticular(job, "profileWords")) return answered(line);
    const passage = fromPages(job, []);
    if (passage || hasMark(job.request.reading, "profileAsk")) return answered(line, passage?.text);
    return { ...declined(job, lines(line, job.voice.say("pages.nothingMore"))), isPartial: true };
  };
}

export const shopAddress = fromProfile("shop.address");
export const shopHours = fromProfile("shop.hours");
export const shopContact = fromProfile("shop.contact");

/** The return window is the rule that the bot enforces, so it answers a general question where the pages do not. */
export const returnPolicy: Skill = async (job) => {
  const days = job.shop.profile.returnDays;
  const window = job.voice.say("shop.returnWindow", { days });
  const offers = ["exchange_request", "return_request"];
  const isGeneral = !isParticular(job, "request_return", "asksWhen", "returnWords");
  const answer = isGeneral ? fromPages(job) : await answerFromPages(job);
  if (answer && answer.outcome !== "answered") return answer;
  const saysWindow = new RegExp(`\\b0?${days}\\b`).test(answer?.text ?? "");
  return { ...answered(answer?.text, isGeneral && !saysWindow && window), offers };
};

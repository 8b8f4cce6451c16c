import { hasMark, wordsBeyond } from "../../language/spans.js";
import { answered, declined } from "../answers.js";
import { aboutGoodsInPages, fromPages } from "../pages.js";
import type { Job, Skill } from "../skill.js";

/** With this many words of its own, a question is about more than the address or the hours. */
const MANY_PARTICULARS = 3;

/** The profile's own line, and what the pages add when the question is more particular ("Tết có mở không?"). */
function fromProfile(key: string): Skill {
  return (job: Job) => {
    const { address, hours } = job.shop.profile;
    const { reading } = job.request;
    const line = job.voice.say(key, { address, hours });
    const particulars = wordsBeyond(reading, "profileWords", "common", "polite", "filler").length;
    const passage = particulars > 0 ? aboutGoodsInPages(job) : undefined;
    if (passage || particulars < MANY_PARTICULARS || hasMark(reading, "profileAsk"))
      return answered(line, passage?.text);
    return { ...declined(job, `${line}\n${job.voice.say("pages.nothingMore")}`), isPartial: true };
  };
}

export const shopAddress = fromProfile("shop.address");
export const shopHours = fromProfile("shop.hours");
export const shopContact = fromProfile("shop.contact");

/** The return window is the rule that the bot enforces, so it is said whenever the passage leaves it out. */
export const returnPolicy: Skill = (job) => {
  const days = job.shop.profile.returnDays;
  const passage = fromPages(job)?.text;
  const window = job.voice.say("shop.returnWindow", { days });
  const saysWindow = passage !== undefined && new RegExp(`\\b0?${days}\\b`).test(passage);
  return { ...answered(passage, !saysWindow && window), offers: ["exchange_request", "return_request"] };
};

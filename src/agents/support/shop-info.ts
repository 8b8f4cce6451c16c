import { wordsBeyond } from "../../language/spans.js";
import { answered } from "../answers.js";
import { fromPages } from "../pages.js";
import type { Job, Skill } from "../skill.js";

/** The profile's own line, and what the pages add when the question is more particular ("Tết có mở không?"). */
function fromProfile(key: string): Skill {
  return (job: Job) => {
    const { address, hours } = job.shop.profile;
    const { reading } = job.request;
    const isParticular = wordsBeyond(reading, "profileWords", "common").length > 0;
    return answered(job.voice.say(key, { address, hours }), isParticular && fromPages(job, [])?.text);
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
  return passage && new RegExp(`\\b0?${days}\\b`).test(passage) ? answered(passage) : answered(passage, window);
};

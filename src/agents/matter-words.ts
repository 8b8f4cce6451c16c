import { isQuestion } from "../language/questions.js";
import { hasEntity, hasMark, wordsBeyond } from "../language/spans.js";
import type { Job } from "./skill.js";

/** Longer words are not said back. */
const LONGEST_ECHO = 70;

/** Shows that a new matter on an order has been understood, and apologises where the shop is at fault. */
export function acknowledgeMatter({ intent, request, voice, shop }: Job): string | undefined {
  if (request.frame?.awaits !== undefined) return undefined;
  const isGrievance = intent.fault && hasMark(request.reading, "grievance");
  if (request.isHazy) return voice.say(isGrievance ? "sorry" : "matter.other");
  const keys = [`matter.${intent.name}`, intent.fault ? "sorry" : "matter.other"];
  return voice.say(isGrievance ? [`grievance.${intent.name}`, ...keys] : keys, { days: shop.profile.returnDays });
}

/** The same for a matter that is only a guess, in words that are no untruth if the guess is wrong. */
export function supposeMatter({ intent, request, voice, shop }: Job): string {
  const own = request.isHazy ? [] : [`supposed.${intent.name}`];
  return voice.say([...own, intent.fault ? "supposed.fault" : "supposed.other"], { days: shop.profile.returnDays });
}

/** For someone who adds to what staff already have: when an answer will come, or what has been passed on. */
export function acknowledgeAddition({ intent, request, reading: whole, voice, shop, message }: Job): string {
  const { reading } = request;
  const words = reading.text.replace(/[\s,;]+$/, "").trim();
  if (isQuestion(reading) || hasMark(reading, "waiting"))
    return voice.say("staff.pending", { hours: shop.profile.hours });
  if (hasEntity(whole, "phone") && wordsBeyond(whole, "polite", "filler").length === 0)
    return voice.say("staff.notedPhone");
  const isEchoed = words.length > 0 && words.length <= LONGEST_ECHO && !message.isShared && whole.entities.length === 0;
  return isEchoed
    ? voice.say("staff.notedWords", { words })
    : voice.say(intent.name === "for_staff" ? "staff.for_staff" : "staff.noted");
}

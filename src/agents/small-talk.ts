import type { Memory } from "../domain/memory.js";
import type { Answer } from "../domain/request.js";
import { RATINGS } from "../domain/visit.js";
import type { Job } from "./skill.js";

/** What a customer can start with. */
export const MENU = ["browse_catalog", "order_status", "shipping_fee", "return_policy", "talk_to_human"];
const WITH_MENU = ["greeting", "capabilities", "start_over", "out_of_scope"];
const PARTING = ["thanks", "goodbye"];

/** The rating is offered once in a visit, and only to someone who has asked for something. */
function offersAfter(intent: string, { visit }: Memory): string[] | undefined {
  if (WITH_MENU.includes(intent)) return MENU;
  const mayRate = PARTING.includes(intent) && visit && visit.standing !== "idle" && !visit.wasAskedToRate;
  return mayRate ? Object.values(RATINGS) : undefined;
}

/** The intent's own sentence, `say.<intent>`. */
export function sayItsLine({ intent, voice, memory }: Job): Answer {
  const isFirstHello = intent.name === "greeting" && !memory.greeted;
  if (isFirstHello || intent.name === "who_are_you") memory.greeted = true;
  return {
    outcome: ["out_of_scope", "too_long"].includes(intent.name) ? "declined" : "answered",
    text: voice.say(isFirstHello ? "welcome" : [`say.${intent.name}`, "say.acknowledge"]),
    offers: offersAfter(intent.name, memory),
  };
}

import type { Voice } from "../dialogs/voice.js";
import type { Memory } from "../domain/memory.js";
import type { Answer } from "../domain/request.js";
import { RATINGS } from "../domain/visit.js";
import { isQuestion } from "../language/questions.js";
import { answered, declined } from "./answers.js";
import { fromPages, isGeneral, passageWithItsWords, topicOf } from "./pages.js";
import type { Job, Skill } from "./skill.js";

/** What a customer can start with. */
export const MENU = ["browse_catalog", "order_status", "shipping_fee", "return_policy", "talk_to_human"];

const WITH_MENU = ["greeting", "capabilities", "start_over", "out_of_scope"];
/** What nearly everyone comes for. */
const COMMON = ["browse_catalog", "order_status"];
const PARTING = ["thanks", "goodbye"];
const MOST_GUESSES = 2;
const LONGEST_GUESSED = 12;

/** The rating is offered once in a visit, and only to someone who has asked for something. */
function offersAfter(intent: string, { visit, frames }: Memory): string[] | undefined {
  if (frames.length > 0) return undefined;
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

/** A page may give the way to order somewhere else than in this chat, such as on a livestream. */
export const howToOrder: Skill = (job) => {
  const topic = topicOf(job, "ordering");
  if (!isQuestion(job.request.reading)) return sayItsLine(job);
  const sure = isGeneral(job) ? undefined : fromPages(job, topic);
  if (sure) return sure;
  const near = passageWithItsWords(job, topic);
  if (near) return answered(near.text, sayItsLine(job).text);
  return job.request.unexplained ? declined(job, job.voice.say("pages.nothing")) : sayItsLine(job);
};

/** A shop's pages may answer what no example foresaw. */
export const outOfScope: Skill = (job) => fromPages(job, []) ?? sayItsLine(job);

export const sayQueued: Skill = ({ voice, request: { waiting } }) => {
  const request = [voice.labelOf(waiting?.intent ?? "").toLowerCase(), waiting?.kind === "order" && waiting.code];
  return answered(voice.say("say.queued", { request: request.filter(Boolean).join(" ") }));
};

function byLabel(intents: string[], voice: Voice): string[] {
  return intents.filter(
    (name, at) => intents.findIndex((other) => voice.labelOf(other) === voice.labelOf(name)) === at,
  );
}

/** With nothing to guess from, it asks about the product in view, or else for what would tell goods from an order. */
function askAboutWhat({ voice, memory: { shopping, last } }: Job): Answer {
  const name = last.subject === "goods" ? shopping.view.inView?.product : undefined;
  // A page may be open by chance, when nothing has been asked of it.
  const isOnlyOpen = shopping.asked.length === 0;
  const question = isOnlyOpen ? "unclear.productOrOrder" : "unclear.ofProduct";
  const text = name ? voice.say(question, { name }) : voice.say("unclear.goodsOrOrder");
  const offers = name ? ["product_price", isOnlyOpen ? "order_status" : "product_details", "buy"] : COMMON;
  return { outcome: "asked", question: { text, awaits: "choice" }, offers: [...offers, "talk_to_human"] };
}

/** Offers the likely readings of words that the bot would otherwise have to guess at. */
export const askWhatIsMeant: Skill = (job) => {
  const { voice, request, intent } = job;
  const { guesses = [], reading } = request;
  const inPages = request.mayBeInPages && fromPages(job, []);
  if (inPages) return inPages;
  const isRejected = intent.name === "wrong_answer";
  const isPart = reading.words.length < job.reading.words.length;
  const named = guesses.filter((name) => name !== "talk_to_human" && voice.sayOr(`label.${name}`, ""));
  // A question on the shop's ways that the pages do not answer gains nothing by being asked again.
  if (named.length === 0 && request.mayBeInPages && !isPart) return declined(job, voice.say("pages.nothing"));
  // Someone who has said a lot will not find it among the usual things.
  if (named.length === 0 && !isRejected && reading.words.length > LONGEST_GUESSED)
    return declined(job, voice.say("unclear.long"));
  if (named.length === 0 && !isRejected && !isPart) return askAboutWhat(job);
  const topics = byLabel(named.length > 0 ? named : COMMON, voice).slice(0, MOST_GUESSES);
  const labels = topics.map((name) => voice.labelOf(name).toLowerCase()).join(", ");
  return {
    outcome: "asked",
    text: voice.say(`unclear.${isRejected ? "rejected" : isPart ? "part" : "sorry"}`, { words: reading.text.trim() }),
    question: { text: voice.say("unclear.choose", { choices: labels }), awaits: "choice" },
    offers: [...topics, "talk_to_human"],
    offersAbout: named.length > 0 ? reading.text : undefined,
  };
};

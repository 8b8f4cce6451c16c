import { hasMark } from "../../language/spans.js";
import { STEPS } from "../../shop/pages/question.js";
import { answered, declined } from "../answers.js";
import { spokenQuote } from "../page-words.js";
import { answerFromPages, asksFor, quotePassage } from "../pages.js";
import type { Job, Skill } from "../skill.js";

/** The pages' own sentences on haggling, without the others of their passage. */
function ruleOnHaggling({ shop, voice }: Job): string | undefined {
  const phrases = voice.say("topics.haggling").split(", ");
  const quote = shop.pages.on(phrases);
  const own = quote?.text
    .split(/(?<=[.!])\s+/)
    .filter((each) => phrases.some((phrase) => each.toLowerCase().includes(phrase)));
  return quote && own?.length ? spokenQuote(voice, { ...quote, text: own.join(" ") }) : undefined;
}

/** From this many, a wish for a lower price is one for a price by quantity. */
const MANY = 5;

const isForMany = (job: Job): boolean => (job.request.goods.quantity ?? 0) >= MANY || asksFor(job, STEPS);

/** The pages may give a price for quantities, or say that prices are fixed. Otherwise only staff can lower one. */
export const haggle: Skill = async (job) => {
  if (isForMany(job)) {
    const steps = job.shop.pages.quantityDiscounts();
    if (steps) return answered(quotePassage(job, steps));
  }
  const answer = await answerFromPages(job);
  if (answer.outcome !== "declined") return answer;
  if (isForMany(job) || hasMark(job.request.reading, "wholesale"))
    return answer.offersAbout ? answer : { ...answer, text: job.voice.say("haggle.wholesale") };
  const rule = ruleOnHaggling(job);
  return rule ? answered(rule) : { ...declined(job, job.voice.say("haggle.cannot")), isPartial: true };
};

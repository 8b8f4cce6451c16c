import type { Product } from "../domain/product.js";
import type { Answer } from "../domain/request.js";
import { foldAccents } from "../language/accents.js";
import { sentencesOf } from "../language/format.js";
import { hasMark } from "../language/spans.js";
import { answered, declined } from "./answers.js";
import { productsMeant } from "./catalog/meant.js";
import { quoteText } from "./quote.js";
import type { Job, Skill } from "./skill.js";

/** The product that a policy question is about. One merely in view counts only where the answer may differ by product. */
function productAskedOf(job: Job): Product | undefined {
  const meant = productsMeant(job, job.request.reading);
  if (meant.kind !== "found") return undefined;
  const [product] = meant.products;
  if (meant.named && meant.products.length === 1 && product) job.memory.inView = { product: product.name };
  return meant.named || job.intent.follows.includes("goods") || hasMark(job.request.reading, "thisOne")
    ? product
    : undefined;
}

/** What the product's description or the shop's pages say to a request. */
export function fromPages(job: Job, topic = job.intent.topic): Answer | undefined {
  const product = productAskedOf(job);
  const own = sentencesOf(product?.description ?? "").filter((sentence) =>
    topic.some((phrase) => foldAccents(sentence).includes(foldAccents(phrase))),
  );
  // With no topic to hold to, a passage that only names the same goods would pass for an answer.
  const quote = job.shop.pages.find({ reading: job.request.reading, topic, product, beyondGoods: topic.length === 0 });
  const described =
    product &&
    own.length > 0 &&
    job.voice.say("product.description", { name: product.name, description: own.join(" ") });
  if (!quote && !described) return undefined;
  return { ...answered(described, quote && quoteText(job, quote)), isPartial: quote?.isLoose };
}

/** What the pages say of the rest of a question about goods: printing a name on a shirt, how long milk keeps. */
export function aboutGoodsInPages(job: Job): Answer | undefined {
  const quote = job.shop.pages.find({ reading: job.request.reading, topic: [], beyondGoods: true });
  return quote && answered(quoteText(job, quote));
}

/** Where the pages are silent, an intent may have a sentence `otherwise.<intent>` for a rule that the bot itself keeps. */
export const answerFromPages: Skill = (job) => {
  const rule = job.voice.sayOr(`otherwise.${job.intent.name}`, "");
  return (
    fromPages(job) ?? (rule ? answered(rule) : { ...declined(job, job.voice.say("pages.nothing")), isPartial: true })
  );
};

import type { Answer } from "../domain/request.js";
import { foldAccents } from "../language/accents.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, wordsBeyond } from "../language/spans.js";
import { CUES } from "../shop/pages/cues.js";
import type { PageQuestion, Quote } from "../shop/pages/pages.js";
import { cuesIn, isDecisive, termsOf, termsOfPhrase } from "../shop/pages/terms.js";
import { productsMeant } from "../shop/search/meant.js";
import { shareOf, touchesIn } from "../shop/search/mentions.js";
import { type Point, pointsIn, weightyPoints } from "../shop/search/points.js";
import { answered, declined } from "./answers.js";
import { hasCue } from "./catalog/question.js";
import { attributeOf, statedOn } from "./catalog/tell-attribute.js";
import { isHeaded, labelOf, spokenQuote } from "./page-words.js";
import type { Job, Skill, Turn } from "./skill.js";

/** A passage in the bot's voice, noted so that staff can see where the words came from. */
export function quotePassage({ voice, quoted }: Turn, { page, heading, text }: Quote): string {
  const words = spokenQuote(voice, { page, heading, text });
  quoted.set(words, { page, heading, text });
  return words;
}

/** The phrases that pages have for a subject that code brings up. */
export const topicOf = ({ voice }: Turn, subject: string): string[] => voice.say(`topics.${subject}`).split(", ");

/** What the pages say on such a subject. */
export function quoteOn(turn: Turn, subject: string): string | undefined {
  const quote = turn.shop.pages.on(topicOf(turn, subject));
  return quote && quotePassage(turn, quote);
}

/** "đổi mật khẩu" is no exchange, though it is as short as a general question on one. */
export function namesOtherMatter({ request, intent, shop: { catalog } }: Job): boolean {
  const { terms: own } = termsOfPhrase([...intent.keywords, ...intent.topic].join(", "), catalog.lexicon);
  return termsOf(request.reading, catalog.lexicon).some(
    ({ id }) => isDecisive(id) && !own.some((term) => term.id === id),
  );
}

/** Whether a question says no more than its intent does, so that a plain fact on that subject answers it. */
export function isGeneral(job: Job, spareWords = 1): boolean {
  const { intent, shop } = job;
  const { reading, unexplained, goods } = job.request;
  if (namesOtherMatter(job)) return false;
  const { lexicon } = shop.catalog;
  const own = lexicon.words([...intent.keywords, ...intent.topic, ...goods.things.map(({ name }) => name)].join(", "));
  const rest = wordsBeyond(reading, "common", "polite", "asking", "asksWhen", "timeUnit", "vague");
  return !unexplained && rest.filter(({ key }) => !own.some((word) => word.key === key)).length <= spareWords;
}

/** Whether a question is for one of these kinds of answer. */
export function asksFor({ request, shop }: Job, ...kinds: string[]): boolean {
  const { asks } = cuesIn(request.reading.words, shop.catalog.lexicon);
  return kinds.some((kind) => asks.has(kind));
}

/** Whether a question is for a price, a duration or some such figure. */
export const asksFigure = (job: Job): boolean => asksFor(job, ...CUES.figures);

function questionIn({ request: { reading, goods }, shop, intent }: Job, topic: string[]): PageQuestion {
  const [thing] = goods.things;
  // A product that is merely in view counts only where the answer may differ by product.
  const meant =
    thing && (thing.name || intent.follows.includes("goods")) && productsMeant(thing, goods.view, shop.catalog);
  const product = meant && meant.kind === "found" ? meant.products[0] : undefined;
  return { reading, topic, product, goods: thing?.name, isOnGoods: intent.kin === "goods" };
}

/** What the shop's pages say to a request, if they surely answer it. With no topic to go by, it must be a question. */
export function fromPages(job: Job, topic = job.intent.topic): Answer | undefined {
  if (topic.length === 0 && !isQuestion(job.request.reading)) return undefined;
  const evidence = job.shop.pages.answer(questionIn(job, topic));
  return evidence.kind === "sure" ? answered(quotePassage(job, evidence)) : undefined;
}

function mayAnswer(job: Job, evidence: Quote): Answer {
  return {
    outcome: "declined",
    text: job.voice.say("pages.unsure"),
    question: {
      text: job.voice.say(isHeaded(evidence) ? "pages.isItThis" : "pages.isItThese", { heading: labelOf(evidence) }),
    },
    offers: ["show_passage", "talk_to_human"],
    offersAbout: spokenQuote(job.voice, evidence),
  };
}

/** A bare question, "được kiểm hàng không", is answered by a passage that has its very keyword. */
function repeatsQuestion(job: Job, { text }: Quote): boolean {
  const [asked, passage] = [foldAccents(job.request.reading.text), foldAccents(text)];
  const isShared = (keyword: string): boolean =>
    keyword.includes(" ") && asked.includes(keyword) && passage.includes(keyword);
  const isBare = isGeneral(job) && !asksFigure(job) && !job.request.goods.things.some(({ name }) => name);
  return isBare && job.intent.keywords.map(foldAccents).some(isShared);
}

export const pointsBeyondTopic = (job: Job): Point[] =>
  pointsIn(
    job.request.reading.text,
    [...job.intent.topic, ...job.request.goods.things.map(({ name }) => name)],
    job.shop.catalog.language,
  );

/** The passage on a topic, if it has every word that makes the question a particular one. */
export function passageWithItsWords(job: Job, topic: string[]): Answer | undefined {
  const { pages, catalog } = job.shop;
  const points = weightyPoints(
    pointsIn(job.request.reading.text, [...topic, ...job.intent.keywords], catalog.language),
  );
  const quote = points.length > 0 ? pages.on(topic) : undefined;
  const hasAll = quote && shareOf(touchesIn(quote.text, points, catalog.language), points) === 1;
  return hasAll ? answered(quotePassage(job, quote)) : undefined;
}

/** Where the pages are silent, an intent may have a sentence `otherwise.<intent>` for a rule that the bot itself keeps. */
export const answerFromPages: Skill = (job) => {
  const { intent, voice, shop } = job;
  // A product's warranty period says nothing of how long a repair takes, or where and how it is done.
  // Nor does it say whether a case is covered.
  const asksOfCase = hasMark(job.request.reading, "able") && !hasCue(job, "howMany", "howLong");
  const isOfProduct =
    intent.follows.includes("goods") &&
    (isGeneral(job, Number(!asksOfCase)) || hasCue(job, "comparative")) &&
    !asksFor(job, "turnaround", "place", "way");
  const ofProduct = isOfProduct ? attributeOf(job) : undefined;
  if (ofProduct) return ofProduct;
  const question = questionIn(job, intent.topic);
  const evidence = shop.pages.answer(question);
  if (evidence.kind === "sure" || (evidence.kind === "likely" && repeatsQuestion(job, evidence)))
    return answered(quotePassage(job, evidence));
  const rule = voice.sayOr(`otherwise.${intent.name}`, "");
  if (rule && !job.request.unexplained) return answered(rule);
  // How goods are paid for is in no product's data.
  const stated =
    intent.agent === "payment" && intent.follows.length === 0 ? undefined : statedOn(job, pointsBeyondTopic(job));
  if (stated) return stated;
  const nearest = evidence.kind === "likely" ? evidence : shop.pages.nearest(question);
  return { ...(nearest ? mayAnswer(job, nearest) : declined(job, voice.say("pages.nothing"))), isPartial: true };
};

/** The passage that was offered, which the customer has now asked for. */
export const showPassage: Skill = (job) => ({
  ...answered(job.memory.last.offer?.about ?? job.voice.say("pages.nothing")),
  offers: ["talk_to_human"],
});

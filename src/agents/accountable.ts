import { changedWord, type Word } from "../domain/reading.js";
import type { Answer } from "../domain/request.js";
import { isSyllable } from "../language/accents.js";
import { shorten } from "../language/format.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, markBefore, marksOf, typedText } from "../language/spans.js";
import { CUES } from "../shop/pages/cues.js";
import { cuesIn } from "../shop/pages/terms.js";
import { findPhrase } from "../shop/search/goods-language.js";
import { pastStory } from "../shop/search/inquiry.js";
import { shareOf, touchesIn } from "../shop/search/mentions.js";
import { firstRun, type Point, textOfPoints, weightyPoints } from "../shop/search/points.js";
import { answered, ask, declined, lines } from "./answers.js";
import { attributeInstead, featureOfView } from "./catalog/feature.js";
import { hasCue, namesIn, questionOf, subjectsAsked } from "./catalog/question.js";
import { statedOn } from "./catalog/tell-attribute.js";
import { fromPages } from "./pages.js";
import type { Job, Skill } from "./skill.js";
import { askWhatIsMeant } from "./small-talk.js";
import { accountOf, pointsAsked, type QuestionCoverage } from "./unaccounted.js";

const LONGEST_QUOTED = 50;
/** These skills answer only by the question's own words, or say that they cannot. */
const CHECK_THEMSELVES = ["tell_attribute", "search_goods"];
/** These answer with a price and the stock, whatever was asked. */
const OF_OFFER = ["tell_price", "tell_stock", "tell_variants", "tell_overview"];

/** Words that are usual in such a question, and that the plain facts still do not cover: a holiday, express delivery. */
function beyondFacts({ request: { reading }, intent, shop, voice }: Job): string | undefined {
  const groups = CUES.beyondFacts[intent.kin ?? ""] ?? [];
  if (intent.kin === "delivery" && cuesIn(reading.words, shop.catalog.lexicon).asks.has("hour"))
    return voice.say("product.deliveryHours");
  const mark = marksOf(reading, "policySynonyms").find(
    ({ value, exact, from, to }) =>
      groups.includes(value) && (exact || to - from > 1) && !markBefore(reading, from, ["negator"]),
  );
  return mark && typedText(reading, mark);
}

/** "iPhone 11 cũ": a catalog's prices are for new goods, unless a name says otherwise. */
function usedGoods(job: Job, { shown }: Answer): string | undefined {
  if (job.intent.agent !== "catalog" || !hasCue(job, "usedInName")) return undefined;
  const { language } = job.shop.catalog;
  const { things, clause } = questionOf(job);
  const name = things.map((thing) => clause.find(thing.name)).find((span) => span && clause.is(span.to, "usedInName"));
  const products = shown?.inView ? [shown.inView.product] : (shown?.listed ?? []);
  const isTold = products.some((each) => language.cues(language.words(each), "usedInName").length > 0);
  return name && !isTold ? clause.typed({ ...name, to: name.to + 1 }) : undefined;
}

/** Whether the customer's own words ask for this kind of answer, and it is not only the classifier's guess. */
function isAskedFor(job: Job, { met, rest }: QuestionCoverage): boolean {
  const { intent, request, shop } = job;
  const { language } = shop.catalog;
  const words = language.words(request.reading.text);
  const hasKeyword = intent.keywords.some((keyword) => findPhrase(words, language.words(keyword)) >= 0);
  if (hasKeyword || met.length > rest.length || request.followsOn || CHECK_THEMSELVES.includes(intent.skill))
    return true;
  if (intent.agent !== "catalog") return hasCue(job, `${intent.kin}Asked`);
  const hasWish = request.goods.things.some(({ wanted }) => wanted.length > 0);
  return hasWish || hasCue(job, "goodsAsked", "price", "stock") || subjectsAsked(job).length > 0;
}

/** One word that is an everyday one but for its diacritics is a slip: "chua" for "chưa". */
function isSlip([only, other]: Point[], { shop }: Job): boolean {
  return (
    !other && (only?.words ?? []).every((word) => shop.catalog.lexicon.isCommon(changedWord(word, { careful: false })))
  );
}

/** Words that run up to a name with no brand or model in it, and so may be the rest of it: "máy dọn phân [tự động]". */
function besideName(job: Job, rest: Point[]): Point[] {
  const { language } = job.shop.catalog;
  const words = language.words(job.request.reading.text);
  const run = firstRun(rest);
  const end = run.at(-1)?.to ?? -1;
  const isRunInto = (name: Word[]): boolean =>
    name.every(({ key }) => isSyllable(key)) && findPhrase(words, name) === end;
  const isNamed =
    job.intent.agent === "catalog" &&
    namesIn(job)
      .map((name) => language.words(name))
      .some(isRunInto);
  return isNamed && run.length > 1 && !words[end]?.afterBreak ? run : [];
}

/** The words that may be a question of their own: those that the reader found strange, unless the answer speaks of them. */
function doubtedIn(job: Job, { shown }: Answer, { met, rest }: QuestionCoverage): string {
  const { unexplained = "", reading } = job.request;
  const { language } = job.shop.catalog;
  const isStory = job.intent.skill === "tell_attribute" && !pastStory(reading.text, language).includes(unexplained);
  const words = isStory ? [] : language.words(unexplained);
  const isDoubted = (point: Point): boolean => point.words.some((word) => findPhrase(words, [word]) >= 0);
  if (rest.some(isDoubted) && rest.filter(isDoubted).length >= met.filter(isDoubted).length) return unexplained;
  return shown?.inView ? textOfPoints(reading.text, besideName(job, rest)) : "";
}

/** One syllable is too little to look up: it is as likely a counter or a slip, and some page has it by chance. */
const namesSubject = (points: Point[]): boolean =>
  points.flatMap(({ words }) => words).length > 1 ||
  points.some(({ words }) => words.some(({ key }) => key.length > 2 && !isSyllable(key)));

/** A sure passage that speaks of most of these points. */
function passageOn(job: Job, points: Point[]): Answer | undefined {
  // A question on goods that is asked again still has the words for the goods before.
  if (job.request.followsOn && job.intent.agent === "catalog") return undefined;
  // Whoever names a budget is after goods, though a page on renting them may have the same words.
  if (job.intent.agent === "catalog" && job.request.goods.things.some(({ budget }) => budget)) return undefined;
  const passage = namesSubject(points) ? fromPages(job, []) : undefined;
  const touches = touchesIn(passage?.text ?? "", points, job.shop.catalog.language);
  return shareOf(touches, points) >= 0.5 ? passage : undefined;
}

/** The answer, with what the product's data or the pages say of these points. That stands alone if nothing else was asked for. */
function completed(job: Job, answer: Answer, points: Point[], isAsked: boolean): Answer | undefined {
  // An answer on an attribute, or a list, has already looked for them in the goods' data.
  const isLookedUp = job.intent.skill === "tell_attribute" || !answer.shown?.inView;
  const stated =
    job.intent.agent === "catalog" && isLookedUp
      ? undefined
      : (statedOn(job, points) ?? statedOn(job, firstRun(points)));
  if (stated && answer.text?.includes(stated.facts)) return answer;
  // Everyday words beside a question on goods are no reason to search the pages.
  const forPages = job.intent.agent === "catalog" ? weightyPoints(points) : points;
  const found = stated ?? (beyondFacts(job) ? fromPages(job, []) : passageOn(job, forPages));
  if (!found || !isAsked) return found;
  const texts = stated
    ? [answer.text, job.voice.say("attribute.also", { facts: stated.facts })]
    : [found.text, answer.text];
  return { ...answer, ...answered(...texts), question: undefined };
}

/** Other goods whose price is asked for, though the reader found no name: "báo em giá remote nhé". */
function pricedGoods({ request, shop }: Job, rest: Point[]): string {
  const { language } = shop.catalog;
  const isPriced = ({ words, alike, neighbours: [before] }: Point): boolean =>
    before !== undefined &&
    language.is([before], "price") &&
    !language.is(words, "quality") &&
    alike.length + language.marks(words, "goods").length > 0;
  return textOfPoints(request.reading.text, rest.filter(isPriced).slice(0, 1));
}

/** Light points count only where two stand together. */
const pairedAmong = (points: Point[]): Point[] =>
  points.filter((point) => points.some(({ from, to }) => from === point.to || to === point.from));

/** In place of an answer that nothing in the message asked for. */
function notUnderstood(job: Job, { shown }: Answer, rest: Point[]): Answer {
  const { voice, request } = job;
  const name = shown?.inView?.product;
  if (name && !isQuestion(request.reading))
    return {
      ...ask(job, "choice", "product.whatOf", { name }),
      offers: ["product_price", "talk_to_human"],
      shown,
      isPartial: true,
    };
  const attribute = shorten(textOfPoints(request.reading.text, rest), LONGEST_QUOTED);
  const text = name ? voice.say("attribute.unknown", { name, attribute }) : voice.say("pages.nothing");
  return { ...declined(job, text), shown: name ? shown : undefined, isPartial: true };
}

/**
 * The last check of an answer from the shop's plain facts. Words that neither the reading nor the answer explains may be
 * the real question, so the product's data and the pages are asked. Failing that, an answer that was not asked for is
 * withdrawn, and one that was names the words that it leaves unanswered.
 */
export function accountable(skill: Skill): Skill {
  return async (job) => {
    const isOfOffer =
      OF_OFFER.includes(job.intent.skill) || (job.intent.skill === "search_goods" && !hasCue(job, "which"));
    const ofView = (isOfOffer || job.intent.skill === "tell_attribute") && featureOfView(job);
    const answer = ofView || (isOfOffer && attributeInstead(job)) || (await skill(job));
    // Few listed words are English, so most English words are strange and show nothing.
    if (job.memory.language !== "vi" || answer.outcome === "handoff" || job.request.isUpheld) return answer;
    const account = accountOf(job, answer);
    const { rest, light } = account;
    // No page knows which goods "này" are.
    if (answer.question?.awaits === "product" && hasMark(job.request.reading, "thisOne")) return answer;
    if (answer.outcome !== "answered") return passageOn(job, rest) ?? answer;
    const wanted = pricedGoods(job, rest);
    if (wanted) return declined(job, job.voice.say("product.notFound", { wanted }));
    const isAsked = isAskedFor(job, account);
    const whole = completed(job, answer, rest.length > 0 ? rest : pairedAmong(light), isAsked);
    if (whole) return whole;
    const asked = OF_OFFER.includes(job.intent.skill) && answer.shown?.inView ? pointsAsked(job, account) : [];
    if (asked.length > 0) return notUnderstood(job, answer, asked);
    if (!isAsked && !isSlip(rest, job)) return notUnderstood(job, answer, rest);
    // An answer to a reading that is half a guess has more to account for.
    const unmet =
      job.request.isHazy && firstRun(rest).flatMap(({ words }) => words).length > 1
        ? textOfPoints(job.request.reading.text, firstRun(rest))
        : "";
    const words = doubtedIn(job, answer, account) || beyondFacts(job) || usedGoods(job, answer) || unmet;
    // The reader was unsure of this request, so the answer must explain all of it.
    if (job.request.guesses && rest.length > 0) return askWhatIsMeant(job);
    if (!words) return answer;
    const text = lines(answer.text, job.voice.say("pages.nothingOn", { words }));
    return { ...answer, ...declined(job, text), isPartial: true };
  };
}

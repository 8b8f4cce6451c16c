import type { Answer } from "../domain/request.js";
import { shorten } from "../language/format.js";
import { isQuestion } from "../language/questions.js";
import { markBefore, marksOf, typedText } from "../language/spans.js";
import { CUES } from "../shop/pages/cues.js";
import { cuesIn } from "../shop/pages/terms.js";
import { findPhrase } from "../shop/search/goods-language.js";
import { shareOf, touchesIn } from "../shop/search/mentions.js";
import { type Point, textOfPoints } from "../shop/search/points.js";
import { answered, ask, declined, lines } from "./answers.js";
import { hasCue, subjectsAsked } from "./catalog/question.js";
import { statedOn } from "./catalog/tell-attribute.js";
import { fromPages } from "./pages.js";
import type { Job, Skill } from "./skill.js";
import { type Account, accountOf } from "./unaccounted.js";

const LONGEST_QUOTED = 50;
/** These skills have already looked for the question's words in the goods' data. */
const CHECK_THEMSELVES = ["tell_attribute", "search_goods"];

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

/** Whether the customer's own words ask for this kind of answer, and it is not only the classifier's guess. */
function isAskedFor(job: Job, { met }: Account): boolean {
  const { intent, request, shop } = job;
  const { language } = shop.catalog;
  const words = language.words(request.reading.text);
  const hasKeyword = intent.keywords.some((keyword) => findPhrase(words, language.words(keyword)) >= 0);
  if (hasKeyword || met.length > 0 || request.followsOn || CHECK_THEMSELVES.includes(intent.skill)) return true;
  if (intent.agent !== "catalog") return hasCue(job, `${intent.kin}Asked`);
  const hasWish = request.goods.things.some(({ wanted }) => wanted.length > 0);
  return hasWish || hasCue(job, "goodsAsked", "price", "stock") || subjectsAsked(job).length > 0;
}

/** One word that is an everyday one but for its diacritics is a slip: "chua" for "chưa". */
function isSlip([only, other]: Point[], { shop }: Job): boolean {
  return !other && (only?.words ?? []).every((word) => shop.catalog.lexicon.isCommon({ ...word, careful: false }));
}

/** The words that the reader found strange, unless the answer speaks of them after all. */
function doubtedIn({ request, shop }: Job, { met, rest }: Account): string | undefined {
  const words = shop.catalog.language.words(request.unexplained ?? "");
  const isDoubted = (point: Point): boolean => point.words.some((word) => findPhrase(words, [word]) >= 0);
  return rest.some(isDoubted) && !met.some(isDoubted) ? request.unexplained : undefined;
}

/** A sure passage that speaks of most of these points. */
function passageOn(job: Job, points: Point[]): Answer | undefined {
  const passage = fromPages(job, []);
  const touches = touchesIn(passage?.text ?? "", points, job.shop.catalog.language);
  return shareOf(touches, points) >= 0.5 ? passage : undefined;
}

/** Without diacritics, or among everyday words, a subject shows only as two words that a sure passage has together: "chay thu". */
function passageOnPair(job: Job, points: Point[]): Answer | undefined {
  const pairs = points.flatMap((point, at) =>
    points[at + 1]?.from === point.to ? [[point, points[at + 1] as Point]] : [],
  );
  const passage = pairs.length > 0 ? fromPages(job, []) : undefined;
  const isIn = (pair: Point[]): boolean =>
    touchesIn(passage?.text ?? "", pair, job.shop.catalog.language).filter(({ isTelling }) => isTelling).length === 2;
  return pairs.some(isIn) ? passage : undefined;
}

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
    const answer = await skill(job);
    // Few listed words are English, so most English words are strange and show nothing.
    if (job.memory.language !== "vi" || answer.outcome === "handoff" || job.request.isUpheld) return answer;
    const account = accountOf(job, answer);
    const { rest } = account;
    const beyond = beyondFacts(job);
    if (rest.length === 0 && !beyond)
      return (job.intent.agent !== "catalog" && passageOnPair(job, account.light)) || answer;
    if (answer.outcome !== "answered") return passageOn(job, rest) ?? answer;

    const isAsked = isAskedFor(job, account);
    const stated = CHECK_THEMSELVES.includes(job.intent.skill) ? undefined : statedOn(job, rest);
    const found = stated ?? (beyond ? fromPages(job, []) : passageOn(job, rest));
    if (found && !isAsked) return found;
    if (found) {
      const texts = stated
        ? [answer.text, job.voice.say("attribute.also", { facts: stated.facts })]
        : [found.text, answer.text];
      return { ...answer, ...answered(...texts), question: undefined };
    }
    if (!isAsked && !isSlip(rest, job)) return notUnderstood(job, answer, rest);
    const words = doubtedIn(job, account) ?? beyond;
    if (!words) return answer;
    const text = lines(answer.text, job.voice.say("pages.nothingOn", { words }));
    return { ...answer, ...declined(job, text), isPartial: true };
  };
}

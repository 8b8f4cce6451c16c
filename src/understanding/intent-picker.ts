import type { Intent, Intents } from "../dialogs/intents.js";
import { sum } from "../domain/lists.js";
import { SITUATIONS, type Situation } from "../domain/situation.js";
import { isOnlySupposed, isQuestion } from "../language/questions.js";
import { entitiesOf, hasEntity, hasMark, overlap } from "../language/spans.js";
import { featuresOf } from "./classifier/features.js";
import { softmax } from "./classifier/model.js";
import { type Certainty, certaintyOf, type RankedIntent, rank, winnerOf } from "./doubt.js";
import type { Keywords } from "./keywords.js";
import type { TaggedReading, TagSpan } from "./tagger/tagger.js";
import type { TaggingContext } from "./tagger/word-features.js";
import type { Models } from "./trained-models.js";

/** What one clause most likely means. */
export interface PickedIntent {
  intent: Intent;
  /** The chance that it is this intent, or one of its kin. */
  chance: number;
  /** The chance of this very intent. */
  ownChance: number;
  certainty: Certainty;
  /** Another intent of its kin may as well be meant. */
  isHazy?: boolean;
  /** The likeliest intents, best first. */
  rivals: RankedIntent[];
  /** The intents that it has a keyword of. */
  keywords: Intent[];
}

const MOST_RIVALS = 6;
/** A question this short that names goods is about nothing else. */
const BARE_QUESTION = 6;

const chanceOf = (ranked: RankedIntent[], test: (intent: Intent) => boolean): number =>
  sum(ranked.filter(({ intent }) => test(intent)).map(({ chance }) => chance));

/**
 * Of two close readings that are twins, the one that serves both: a request, whose first reply gives its rule, or, after
 * talk of an order, the question that then becomes one on that order.
 */
function twinAmong(pair: RankedIntent[], situation: Situation): Intent | undefined {
  const isRival = (name?: string): boolean => pair.some(({ intent }) => intent.name === name);
  return pair.find(
    ({ intent }) => !intent.urgent && (isRival(intent.general) || (situation === "order" && isRival(intent.withOrder))),
  )?.intent;
}

/** A part of a message that holds one command, and what it most likely means. */
export interface Clause extends PickedIntent {
  reading: TaggedReading;
  /** Words that neither a tag nor the intent explains. */
  unexplained?: string;
}

/** Picks a clause's intent: by the classifier, by keywords where it cannot know, and then by the intent's twins. */
export class IntentPicker {
  constructor(
    private readonly intents: Intents,
    private readonly keywords: Keywords,
    private readonly models: Models,
  ) {}

  /** `previous` is the intent of the clause before it. */
  pick(clause: TaggedReading, setting: TaggingContext, previous?: string): PickedIntent {
    const keywords = this.keywords.find(clause);
    const ranked = this.#rank(clause, setting, keywords, previous);
    const learnt = winnerOf(ranked, keywords) ?? { intent: this.intents.get("vague"), chance: 0 };
    const isUnclear = certaintyOf(learnt, clause, this.models.thresholds, setting.situation) === "unclear";
    const winner =
      this.#byKeyword(learnt, keywords) ??
      this.#lettingGo(learnt, ranked, keywords) ??
      (isUnclear ? this.#nextBest(clause, setting, ranked, keywords) : undefined) ??
      learnt;
    const certainty = certaintyOf(winner, clause, this.models.thresholds, setting.situation);
    const ownChance = chanceOf(ranked, (intent) => intent === winner.intent);
    // Naming the wrong trouble is worse than naming none, so without its keyword that takes more.
    const isNamed = winner.intent.command !== "start" || keywords.includes(winner.intent);
    const { answer, act } = this.models.thresholds;
    return {
      intent: this.intents.get(this.#twinOf(winner.intent, clause, certainty, setting) ?? winner.intent.name),
      chance: winner.chance,
      ownChance,
      certainty,
      isHazy: ownChance < (isNamed ? answer : act),
      rivals: ranked.slice(0, MOST_RIVALS),
      keywords,
    };
  }

  #rank(clause: TaggedReading, { situation }: TaggingContext, keywords: Intent[], previous?: string): RankedIntent[] {
    const { classifier } = this.models;
    const { labels } = classifier.data;
    // "chưa cần gặp nhân viên" is about whatever else it says.
    const unwanted = keywords.filter(
      (intent) => intent.command === "staff" && !intent.urgent && this.keywords.negates(clause, intent),
    );
    const scores = classifier.scores(featuresOf(clause, { situation, keywords, previous }));
    for (const { name } of unwanted) scores[labels.indexOf(name)] = -Infinity;
    const hasCode = hasEntity(clause, "orderCode");
    return rank(labels, softmax(scores), this.intents).map(({ intent, chance }) => {
      // "tổng bao nhiêu", before any talk of goods, can only be of an earlier order.
      const isOfNoCart = situation === "start" && intent.command === "review" && clause.tags.length === 0;
      const twin = hasCode || isOfNoCart ? intent.withOrder : SITUATIONS[situation] === "buying" && intent.withCart;
      return { intent: twin ? this.intents.get(twin) : intent, chance };
    });
  }

  /** A keyword decides for an intent that has no examples, and for danger unless the classifier is sure that it is none. */
  #byKeyword(learnt: RankedIntent, keywords: Intent[]): RankedIntent | undefined {
    const { classifier, thresholds } = this.models;
    const mayBeDanger = ({ kin }: Intent): boolean =>
      learnt.chance < thresholds.act || (learnt.intent.command === "start" && learnt.intent.kin !== kin);
    const intent = keywords.find(
      (each) => !classifier.data.labels.includes(each.name) || (each.urgent && mayBeDanger(each)),
    );
    return intent && { intent, chance: 1 };
  }

  /** "không mua nữa", in so many words, opens no request on an order unless the classifier is sure that it does. */
  #lettingGo(learnt: RankedIntent, [, rival]: RankedIntent[], keywords: Intent[]): RankedIntent | undefined {
    const { act, answer } = this.models.thresholds;
    const isGuess = learnt.intent.command === "start" && learnt.chance < act && !keywords.includes(learnt.intent);
    return isGuess && rival?.intent.command === "drop" && keywords.includes(rival.intent)
      ? { intent: rival.intent, chance: answer }
      : undefined;
  }

  /** What serves better than asking what was meant. */
  #nextBest(
    clause: TaggedReading,
    { situation }: TaggingContext,
    ranked: RankedIntent[],
    keywords: Intent[],
  ): RankedIntent | undefined {
    const chance = this.models.thresholds.answer;
    // Someone who asks for a person, for the weather, for named goods or about a rule or the shop, in so many words.
    const namesGoods = clause.tags.some(({ tag }) => tag === "g") || hasMark(clause, "goods");
    const givesRecipient = hasEntity(clause, "phone") && clause.tags.some(({ tag }) => tag === "addr");
    if (givesRecipient && ranked[0]?.intent.command === "give") return { intent: ranked[0].intent, chance };
    const isPlain = ({ command, kin }: Intent): boolean =>
      ["staff", "chat"].includes(command) ||
      (namesGoods && kin === "goods") ||
      (["policy", "shop"].includes(kin) && isQuestion(clause));
    const named = ranked.slice(0, MOST_RIVALS / 2).find(({ intent }) => keywords.includes(intent) && isPlain(intent));
    if (named) return { intent: named.intent, chance };
    const twin = twinAmong(ranked.slice(0, 2), situation);
    if (twin && sum(ranked.slice(0, 2).map((each) => each.chance)) >= chance) return { intent: twin, chance };
    // Torn between asking about goods and buying them, the bot can tell of them and ask, which serves both.
    const isTorn = chanceOf(ranked, ({ kin, command }) => kin === "goods" || command === "add") >= chance;
    const hasGoods =
      clause.tags.length > 0 || situation === "product" || situation === "list" || hasMark(clause, "thisOne");
    const onlyNamesGoods =
      namesGoods && clause.words.length <= BARE_QUESTION && keywords.length === 0 && isQuestion(clause);
    // "Cà Mau thì nhiêu" asks the last question again, whichever that was.
    const asksOfPlace = ranked.slice(0, 2).find(({ intent }) => intent.follows.includes("place"))?.intent;
    const namesPlace = asksOfPlace && clause.tags.some(({ tag }) => tag === "place");
    if (asksOfPlace && (namesPlace || hasEntity(clause, "place")) && keywords.includes(asksOfPlace))
      return { intent: asksOfPlace, chance };
    if (namesPlace) return { intent: this.intents.get("mention"), chance };
    // A question on a product of the shop's is looked up in its data, which declines what it cannot answer.
    const details = ranked.slice(0, MOST_RIVALS / 2).find(({ intent }) => intent.skill === "tell_attribute")?.intent;
    const namesProduct = entitiesOf(clause, "goods").some((name) => clause.tags.some((tag) => overlap(tag, name)));
    if (details && namesProduct && isQuestion(clause) && !onlyNamesGoods && SITUATIONS[situation] !== "afterSale")
      return { intent: details, chance };
    const isOfGoods = SITUATIONS[situation] !== "buying" && ((isTorn && hasGoods) || onlyNamesGoods);
    return isOfGoods ? { intent: this.intents.get("mention"), chance } : undefined;
  }

  /** The twin of an intent whose words are there, and that is not what is wanted, or not surely. */
  #twinOf(
    intent: Intent,
    clause: TaggedReading,
    certainty: Certainty,
    { goods, situation }: TaggingContext,
  ): string | undefined {
    const isInCatalog = ({ tag, from, to }: TagSpan): boolean =>
      tag === "g" && to - from > 1 && goods.classesOf(clause.words.slice(from, to)).every(({ inName }) => inName);
    if (intent.negated && this.keywords.negates(clause, intent)) return intent.negated;
    if (intent.general && isOnlySupposed(clause, this.keywords.firstOf(clause, intent))) return intent.general;
    if (intent.withGoods && clause.tags.some(isInCatalog)) return intent.withGoods;
    // "màu hồng nhé, cảm ơn shop" chooses.
    const chooses = situation === "product" && clause.tags.some(({ tag }) => tag === "o");
    if (chooses && intent.kin === "pleasantry" && certainty === "likely") return "mention";
    // Nothing is put up for a yes that was only asked about.
    const onlyAsks = hasEntity(clause, "orderCode") && isQuestion(clause) && !hasMark(clause, "wish");
    return (onlyAsks && intent.ifAsked) || (certainty === "sure" ? undefined : intent.safer);
  }
}

import type { Intent, Intents } from "../dialogs/intents.js";
import { sum } from "../domain/lists.js";
import type { Reading } from "../domain/reading.js";
import type { Lexicon } from "../language/lexicon.js";
import { hasEntity, hasMark } from "../language/spans.js";
import { featuresOf } from "./classifier/features.js";
import { type Classifier, softmax } from "./classifier/model.js";
import { evidenceIn } from "./evidence.js";
import { isQuestion } from "./heard.js";
import { type KeywordHit, Keywords } from "./keywords.js";

/** What a text most likely asks for, taken as one request. */
export interface Verdict {
  intent: Intent;
  /** The chance that its specialist is the right one, */
  confidence: number;
  /** and that it, or one that is answered the same way, is the very intent. */
  chance: number;
  /** The likeliest intents, best first. */
  likely: Intent[];
  hits: KeywordHit[];
  /** A keyword of the intent, or of one like it, is in the text. */
  byKeyword: boolean;
}

interface Ranked {
  intent: Intent;
  chance: number;
}

const MOST_LIKELY = 6;
/** An intent that starts an action or calls staff needs this chance, or a keyword, to be taken over its `safer` twin. */
const BOLD = 0.8;
/** A question is answered in general if that reading has at least this share of the particular one's chance. */
const GENERAL_SHARE = 0.25;

/** Whether two intents are answered the same way. */
export function isAlike(a: Intent, b: Intent): boolean {
  return a === b || (a.skill === b.skill && a.skill !== "pages" && a.skill !== "say");
}

/** Weighs the classifier, keywords and other evidence together. */
export class Judge {
  readonly #keywords: Keywords;
  readonly #candidates: Intent[];
  readonly #columns: number[];

  constructor(
    private readonly intents: Intents,
    lexicon: Lexicon,
    readonly classifier: Classifier,
  ) {
    this.#candidates = intents.all.filter(({ internal }) => !internal);
    this.#keywords = new Keywords(this.#candidates, lexicon);
    this.#columns = this.#candidates.map(({ name }) => classifier.data.labels.indexOf(name));
  }

  /** `lastAgent` is the specialist that the conversation was last with. */
  judge(reading: Reading, lastAgent?: string): Verdict {
    const hits = this.#keywords.find(reading);
    const chances = softmax(this.#scores(reading, hits, lastAgent));
    const ranked = this.#candidates
      .map((intent, at) => ({ intent, chance: chances[at] as number }))
      .filter(({ chance }) => chance > 1e-3)
      .sort((a, b) => b.chance - a.chance);
    const chanceOf = (test: (intent: Intent) => boolean): number =>
      sum(ranked.filter(({ intent }) => test(intent)).map(({ chance }) => chance));

    // The specialist is chosen first, since several of its intents may share the evidence.
    const ofAgents = ranked.map(({ intent: { agent } }) => chanceOf((other) => other.agent === agent));
    const confidence = Math.max(...ofAgents);
    const best = (ranked[ofAgents.indexOf(confidence)] as Ranked).intent;
    const chance = chanceOf((intent) => isAlike(intent, best));
    const hasKeyword = (intent: Intent): boolean => hits.some((hit) => !hit.negated && isAlike(hit.intent, intent));
    const asksAfter =
      isQuestion(reading) && hasKeyword(this.intents.get(best.safer ?? "")) && !hasMark(reading, "wish");
    const isTooBold = (chance < BOLD && !hasKeyword(best) && (best.negated || !hasMark(reading, "edits"))) || asksAfter;
    const soundsGeneral = hasMark(reading, "asksInGeneral") && !hasMark(reading, "wish", "past");
    const isOpenQuestion =
      isQuestion(reading) && (soundsGeneral || chanceOf(({ name }) => name === best.general) > GENERAL_SHARE * chance);
    const intent = this.intents.get((isTooBold && best.safer) || twinOf(best, reading, isOpenQuestion) || best.name);
    const likely = ranked.slice(0, MOST_LIKELY).map(({ intent }) => intent);
    return { intent, confidence, chance, likely, hits, byKeyword: hasKeyword(best) || hasKeyword(intent) };
  }

  #scores(reading: Reading, hits: KeywordHit[], lastAgent?: string): Float64Array {
    const learnt = this.classifier.scores(featuresOf(reading));
    const evidence = evidenceIn(reading, hits, lastAgent);
    const isAffirmed = (intent: Intent): boolean => hits.some((hit) => hit.intent === intent && !hit.negated);
    const scores = Float64Array.from(this.#candidates, (intent, at) => {
      // An intent with keywords and no examples is unknown to the classifier, so a keyword puts it in the lead.
      const base = learnt[this.#columns[at] as number] ?? (isAffirmed(intent) ? Math.max(...learnt) + 2 : -Infinity);
      return base + evidence(intent);
    });
    for (const { intent } of hits.filter((hit) => !isAffirmed(hit.intent))) {
      const at = this.#candidates.indexOf(intent);
      const opposite = this.#candidates.indexOf(this.intents.get(intent.negated ?? ""));
      scores[opposite] = Math.max(scores[opposite] as number, scores[at] as number);
      scores[at] = -Infinity;
    }
    return scores;
  }
}

/** An order code makes a general question one about that order, and "nếu…" does the reverse. */
function twinOf(intent: Intent, reading: Reading, isOpenQuestion = false): string | undefined {
  const supposes = hasMark(reading, "hypothetical");
  if (intent.withAddress && hasEntity(reading, "address")) return intent.withAddress;
  if (hasEntity(reading, "orderCode")) return supposes ? undefined : intent.withOrder;
  return (supposes || isOpenQuestion) && !hasEntity(reading, "phone") ? intent.general : undefined;
}

import type { Intent, Intents } from "../dialogs/intents.js";
import { sum } from "../domain/lists.js";
import type { Reading } from "../domain/reading.js";
import type { Lexicon } from "../language/lexicon.js";
import { hasEntity, hasMark, lengthOf } from "../language/spans.js";
import { featuresOf } from "./classifier/features.js";
import { type Classifier, softmax } from "./classifier/model.js";
import { type KeywordHit, Keywords } from "./keywords.js";

/** What a text most likely asks for, taken as one request and with no regard to the conversation. */
export interface Verdict {
  intent: Intent;
  /** The chance that its specialist is the right one, */
  confidence: number;
  /** and that it is the very intent. */
  chance: number;
  /** The likeliest intents, best first. */
  likely: Intent[];
  hits: KeywordHit[];
  /** A keyword of the intent, or of another with its skill, is in the text. */
  byKeyword: boolean;
}

/** What a keyword adds to its intent's score: about five times the odds for a phrase, less for one word. */
const KEYWORD_WEIGHT = { word: 0.8, phrase: 1.6 };
const MOST_LIKELY = 6;

/** Weighs keywords and the classifier together. */
export class Judge {
  readonly #keywords: Keywords;
  readonly #candidates: Intent[];
  readonly #columns: number[];

  constructor(
    readonly intents: Intents,
    lexicon: Lexicon,
    private readonly classifier: Classifier,
  ) {
    this.#candidates = intents.all.filter(({ internal }) => !internal);
    this.#keywords = new Keywords(this.#candidates, lexicon);
    this.#columns = this.#candidates.map(({ name }) => classifier.data.labels.indexOf(name));
  }

  judge(reading: Reading): Verdict {
    const hits = this.#keywords.find(reading);
    const chances = softmax(this.#scores(reading, hits));
    const byAgent = new Map<string | undefined, number>();
    const ranked = this.#candidates.map((intent, at) => ({ intent, chance: chances[at] as number }));
    for (const { intent, chance } of ranked) byAgent.set(intent.agent, (byAgent.get(intent.agent) ?? 0) + chance);
    const confidence = Math.max(...byAgent.values());
    const top = ranked.filter(({ chance }) => chance > 1e-3).sort((a, b) => b.chance - a.chance);
    const best =
      top.find(({ intent }) => byAgent.get(intent.agent) === confidence)?.intent ?? this.intents.get("out_of_scope");
    const isAlike = ({ name, skill }: Intent): boolean =>
      name === best.name || (skill === best.skill && skill !== "pages" && skill !== "say");
    return {
      intent: this.refine(best, reading),
      confidence,
      chance: sum(top.filter(({ intent }) => isAlike(intent)).map(({ chance }) => chance)),
      likely: top.slice(0, MOST_LIKELY).map(({ intent }) => intent),
      hits,
      byKeyword: hits.some((hit) => !hit.negated && isAlike(hit.intent)),
    };
  }

  /** An order code makes a general question one about that order, and "nếu…" does the reverse. */
  refine(intent: Intent, reading: Reading): Intent {
    const supposes = hasMark(reading, "hypothetical");
    const twin = hasEntity(reading, "orderCode") ? !supposes && intent.withOrder : supposes && intent.general;
    return twin ? this.intents.get(twin) : intent;
  }

  #scores(reading: Reading, hits: KeywordHit[]): Float64Array {
    const learnt = this.classifier.scores(featuresOf(reading));
    const top = Math.max(...learnt);
    const scores = Float64Array.from(this.#columns, (column) => learnt[column] ?? -Infinity);
    const boosts = new Map<Intent, number>();
    for (const hit of hits.filter(({ negated }) => !negated)) {
      boosts.set(
        hit.intent,
        Math.max(boosts.get(hit.intent) ?? 0, lengthOf(hit) > 1 ? KEYWORD_WEIGHT.phrase : KEYWORD_WEIGHT.word),
      );
    }
    for (const [intent, boost] of boosts) {
      const at = this.#candidates.indexOf(intent);
      // An intent with keywords and no examples is unknown to the classifier, so its keyword puts it in the lead.
      scores[at] = (this.#columns[at] === -1 ? top + KEYWORD_WEIGHT.phrase : (scores[at] as number)) + boost;
    }
    for (const { intent } of hits.filter((hit) => hit.negated && !boosts.has(hit.intent))) {
      const [at, opposite] = [
        this.#candidates.indexOf(intent),
        this.#candidates.indexOf(this.intents.get(intent.negated ?? "")),
      ];
      scores[opposite] = Math.max(scores[opposite] as number, scores[at] as number);
      scores[at] = -Infinity;
    }
    return scores;
  }
}

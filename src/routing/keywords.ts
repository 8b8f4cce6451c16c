import type { Intent } from "../dialogs/intents.js";
import type { Reading, Span } from "../domain/reading.js";
import type { Lexicon } from "../language/lexicon.js";
import { PhraseSet } from "../language/phrases.js";
import { entitiesOf, indexesOf, isMarked, lengthOf, marksOf, outermost, within } from "../language/spans.js";

export interface KeywordHit extends Span {
  intent: Intent;
  /** "không muốn hủy" */
  negated: boolean;
}

/** How many words may stand between "đừng" and what it forbids: "đừng có vội hủy". */
const NEGATION_REACH = 4;

function isNegated(reading: Reading, hit: Span, negators: Span[]): boolean {
  const negates = ({ from, to }: Span): boolean => {
    const between = indexesOf({ from: to, to: hit.from });
    const isUnbroken = !reading.words.slice(to, hit.from + 1).some(({ afterBreak }) => afterBreak);
    // "không" also ends a question ("được không hủy giúp em"), and "sao không hủy" asks for it.
    const isQuestion = isMarked(reading, from - 1, "able", "whyNot") && !reading.words[from]?.afterBreak;
    return isUnbroken && !isQuestion && between.every((at) => isMarked(reading, at, "negationBridge"));
  };
  const cannot = (): boolean => [hit.to, hit.to + 1].some((at) => isMarked(reading, at, "able"));
  return (
    negators.some((mark) => mark.to <= hit.from && hit.from - mark.to <= NEGATION_REACH && negates(mark)) && !cannot()
  );
}

/** The intents' keywords, as whole words. A longer keyword hides those inside it, and a product's name hides all. */
export class Keywords {
  readonly #phrases = new PhraseSet<Intent>();

  constructor(intents: Intent[], lexicon: Lexicon) {
    for (const intent of intents)
      for (const keyword of intent.keywords) this.#phrases.add(lexicon.words(keyword), intent);
  }

  find(reading: Reading): KeywordHit[] {
    const names = [
      ...entitiesOf(reading, "goods"),
      ...entitiesOf(reading, "address"),
      ...entitiesOf(reading, "name"),
      ...marksOf(reading, "notKeyword"),
    ];
    const hits = outermost(this.#phrases.find(reading.words)).filter(
      (hit) => !names.some((name) => lengthOf(name) > lengthOf(hit) && within(hit, name)),
    );
    const negators = marksOf(reading, "negator");
    const mentioned = new Set(hits.map(({ meaning }) => meaning.name));
    // Where one mention is negated and another is not, doing nothing is the safe reading.
    const refused = new Set(hits.filter((hit) => isNegated(reading, hit, negators)).map(({ meaning }) => meaning));
    return hits.map(({ from, to, meaning: intent }) => ({
      from,
      to,
      intent,
      // "ai bảo hủy thì kệ, mình vẫn lấy": a keyword of the opposite wish negates it too.
      negated: intent.negated !== undefined && (mentioned.has(intent.negated) || refused.has(intent)),
    }));
  }
}

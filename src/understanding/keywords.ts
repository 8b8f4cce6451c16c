import type { Intent } from "../dialogs/intents.js";
import { unique } from "../domain/lists.js";
import type { Span } from "../domain/reading.js";
import type { Tag } from "../domain/situation.js";
import type { Lexicon } from "../language/lexicon.js";
import { isNegated } from "../language/negation.js";
import { type PhraseMatch, PhraseSet } from "../language/phrases.js";
import { marksOf, outermost, overlap, within } from "../language/spans.js";
import type { TaggedReading } from "./tagger/tagger.js";

const NAMES: Tag[] = ["g", "name", "addr"];

/** The intents' keywords, as whole words. A longer keyword hides those inside it, and a name hides all. */
export class Keywords {
  readonly #phrases = new PhraseSet<Intent>();

  constructor(intents: Intent[], lexicon: Lexicon) {
    for (const intent of intents)
      for (const keyword of intent.keywords) this.#phrases.add(lexicon.words(keyword), intent);
  }

  /** The intents that a clause has a keyword of. */
  find(clause: TaggedReading): Intent[] {
    return unique(this.#hitsIn(clause).map(({ meaning }) => meaning));
  }

  /** Whether a clause names an intent only to say that it is not wanted. */
  negates(clause: TaggedReading, intent: Intent): boolean {
    const hits = this.#hitsIn(clause).filter(({ meaning }) => meaning === intent);
    return hits.length > 0 && hits.every((hit) => isNegated(clause, hit));
  }

  firstOf(clause: TaggedReading, intent: Intent): Span | undefined {
    return this.#hitsIn(clause).find(({ meaning }) => meaning === intent);
  }

  #hitsIn(clause: TaggedReading): (Span & { meaning: Intent })[] {
    const names = clause.tags.filter(({ tag }) => NAMES.includes(tag));
    // The "điện" of "giật điện thoại" is another word's.
    const isFalseAlarm = (hit: PhraseMatch<Intent>): boolean =>
      hit.meaning.urgent && marksOf(clause, "telephone").some((mark) => overlap(mark, hit) && mark.to > hit.to);
    return outermost(this.#phrases.find(clause.words)).filter(
      (hit) => !names.some((name) => within(hit, name)) && !isFalseAlarm(hit),
    );
  }
}

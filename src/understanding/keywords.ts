import type { Intent } from "../dialogs/intents.js";
import { unique } from "../domain/lists.js";
import type { Tag } from "../domain/situation.js";
import type { Lexicon } from "../language/lexicon.js";
import { PhraseSet } from "../language/phrases.js";
import { outermost, within } from "../language/spans.js";
import type { Tagged } from "./tagger/tagger.js";

const NAMES: Tag[] = ["g", "name", "addr"];

/** The intents' keywords, as whole words. A longer keyword hides those inside it, and a name hides all. */
export class Keywords {
  readonly #phrases = new PhraseSet<Intent>();

  constructor(intents: Intent[], lexicon: Lexicon) {
    for (const intent of intents)
      for (const keyword of intent.keywords) this.#phrases.add(lexicon.words(keyword), intent);
  }

  /** The intents that a clause has a keyword of. */
  find({ words, tags }: Tagged): Intent[] {
    const names = tags.filter(({ tag }) => NAMES.includes(tag));
    const hits = outermost(this.#phrases.find(words)).filter((hit) => !names.some((name) => within(hit, name)));
    return unique(hits.map(({ meaning }) => meaning));
  }
}

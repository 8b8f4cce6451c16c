import { shopsForGoods } from "../dialogs/intents.js";
import { sum } from "../domain/lists.js";
import { extended } from "../domain/objects.js";
import type { Span } from "../domain/reading.js";
import { SITUATIONS, type Situation } from "../domain/situation.js";
import type { Lexicon } from "../language/lexicon.js";
import { isQuestion } from "../language/questions.js";
import { typedText } from "../language/spans.js";
import { FAIR_GUESS } from "./doubt.js";
import { type FamiliarWords, hasStrangeWord, unexplainedIn } from "./familiar-words.js";
import type { Clause } from "./intent-picker.js";
import { withMendedTags } from "./mended-tags.js";
import { withMissedTags } from "./missed-tags.js";
import type { TaggedReading, TagSpan } from "./tagger/tagger.js";
import type { TaggingContext } from "./tagger/word-features.js";

const BARE_MENTION = 4;
/** A longer question has room for a story after its goods. */
const BARE_QUESTION = 8;
const FIXED_SKILLS = ["say", "tell_branch_stock"];
const UNASKED: Situation[] = ["start", "product", "answered"];

/** In "bán đồng hồ treo tường không", the strange words are the rest of the name. */
function nameBefore({ intent }: Clause, reading: TaggedReading, doubt?: Span): TagSpan | undefined {
  if (!doubt || !shopsForGoods(intent) || reading.words.length > BARE_QUESTION) return undefined;
  return reading.tags.find(({ tag, to }) => tag === "g" && to === doubt.from && !reading.words[to]?.afterBreak);
}

/** Whether a good share of the chance went to trouble with an earlier order. */
const mayBeTrouble = ({ rivals }: Clause): boolean =>
  sum(rivals.filter(({ intent }) => intent.fault).map(({ chance }) => chance)) >= FAIR_GUESS;

/** A clause with every word accounted for: by a tag, by its intent, or as unexplained, which may put it in doubt. */
export function accountedFor(
  clause: Clause,
  setting: TaggingContext,
  familiar: FamiliarWords,
  lexicon: Lexicon,
): Clause {
  const { intent, certainty } = clause;
  const reading = withMendedTags(withMissedTags(clause.reading, intent.command, setting, lexicon), intent.command);
  const doubt = unexplainedIn(reading, intent.name, familiar, lexicon);
  const name = nameBefore(clause, reading, doubt);
  if (name && doubt) {
    const tags = reading.tags.map((span) => (span === name ? { ...span, to: doubt.to } : span));
    return { ...clause, reading: { ...reading, tags } };
  }
  // A pleasantry that names goods or says something strange is likely more than one.
  const saysMore = intent.kin === "pleasantry" && (doubt || reading.tags.some(({ tag }) => tag === "g"));
  // Nor does "để em nghĩ" ask anything.
  const asksMore = intent.command === "hold" && isQuestion(reading) && reading.words.length > BARE_QUESTION;
  // Before any talk there is nothing to think over.
  const holdsNothing = intent.command === "hold" && setting.situation === "start";
  // So is a mere mention of goods with a word that mentions do not have, unless it answers the bot.
  const isMention = intent.command === "refer" && reading.tags.every(({ tag }) => tag === "g");
  const isUnasked = UNASKED.includes(setting.situation) && reading.words.length > BARE_MENTION;
  const isRemark = isMention && isUnasked && hasStrangeWord(reading, "mention", familiar, lexicon);
  // Nothing goes into a new cart on a guess that leaves words over, or that may be a complaint.
  const hasGoods = setting.situation !== "start" || reading.tags.some(({ tag }) => tag === "g");
  const opensCart = intent.command === "add" && SITUATIONS[setting.situation] !== "buying";
  const isRash = opensCart && (doubt || (hasGoods && mayBeTrouble(clause)));
  // A fixed line cannot answer words that its examples never had.
  const isBeyondLine = doubt && intent.command === "ask" && FIXED_SKILLS.includes(intent.skill);
  const isDoubted =
    ((saysMore || holdsNothing || isRash || isBeyondLine) && certainty === "likely") || isRemark || asksMore;
  return extended(clause, {
    reading,
    unexplained: doubt && typedText(reading, doubt),
    certainty: isDoubted ? "unclear" : certainty,
  });
}

// When a model is asked. A right answer comes first, so a call is saved only where code's answer is as good.
import type { Turn } from "../../agents/skill.js";
import type { Intent } from "../../dialogs/intents.js";
import type { AnsweredRequest } from "../../dialogue/settle.js";
import { situationOf } from "../../dialogue/situation.js";
import type { Tag } from "../../domain/situation.js";
import { isQuestion } from "../../language/questions.js";
import { hasEntity, hasMark, holds, isMarked, typedText } from "../../language/spans.js";
import { FAIR_GUESS } from "../../understanding/doubt.js";
import type { Clause } from "../../understanding/intent-picker.js";
import type { TentativeReply } from "./exchange.js";
import { repeatsReply } from "./never-stuck.js";

/** Below this chance of the very intent, its kin were close rivals. */
const CLEAR_CHANCE = 0.8;
/** Words of these classes ask nothing by themselves. */
const TALK = ["common", "polite", "filler", "hello", "opener", "closer", "asking", "thisOne", "count", "yes"];
/** A reply that has understood words with these tags repeats them. */
const SAID_BACK: Tag[] = ["g", "o", "x", "a"];
const OF_GOODS: Tag[] = [...SAID_BACK, "n", "nth"];

/** Asked where to deliver, words that are not plainly about goods may be a name or an address that nothing has recognised. */
export function mayBePersonal({ memory, reading }: Turn, clauses: Clause[]): boolean {
  const hasName = reading.words.some(
    ({ afterBreak }, at) =>
      at > 0 && !afterBreak && /^\p{Lu}\p{Ll}/u.test(typedText(reading, { from: at, to: at + 1 })),
  );
  const isPlainQuestion = isQuestion(reading) && !hasName;
  const mayGive = ({ command, kin }: Intent): boolean => ["give", "note"].includes(command) || kin === "delivery";
  const isOfOtherThings = ({ intent, certainty, rivals, reading: { tags } }: Clause): boolean =>
    tags.every(({ tag }) => OF_GOODS.includes(tag)) &&
    !mayGive(intent) &&
    !rivals.some((rival) => rival.chance >= FAIR_GUESS && mayGive(rival.intent)) &&
    (certainty !== "unclear" || isPlainQuestion);
  const isAsked = ["contact", "newaddress"].includes(situationOf(memory));
  // These hold whatever the classifier makes of the message.
  const hasSigns =
    hasEntity(reading, "phone") ||
    hasMark(reading, "addressLead", "addressPart", "nameCue") ||
    (hasName && clauses.some(({ unexplained }) => unexplained));
  return isAsked && (hasSigns || !clauses.every(isOfOtherThings));
}

const isUnsure = ({ certainty, ownChance, intent, unexplained }: Clause): boolean =>
  certainty !== "sure" ||
  (ownChance < CLEAR_CHANCE && intent.kin !== "pleasantry") ||
  intent.name === "vague" ||
  unexplained !== undefined;

/** Code itself says that it has not answered, or not all. */
function isWanting({ request, answer }: AnsweredRequest): boolean {
  const isSnagged = request.notices?.length || request.purpose === "doubt" || request.purpose === "amend";
  return (
    answer.outcome === "declined" || answer.isPartial === true || request.intent === "unclear" || Boolean(isSnagged)
  );
}

/** Whether a word is neither talk, nor a keyword of its intent, nor a detail that code has read, nor said back in the reply. */
function passesOverWord({ reading, intent }: Clause, reply: string, { shop }: Turn): boolean {
  const met = new Set(shop.catalog.lexicon.words([reply, ...intent.keywords].join(", ")).map(({ key }) => key));
  const read = [
    ...reading.tags.filter(({ tag }) => !SAID_BACK.includes(tag)),
    ...reading.entities.filter(({ kind }) => kind !== "goods"),
  ];
  // Without its diacritics, a wanted "đỏ" looks like the everyday "đó".
  const isWanted = (at: number): boolean =>
    reading.tags.some((span) => span.tag === "o" && holds(span, at)) || isMarked(reading, at - 1, "colorCue");
  const isTalk = (at: number): boolean =>
    isMarked(reading, at, ...TALK) && !(isWanted(at) && isMarked(reading, at, "color"));
  return reading.words.some(({ key }, at) => !met.has(key) && !read.some((span) => holds(span, at)) && !isTalk(at));
}

/** `draft` is what code would reply, where that can be worked out with no harm done. */
export function isDoubtful(
  turn: Turn,
  clauses: Clause[],
  { done: draft = [], quoted }: Partial<TentativeReply> = {},
): boolean {
  const { memory } = turn;
  const reply = draft.map(({ answer }) => [answer.text, answer.question?.text].join(" ")).join(" ");
  return (
    memory.last.isModelsQuestion === true ||
    clauses.some(isUnsure) ||
    draft.some(isWanting) ||
    // A passage can have every word of a question and still be beside the point.
    Boolean(quoted?.size) ||
    repeatsReply(draft, memory) ||
    clauses.some((clause) => passesOverWord(clause, reply, turn))
  );
}

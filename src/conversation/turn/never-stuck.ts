import type { Voice } from "../../dialogs/voice.js";
import { type AnsweredRequest, digestOf } from "../../dialogue/settle.js";
import type { State } from "../../domain/memory.js";
import { extended } from "../../domain/objects.js";
import type { Answer } from "../../domain/request.js";
import { hasMark, wordsBeyond } from "../../language/spans.js";

/**
 * `another-way`: say it differently. `nothing-new`: other words led to the same answer, so they were misread.
 * `staff`: the bot has had its tries.
 */
export type WayOut = "another-way" | "nothing-new" | "staff";

const STALLS_BEFORE_STAFF = 2;
const BRIEF = 3;

/** It asks the customer to say it again, so two running are a stall whatever their words. */
const isNotUnderstood = ({ request, answer }: AnsweredRequest): boolean =>
  request.intent === "unclear" && answer.outcome === "asked";
const lacksData = ({ answer }: AnsweredRequest): boolean =>
  answer.outcome === "declined" || (answer.offers?.includes("talk_to_human") === true && !answer.question?.awaits);
const tellsOfGoods = ({ request, answer }: AnsweredRequest): boolean =>
  answer.outcome === "answered" && answer.shown !== undefined && !request.frame && !request.isUpheld;
/** "còn không", "giá nhiêu" and "hết rồi hả" only check what was heard, and other measures may well come to the same size. */
const checksAnswer = ({ request: { intent, reading } }: AnsweredRequest): boolean =>
  hasMark(reading, "checking") ||
  intent === "size_advice" ||
  (["product_stock", "product_price"].includes(intent) && wordsBeyond(reading, "polite").length <= BRIEF);
/** Staff can add nothing to an outage, or to a call that has been made. */
const needsNoStaff = ({ answer }: AnsweredRequest): boolean =>
  answer.outcome === "canned" || answer.outcome === "handoff";

const wordsOf = (done: AnsweredRequest[]): string =>
  done.map(({ answer }) => `${answer.text} ${answer.question?.text}`).join();

/** Whether these answers are the last reply again, word for word. */
export function repeatsReply(done: AnsweredRequest[], { last }: State): boolean {
  return last.digests?.includes(digestOf(wordsOf(done))) ?? false;
}

/** Where a reply leaves things, and its words. A frame that asks the same with nothing gained is where it was. */
function digestsOf(done: AnsweredRequest[], asking: Answer | undefined, { frames, last }: State): string[] {
  const words = wordsOf(done);
  const isPlain = done.length === 1 && !done[0]?.request.purpose && !done[0]?.request.notices?.length;
  if (!isPlain || !last.isOfFrame) return [digestOf(words)];
  const frame = { ...frames.at(-1), story: [], readBack: undefined, earlier: undefined };
  return [words, JSON.stringify([asking?.question?.text, frame])].map(digestOf);
}

/** Counts a turn that got the customer nowhere, and says what to do about it. */
export function checkProgress(
  done: AnsweredRequest[],
  asking: Answer | undefined,
  after: State,
): { last: State["last"]; wayOut?: WayOut } {
  const { last } = after;
  const digests = digestsOf(done, asking, after);
  const asked = digestOf(done.flatMap(({ request }) => request.reading.words.map(({ key }) => key)).join());
  // A model words the same "I don't know" anew each time.
  const isDeclinedAgain =
    last.digests?.includes(asked) && done.some((each) => each.answer.isByModel && lacksData(each));
  const isRepeat = isDeclinedAgain || digests.some((digest) => last.digests?.includes(digest));
  const stalls = isRepeat || done.every(isNotUnderstood) ? last.stalls + 1 : 0;
  const isHopeless = stalls >= STALLS_BEFORE_STAFF || (isRepeat && done.some(lacksData));
  if (isHopeless && !done.some(needsNoStaff))
    return { last: { ...last, digests: undefined, stalls: 0 }, wayOut: "staff" };
  const isMisread =
    !last.digests?.includes(asked) && !last.isOfFrame && done.every(tellsOfGoods) && !done.some(checksAnswer);
  const wayOut = isMisread ? "nothing-new" : "another-way";
  return { last: extended(last, { digests: [...digests, asked], stalls }), wayOut: isRepeat ? wayOut : undefined };
}

/** What goes before a reply that would otherwise be the last one again: an example of an answer, or an owning up. */
export function anotherWay(asking: Answer | undefined, voice: Voice): Answer {
  const awaits = asking?.outcome === "asked" ? asking.question?.awaits : undefined;
  return { outcome: "canned", text: voice.say([`again.${awaits}`, "again.answer"]) };
}

export function nothingNew(voice: Voice): Answer {
  const question = { text: voice.say("again.whatElse"), awaits: "choice" as const };
  return { outcome: "asked", text: voice.say("again.asAbove"), question, offers: ["talk_to_human"] };
}

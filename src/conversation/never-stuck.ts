import { type Done, digestOf } from "../dialogue/settle.js";
import type { Voice } from "../dialogs/voice.js";
import type { State } from "../domain/memory.js";
import type { Answer } from "../domain/request.js";

/** `another-way`: say it differently. `staff`: the bot has had its tries. */
export type WayOut = "another-way" | "staff";

const STALLS_BEFORE_STAFF = 2;
/** These ask the customer to say it again, so two running are a stall whatever their words. */
const NOT_UNDERSTOOD = ["unclear"];

/** A frame that asks the same with nothing gained is where it was, whatever else the reply says. */
function standing(done: Done[], asking: Answer | undefined, { frames, last }: State): string {
  const isPlain = done.length === 1 && !done[0]?.request.purpose && !done[0]?.request.notices?.length;
  if (!isPlain || !last.isOfFrame) return done.map(({ answer }) => `${answer.text} ${answer.question?.text}`).join();
  return JSON.stringify([asking?.question?.text, { ...frames.at(-1), story: [], readBack: undefined, earlier: undefined }]);
}

/** Counts a turn that got the customer nowhere, and says what to do about it. */
export function checkProgress(done: Done[], asking: Answer | undefined, after: State): { last: State["last"]; wayOut?: WayOut } {
  const { last } = after;
  const digest = digestOf(standing(done, asking, after));
  const isRepeat = digest === last.digest;
  const isLost = done.every(({ request, answer }) => NOT_UNDERSTOOD.includes(request.intent) && answer.outcome === "asked");
  const stalls = isRepeat || isLost ? last.stalls + 1 : 0;
  const outcomes = done.map(({ answer }) => answer.outcome);
  // Staff can add nothing to an outage or to a call that has been made, and asking twice for what the data lacks is for them.
  const mayCall = !outcomes.includes("canned") && !outcomes.includes("handoff");
  const isHopeless = stalls >= STALLS_BEFORE_STAFF || (isRepeat && outcomes.includes("declined"));
  if (mayCall && isHopeless) return { last: { ...last, digest: undefined, stalls: 0 }, wayOut: "staff" };
  return { last: { ...last, digest, stalls }, wayOut: isRepeat ? "another-way" : undefined };
}

/** What goes before a reply that would otherwise be the last one again: an example of an answer, or an owning up. */
export function anotherWay(asking: Answer | undefined, voice: Voice): Answer {
  const awaits = asking?.outcome === "asked" ? asking.question?.awaits : undefined;
  return { outcome: "canned", text: voice.say([`again.${awaits}`, "again.answer"]) };
}

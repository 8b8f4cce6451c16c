import type { Command } from "../domain/command.js";
import type { Frame, OrderMatter } from "../domain/frames.js";
import { highest } from "../domain/lists.js";
import { codeKey } from "../domain/order.js";
import type { Reading } from "../domain/reading.js";
import { shorten } from "../language/format.js";
import { entitiesOf, hasMark, lengthOf, marksOf, typedText, wordsBeyond } from "../language/spans.js";
import { addressAfter } from "./recipient.js";
import { isEmpty } from "./shopping.js";
import { isAction, keepWords, type Step } from "./step.js";

const LONGEST_REASON = 200;
const MOST_ORDERS = 3;
const MOST_ITEMS = 10;

export const isMatter = (frame?: Frame): frame is OrderMatter => frame?.kind === "order";
const isSameCode = (one = "", other = ""): boolean => codeKey(one) === codeKey(other);

/** "với đơn DH21", "sđt đặt hàng đây 09…": whatever it was taken for, it asks nothing of its own. */
export const saysOnlyProof = ({ reading, details }: Command): boolean =>
  (details.codes.length > 0 || details.phone !== undefined) &&
  wordsBeyond(reading, "polite", "filler", "orderCue", "phoneCue", "listJoiner").length === 0;

/** The reason in the customer's own words: what follows "vì", or else the longest stretch between the order's details. */
function reasonIn(reading: Reading): string | undefined {
  const details = [
    ...marksOf(reading, "orderCue", "phoneCue"),
    ...entitiesOf(reading, "phone"),
    ...entitiesOf(reading, "orderCode"),
  ];
  const cue = marksOf(reading, "reasonCue")[0]?.to;
  const stretches = (cue === undefined ? [0, ...details.map(({ to }) => to)] : [cue]).map((from) => ({
    from,
    to: Math.min(reading.words.length, ...details.filter(({ to }) => to > from).map((detail) => detail.from)),
  }));
  const [longest] = highest(stretches, lengthOf);
  return (longest && shorten(typedText(reading, longest).replace(/\s+/g, " "), LONGEST_REASON)) || undefined;
}

function givesReason(matter: OrderMatter, { kind, reading, details }: Command, step: Step): boolean {
  if (hasMark(reading, "reasonCue") || (matter.awaits === "reason" && details.codes.length === 0)) return true;
  if (matter.reason || kind !== "start") return false;
  const named = details.items.flatMap(({ name, wanted, unwanted }) => [name, ...wanted, ...unwanted]).join(" ");
  const own = step.world.catalog.lexicon.words(named).map(({ key }) => key);
  const rest = wordsBeyond(reading, "common", "polite", "request_return", "noReason");
  return (
    step.world.intents.get(matter.intent).fault ||
    hasMark(reading, "dislike") ||
    rest.some(({ key }) => !own.includes(key))
  );
}

/** The order in view is the one last spoken of. */
export function noteClaim({ state }: Step, code?: string, phone?: string): void {
  const { claim } = state;
  const next = { code: code ?? claim.code, phone: phone ?? claim.phone };
  if (!isSameCode(next.code, claim.code) || next.phone !== claim.phone)
    state.claim = { ...next, lacksCode: claim.lacksCode };
}

/** Takes whatever a command says into a matter, and has it worked on. */
export function absorb(step: Step, matter: OrderMatter, command: Command, code = command.details.codes[0]): void {
  const { phone, address, places, name, items } = command.details;
  const { gazetteer } = step.world.catalog.lexicon;
  if (code && matter.code && !isSameCode(code, matter.code)) matter.phone = undefined;
  // Once the order has opened, another number or a name is a new recipient, whom only staff can enter.
  const isPastProof = matter.awaits !== undefined && matter.awaits !== "proof" && !code;
  if ((name && isAction(matter, step.world.intents)) || (phone && isPastProof))
    keepWords(matter.remarks, command.reading.text);
  else if (command.kind === "note") keepWords(matter.remarks, command.reading.text);
  matter.code = code ?? matter.code;
  if (!isPastProof) matter.phone = phone ?? matter.phone;
  noteClaim(step, matter.code, matter.phone);

  const [place] = matter.address ? places : [];
  const given = address ?? (place && { text: place.name, province: place.province });
  if (given) matter.address = addressAfter(matter.address, given, gazetteer);
  // "trừ cái áo", said of which goods go back, is all the others.
  const rest = matter.awaits === "items" &&
    hasMark(command.reading, "excepting") && { count: { way: "rest" as const, amount: 1 } };
  const named = items.filter((item) => !isEmpty(item)).map((item) => ({ ...item, ...rest }));
  if (matter.awaits === "items" && !step.isWorkedOn(matter)) matter.items = [];
  if (matter.awaits !== "reason") matter.items = [...matter.items, ...named].slice(-MOST_ITEMS);
  if (hasMark(command.reading, "exchange")) matter.isExchange = true;
  if (givesReason(matter, command, step)) matter.reason = reasonIn(command.reading) ?? matter.reason;
  keepWords(matter.story, command.reading.text);
  step.work(matter, command);
}

/** They were asked for a code and have answered with something else, so they are not asked again. */
export function goWithoutCode(step: Step, command: Command): void {
  const waiting = step.state.frames.filter(isMatter).filter(({ awaits }) => awaits === "proof");
  const matter = waiting.at(-1) ?? step.open(blankMatter("order_problem"));
  for (const other of waiting.slice(0, -1)) step.close(other);
  step.state.claim.lacksCode = true;
  absorb(step, matter, command);
  step.work(matter, command, { purpose: "give-up" });
}

const blankMatter = (intent: string): OrderMatter => ({ kind: "order", intent, story: [], remarks: [], items: [] });

function matterFor(step: Step, intent: string, code?: string): OrderMatter {
  const { intents } = step.world;
  const { skill, ends, fault } = intents.get(intent);
  const earlier = step.state.frames
    .filter(isMatter)
    .filter(
      (each) =>
        !code || !each.code || isSameCode(code, each.code) || (each.awaits === "proof" && !step.isWorkedOn(each)),
    );
  const same = earlier.findLast((each) => intents.get(each.intent).skill === skill);
  if (same) return same;
  const matter = blankMatter(intent);
  for (const other of earlier.filter((each) => each.awaits && !step.isWorkedOn(each))) {
    // A question that never got its proof is overtaken by this one. An action stays until it is dropped.
    if (isAction(other, intents) && !other.isWithStaff && !ends.includes(intents.get(other.intent).skill)) continue;
    matter.story.push(...other.story);
    // What follows a handover belongs to it, unless it is new trouble or a payment.
    if (other.isWithStaff && !fault && skill !== "check_transfer") matter.isWithStaff = true;
    step.close(other);
  }
  return step.open(matter);
}

/** Opens a question or a request on an earlier order, or adds to the one that is open. */
export function startMatter(step: Step, command: Command, intent = command.intent): void {
  const { state } = step;
  const { codes, phones } = command.details;
  if (codes.length === 0 && hasMark(command.reading, "anotherOrder")) state.claim = { ...state.claim, code: undefined };
  const top = state.frames.at(-1);
  const isSameMatter = top === step.focus || top?.intent === intent;
  const wasAskedForCode = isMatter(top) && top.awaits === "proof" && !top.code && isSameMatter;
  if (wasAskedForCode && codes.length === 0) state.claim.lacksCode = true;
  (codes.length > 0 ? codes.slice(0, MOST_ORDERS) : [state.claim.code]).forEach((code, at) => {
    const matter = matterFor(step, intent, code);
    const phone = phones?.length === codes.length ? phones[at] : command.details.phone;
    absorb(step, matter, { ...command, details: { ...command.details, phone } }, code ?? matter.code);
  });
}

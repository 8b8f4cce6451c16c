import type { Command } from "../domain/command.js";
import { type CartLine, type Frame, purchaseIn } from "../domain/frames.js";
import { codeKey } from "../domain/order.js";
import { variantsOf } from "../domain/product.js";
import { isNegated } from "../language/negation.js";
import { hasMark, isMarked, marksOf } from "../language/spans.js";
import { inStock, pickOf } from "../shop/search/options.js";
import { isComplete } from "./cart-options.js";
import { takeFittingSize } from "./cart-sizes.js";
import { startMatter } from "./order-matters.js";
import { isEmpty } from "./shopping.js";
import { isWithStaff } from "./situation.js";
import { isAction, type Step } from "./step.js";

/** Whether a digression has brought up another order or other goods, which the action's verb might now be about. */
function hasOtherInView({ state: { claim, shopping } }: Step, frame: Frame): boolean {
  if (frame.kind === "order") return codeKey(claim.code ?? "") !== codeKey(frame.code ?? "");
  const { inView, listed } = shopping.view;
  const lines = frame.kind === "purchase" ? frame.lines : [];
  return (inView ? [inView.product] : listed).some((name) => !lines.some(({ product }) => product === name));
}

/** After a digression, "ok" or "không" may be about the digression. Naming the action leaves no doubt. */
const isAbout = (step: Step, frame: Frame, { namesAction }: Command): boolean =>
  frame === step.focus || (namesAction === true && !hasOtherInView(step, frame));

function tapped(step: Step, command: Command): Frame | undefined {
  const frame = step.state.frames.find(({ readBack }) => readBack?.token === command.token);
  if (!frame) step.ask("stale_button", command);
  return frame;
}

/** Goes back to business that was put aside, and asks its question again. */
export function resume(step: Step, command: Command): void {
  const frame = step.state.frames.findLast((each) => each.kind !== "order" || !each.isWithStaff);
  if (frame) step.work(frame, command);
  else step.ask("acknowledge", command);
}

/** Takes what the bot has offered of a line: the few that are left, the size advised, or the only variant in stock. */
function takeOffered(line: CartLine, { world: { catalog }, state }: Step): boolean {
  const { inView } = state.shopping.view;
  const size = inView?.product === line.product && !line.options.size && inView.options.size;
  const product = catalog.named(line.product);
  const [only, other] = product ? inStock(variantsOf(product, line.options)) : [];
  if (line.left) Object.assign(line, { quantity: line.left, left: undefined });
  else if (size) line.options = { ...line.options, size };
  else if (product && only && !other && !isComplete(line, product)) line.options = pickOf(product, [only]).options;
  else return false;
  return true;
}

/** Whether a frame's question needs more than an "ok". */
function isWaitedFor(frame: Frame, { world: { catalog } }: Step): boolean {
  if (frame.kind !== "purchase" || frame.awaits !== "variant")
    return frame.awaits !== "yes" && frame.awaits !== "choice";
  return frame.lines.some((line) => {
    const product = catalog.named(line.product);
    return product !== undefined && !isComplete(line, product);
  });
}

/** Agreement that is less than a clear yes. It confirms nothing. */
export function agree(step: Step, command: Command): void {
  const { focus, state, world } = step;
  const top = state.frames.at(-1);
  const isOffered = focus?.kind === "purchase" && focus.awaits === "variant";
  const wasAdvised =
    top?.kind === "purchase" && state.last.subject === "goods" && state.shopping.asked.at(-1)?.intent === "size_advice";
  if (isOffered && focus.lines.some((line) => takeOffered(line, step))) step.work(focus, command, { isEdited: true });
  else if (wasAdvised && top.lines.filter((line) => takeFittingSize(line, step)).length > 0)
    step.work(top, command, { isEdited: true });
  else if (focus && isWaitedFor(focus, step)) step.ask("waiting", command);
  // An "ok" to hearing that staff will help does not bring back the question that they were called for.
  else if (top && !focus && state.last.subject === "staff" && top.awaits !== "yes") step.ask("acknowledge", command);
  else if (top && isAction(top, world.intents) && top.awaits !== "proof") step.work(top, command);
  else step.ask("acknowledge", command);
}

export function sayYes(step: Step, command: Command): void {
  const frame = command.token ? tapped(step, command) : step.state.frames.at(-1);
  const token = frame && (command.token || isAbout(step, frame, command)) ? frame.readBack?.token : undefined;
  if (frame && token) step.work(frame, command, { confirms: token });
  // "hủy đơn đó đi", after talk of another order, is a new request on that one.
  else if (frame?.kind === "order" && command.namesAction && hasOtherInView(step, frame))
    startMatter(step, command, frame.intent);
  else if (!command.token) agree(step, command);
}

function end(step: Step, frame: Frame, command: Command): void {
  step.close(frame);
  // Staff who hold a request must hear that it is off.
  if (frame.kind === "order" && frame.isWithStaff) {
    step.ask("for_staff", command);
    return;
  }
  if (frame.kind === "purchase") step.state.shopping.view = { listed: [] };
  const dropped = frame.kind !== "purchase" ? "request_dropped" : frame.revises ? "revision_dropped" : "cart_dropped";
  step.ask(dropped, command);
}

export function sayNo(step: Step, command: Command): void {
  const frame = command.token ? tapped(step, command) : step.state.frames.at(-1);
  const { reading, namesAction, token } = command;
  const letsGo = hasMark(reading, "letGo");
  // A bare no to a purchase may only mean that something in it is wrong.
  const isInDoubt = frame?.kind === "purchase" && frame.lines.length > 0 && !(frame.awaits === "choice" && letsGo);
  const callsOff =
    letsGo && frame?.kind === "order" && frame.isWithStaff && isWithStaff(step.state) && !step.state.last.offer?.asked;
  if (frame && (token || callsOff)) end(step, frame, command);
  else if (token) return;
  else if (!frame || !isAbout(step, frame, command)) step.ask("refuse", command);
  else if (frame.awaits === "proof" && !letsGo && !namesAction) step.work(frame, command, { purpose: "give-up" });
  else if (isInDoubt && !namesAction) step.work(frame, command, { purpose: "doubt" });
  else end(step, frame, command);
}

/** "khỏi đặt nữa", in so many words. */
const refusesToOrder = ({ reading, details }: Command): boolean =>
  details.items.every(isEmpty) &&
  marksOf(reading, "place_order").some((verb) => isNegated(reading, verb) && isMarked(reading, verb.to, "anyMore"));

/** Only a clear wish to stop drops a cart. */
export function drop(step: Step, command: Command): void {
  const { frames, last } = step.state;
  const frame = frames.findLast((each) => !step.isWorkedOn(each) && (each.kind !== "order" || !each.isWithStaff));
  const turnsDownOffer = last.offer?.asked && !last.isOfFrame && !hasMark(command.reading, "place_order");
  // "để hỏi vợ đã, thôi không đặt nữa" says why, and asks for nothing else.
  const isAlone = step.requests.every(({ intent }) => step.world.intents.get(intent).kin === "pleasantry");
  const isPlain = command.isSure || refusesToOrder(command);
  const held = frames.at(-1);
  if (!frame && held && !turnsDownOffer && isWithStaff(step.state)) end(step, held, command);
  else if (!frame || turnsDownOffer) step.ask(frame ? "refuse" : "never_mind", command);
  else if (frame !== purchaseIn(frames) || (isPlain && isAlone)) end(step, frame, command);
  else if (isAlone) step.work(frame, command, { purpose: "doubt" });
}

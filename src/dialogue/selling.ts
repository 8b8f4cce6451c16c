import type { Command } from "../domain/command.js";
import { purchaseIn } from "../domain/frames.js";
import { hasMark } from "../language/spans.js";
import { withOfferedGoods } from "./offered-goods.js";
import { isMatter } from "./order-matters.js";
import { withPromotions } from "./promotions.js";
import { withOrdersReopened } from "./revisions.js";
import type { Step } from "./step.js";

/** A customer who means to pay one order must get that order's QR code, and so has to prove it first. */
function payingOrder(command: Command, { state: { frames, claim } }: Step): Command {
  if (command.intent !== "bank_details" || purchaseIn(frames)) return command;
  const isUnproved = frames.some((frame) => isMatter(frame) && frame.awaits === "proof" && frame.code !== undefined);
  const asksForOwn = hasMark(command.reading, "qrCode") && hasMark(command.reading, "orderCue") && !claim.lacksCode;
  return isUnproved || asksForOwn ? { ...command, kind: "start", intent: "pay_order" } : command;
}

/** "thôi khỏi", said to the promise of a notice, takes that back. */
function refusingNotice(command: Command, { state: { last } }: Step): Command {
  const isRefusal = ["refuse", "no", "drop"].includes(command.kind) && !command.token;
  return isRefusal && last.offer?.intents.includes("drop_notice")
    ? { ...command, kind: "ask", intent: "drop_notice" }
    : command;
}

function withNewRecipient(commands: Command[], step: Step): Command[] {
  const purchase = purchaseIn(step.state.frames);
  if (purchase && commands.some(({ intent }) => intent === "new_recipient"))
    Object.assign(purchase, { recipient: {}, isRecipientKept: undefined, readBack: undefined });
  return commands;
}

/** Takes what a message says of offers, codes and waiting orders into the state, and gives the commands that are left. */
export function withSellingSteps(said: Command[], step: Step): Command[] {
  const commands = said.map((command) => refusingNotice(payingOrder(command, step), step));
  const steps = [withOfferedGoods, withOrdersReopened, withPromotions, withNewRecipient];
  return steps.reduce((left, take) => take(left, step), commands);
}

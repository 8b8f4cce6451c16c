import type { Command } from "../domain/command.js";
import { purchaseIn } from "../domain/frames.js";
import { isQuestion } from "../language/questions.js";
import { hasMark } from "../language/spans.js";
import { productsMeant } from "../shop/search/meant.js";
import { goWithoutCode, isMatter, startMatter } from "./order-matters.js";
import { giveRecipient } from "./purchase.js";
import { ask } from "./shopping.js";
import type { Step } from "./step.js";

/** Goods that a question on the shop's rules names are what "lấy 5 hộp" then means. */
function bringIntoView({ state, world: { catalog } }: Step, { details: { items } }: Command): void {
  const meant = items[0].name && catalog.isRead ? productsMeant(items[0], state.shopping.view, catalog) : undefined;
  const [product, other] = meant?.kind === "found" ? meant.products : [];
  if (product && !other && product.name !== state.shopping.view.inView?.product)
    state.shopping.view = { inView: { product: product.name, options: {} }, listed: [] };
}

/** A question, as what is under way makes it. */
export function question(step: Step, command: Command): void {
  const { focus, state, world } = step;
  const { reading, details } = command;
  const { kin, withOrder, withReturn } = world.intents.get(command.intent);
  const asks = isQuestion(reading) || hasMark(reading, "asking");
  const top = state.frames.at(-1);
  const isOfNoPlace = kin === "delivery" && details.places.length === 0;
  // Asked for a code, people go on with their story, which may well mention a payment or a policy.
  const isStory = isMatter(focus) && focus.awaits === "proof" && !focus.code && !asks && kin === "policy";
  const isOfReturn =
    details.places.length === 0 &&
    !hasMark(reading, "cancel_order") &&
    isMatter(top) &&
    world.intents.get(top.intent).skill === "request_return";
  // Right after an order's status, "khi nào tới" is about that order.
  const isOfOrder = isOfNoPlace && state.last.subject === "order" && state.claim.code;
  // Nobody gives their house number only to learn whether the shop delivers.
  const isToDeliver = purchaseIn(state.frames) && !isMatter(focus) && /\d/.test(details.address?.text ?? "");

  if (kin === "policy" && !isStory) bringIntoView(step, command);
  if (isStory) goWithoutCode(step, command);
  else if (isOfReturn && withReturn) ask(step, command, withReturn);
  else if (isOfOrder && withOrder) startMatter(step, command, withOrder);
  else if (isOfNoPlace && withOrder && isMatter(top) && top.isWithStaff) step.ask("for_staff", command);
  else if (!isToDeliver || asks) ask(step, command);
  if (isToDeliver && details.address?.province) giveRecipient(step, command);
}

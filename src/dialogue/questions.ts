import type { Command } from "../domain/command.js";
import { type OrderMatter, purchaseIn } from "../domain/frames.js";
import { sum } from "../domain/lists.js";
import { asksToBeTold, isQuestion } from "../language/questions.js";
import { hasMark, wordsBeyond } from "../language/spans.js";
import { productsMeant } from "../shop/search/meant.js";
import { asAfterSale } from "./after-sale.js";
import { isForStaff, passToStaff } from "./fragments.js";
import { goWithoutCode, isMatter, startMatter } from "./order-matters.js";
import { giveRecipient } from "./purchase.js";
import { askAgain, askSpecialist, isEmpty, isViewSoldOut, readingOf } from "./shopping.js";
import type { Step } from "./step.js";

/** Goods that a question on the shop's rules names are what "lấy 5 hộp" then means. */
function bringIntoView({ state, world: { catalog } }: Step, { details: { items } }: Command): void {
  const meant = items[0].name && catalog.isRead ? productsMeant(items[0], state.shopping.view, catalog) : undefined;
  const [product, other] = meant?.kind === "found" ? meant.products : [];
  if (product && !other && product.name !== state.shopping.view.inView?.product)
    state.shopping.view = { inView: { product: product.name, options: {} }, listed: [] };
}

/** "có mất phí không" has one answer for a size that is swapped and another for a fault, so it is asked with its matter. */
export function onMatter(command: Command, matter: OrderMatter, { world }: Step): Command {
  const [subject = ""] = world.intents.get(matter.intent).keywords;
  const { reading, details } = command;
  const asked = readingOf(`${subject} ${reading.text}`, world);
  return { ...command, reading: asked, details: { ...details, unexplained: undefined } };
}

/** "có lại thì báo chị", said of what the customer has just heard is sold out. */
const wantsAlert = (step: Step, { intent, reading, details }: Command): boolean =>
  intent === "restock" && isEmpty(details.items[0]) && asksToBeTold(reading) && isViewSoldOut(step);

/** "tính bill rồi chị chuyển khoản" needs the amount as well as the account, and only the order has that. */
function wantsAmount({ state, world }: Step, { intent, reading }: Command): boolean {
  const isOfAccount = world.intents.get(intent).skill === "bank_details";
  return isOfAccount && hasMark(reading, "amountDue") && state.frames.length === 0 && !state.claim.code;
}

/** A question, as what is under way makes it. */
export function takeQuestion(step: Step, command: Command): void {
  const { focus, state, world } = step;
  const { reading, details } = command;
  const { kin, skill, withOrder, withReturn } = world.intents.get(command.intent);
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
  const asksCost = skill === "return_policy" && hasMark(reading, "cost");
  // Right after an order's status, "khi nào tới" is about that order.
  const isOfOrder = isOfNoPlace && state.last.subject === "order" && state.claim.code;
  // Staff have the order, and no general answer says when it comes or what it will cost.
  const isTheirs = isMatter(top) && isForStaff(step) && (isOfNoPlace || (!command.isSure && isEmpty(details.items[0])));
  // Nobody gives their house number only to learn whether the shop delivers.
  const isToDeliver = purchaseIn(state.frames) && !isMatter(focus) && /\d/.test(details.address?.text ?? "");
  // "bao nhiêu tiền", with several things in the cart, is of them all.
  const asksTotal =
    skill === "tell_price" &&
    focus?.kind === "purchase" &&
    sum(focus.lines.map(({ quantity }) => quantity)) > 1 &&
    isEmpty(details.items[0]) &&
    details.attributes.length === 0 &&
    !hasMark(reading, "thisOne");
  // "vô Sài Gòn thì sao" asks no more than the place alone would.
  const asksOfPlace =
    kin === "delivery" &&
    details.places.length > 0 &&
    !details.address &&
    wordsBeyond(reading, "filler", "polite").length === 0;
  const afterSale = asAfterSale(step, command);

  if (kin === "policy" && !isStory) bringIntoView(step, command);
  if (isStory) goWithoutCode(step, command);
  else if (isOfReturn && (withReturn || asksCost)) askSpecialist(step, onMatter(command, top, step), withReturn);
  else if (isOfOrder && withOrder) startMatter(step, command, withOrder);
  else if (isTheirs) step.ask("for_staff", command);
  else if (afterSale) askSpecialist(step, afterSale);
  else if (asksTotal) step.work(focus, command, { purpose: "review" });
  else if (!world.canNotify && wantsAlert(step, command)) passToStaff(step, command, "restock_alert");
  else if (asksOfPlace) askAgain(step, command);
  else if (!isToDeliver || asks) askSpecialist(step, command);
  // "mình ck trước luôn" gets the account, and is also how the cart is to be paid.
  const purchase = purchaseIn(state.frames);
  if (purchase && skill === "bank_details" && !asks && purchase.awaits !== "yes")
    purchase.paymentMethod = details.paymentMethod ?? purchase.paymentMethod;
  if (purchase?.lines.length && skill === "bank_details" && hasMark(reading, "amountDue", "howMuch"))
    step.work(purchase, command, { purpose: "review" });
  if (wantsAmount(step, command)) startMatter(step, command, "payment_status");
  if (isToDeliver && details.address?.province) giveRecipient(step, command);
}

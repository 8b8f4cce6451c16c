// The reader sees a clause and its situation. The cart, the order and the last question can show that it meant something else.
import { type Command, hasContact, type Item } from "../domain/command.js";
import { type OrderMatter, purchaseIn } from "../domain/frames.js";
import { isNegated } from "../language/negation.js";
import { asksToBeTold, isQuestion } from "../language/questions.js";
import { hasMark, isMarked, marksOf, saysOnly } from "../language/spans.js";
import { productsMeant } from "../shop/search/meant.js";
import { isForStaff } from "./fragments.js";
import { isMatter } from "./order-matters.js";
import { isEmpty, isViewSoldOut, namesGoods, readingOf } from "./shopping.js";
import type { Step } from "./step.js";

/** The command that was meant, if it is another. */
type Look = (command: Command, step: Step) => Command | undefined;

const NO_ITEM: Item = { name: "", wanted: [], unwanted: [] };

function meaning(intent: string, command: Command, { world }: Step): Command {
  return { ...command, intent, kind: world.intents.get(intent).command, guesses: undefined };
}

const awaitingProof = ({ focus }: Step): OrderMatter | undefined =>
  isMatter(focus) && focus.awaits === "proof" ? focus : undefined;

/** With a cart open, a way to pay that is only named is chosen. */
const choosingPayment: Look = (command, step) => {
  const { reading, details } = command;
  const isBuying = purchaseIn(step.state.frames) && !isMatter(step.focus);
  const isBare = saysOnly(reading, "paymentMethod", "polite", "letGo") && reading.entities.length === 0;
  return isBuying && details.paymentMethod && isBare && !isQuestion(reading) && !hasMark(reading, "past")
    ? meaning("choose_payment", command, step)
    : undefined;
};

/** Other goods take a line's place only when some word says so. Otherwise they are added, or if only named, told of. */
const keepingLines: Look = (command, step) => {
  const { kind, reading, details } = command;
  const [item] = details.items;
  const held = purchaseIn(step.state.frames)?.lines.map(({ product }) => product) ?? [];
  if (kind !== "change" || details.cart || held.length === 0 || !item.name || !step.world.catalog.isRead)
    return undefined;
  if (item.unwanted.length > 0 || hasMark(reading, "inPlaceOf", "toward", "correction", "refusing")) return undefined;
  const meant = productsMeant(item, { listed: held }, step.world.catalog);
  if (meant.kind !== "found" || meant.products.some(({ name }) => held.includes(name))) return undefined;
  const takes = item.count || item.wanted.length > 0 || hasMark(reading, "place_order");
  return meaning(takes ? "buy" : "mention", command, step);
};

/** A doubtful removal that has a value and no word for taking out sets that value. */
const settingValue: Look = (command, step) => {
  const { kind, reading, details, isSure } = command;
  const takesOut = hasMark(reading, "remove", "refusing", "cancel_order", "letGo");
  return kind === "remove" && !isSure && !takesOut && details.items[0].wanted.length > 0
    ? meaning("change_item", command, step)
    : undefined;
};

/** "ko lấy đâu" has the verb of an order. In "còn ko lấy cho chị" the "ko" ends a question. */
const turningDown: Look = (command, step) => {
  const { kind, reading, details } = command;
  const verbs = marksOf(reading, "place_order");
  if (kind !== "add" || verbs.length === 0 || hasContact(details) || !details.items.every(isEmpty)) return undefined;
  const isAsked = marksOf(reading, "asksWhether").some(({ to }) => verbs.some(({ from }) => to <= from));
  return !isAsked && verbs.every((verb) => isNegated(reading, verb)) ? meaning("refuse", command, step) : undefined;
};

/** Goods, a place and a wish, with no question, are an order. */
const sendingGoods: Look = (command, step) => {
  const { kind, intent, reading, details, isSure } = command;
  const isOfDelivery = kind === "ask" && !isSure && step.world.intents.get(intent).kin === "delivery";
  const tells = hasMark(reading, "sendMe") && !isQuestion(reading) && !hasMark(reading, "asking", "amountDue");
  return isOfDelivery && tells && namesGoods(details.items[0]) && details.places.length > 0
    ? meaning("buy", command, step)
    : undefined;
};

/** A town with no street, name or phone opens no cart: it only says where the customer is. */
const sayingWhere: Look = (command, step) => {
  const { kind, reading, details } = command;
  const isOnlyTown =
    details.places.length > 0 &&
    !details.name &&
    !details.phone &&
    !/\d/.test(reading.text) &&
    !hasMark(reading, "addressPart", "sendMe", "addressCue");
  return kind === "give" && isOnlyTown && step.state.frames.length === 0
    ? meaning("mention", { ...command, details: { ...details, address: undefined } }, step)
    : undefined;
};

const pointsToOrder = ({ reading, details }: Command): boolean =>
  details.codes.length > 0 || hasContact(details) || hasMark(reading, "earlier", "orderCue", "received");

/** With no cart open, goods that were ordered before or are to be swapped are of an earlier order, and start no new one. */
const ofEarlierOrder: Look = (command, step) => {
  const { kind, reading, details, isSure } = command;
  const { frames, claim, shopping } = step.state;
  const isOpening = kind === "add" || (kind === "ask" && !isSure);
  if (!isOpening || frames.length > 0 || claim.code || shopping.view.inView || hasContact(details)) return undefined;
  const isOrdered =
    marksOf(reading, "alreadyOrdered").some((mark) => mark.exact && !isNegated(reading, mark)) &&
    !hasMark(reading, "howMuch");
  const isSwapped = kind === "add" && marksOf(reading, "exchange").some(({ exact }) => exact);
  return isOrdered || isSwapped ? { ...meaning("order_edit", command, step), isHazy: true, isGuess: true } : undefined;
};

/** Someone who is asking about goods has no trouble with an order, unless the reader is sure or a word points to one. */
const stillShopping: Look = (command, step) => {
  const { last, shopping } = step.state;
  const { kind, intent, reading, details, isGuess } = command;
  const isShopping = last.subject === "goods" && shopping.asked.length > 0;
  if (!["start", "unclear"].includes(kind) || !isShopping || pointsToOrder(command)) return undefined;
  // "size S chật lắm", of goods not yet bought, wants another size and no exchange.
  if (
    [intent, ...(command.guesses ?? [])].includes("exchange_request") &&
    !hasMark(reading, "request_return") &&
    shopping.view.inView
  )
    return meaning(
      "size_advice",
      { ...command, details: { ...details, items: [NO_ITEM], unexplained: undefined } },
      step,
    );
  const isFault = step.world.intents.get(intent).fault && !hasMark(reading, "past");
  return isFault && isGuess ? { ...command, kind: "unclear", guesses: [] } : undefined;
};

/** Asked for an order's code, people go on with their story or urge the bot on, which may look like thanks, another request or nothing. */
const goingOnWithStory: Look = (command, step) => {
  const { kind, intent, isGuess } = command;
  const matter = awaitingProof(step);
  const isAsked = matter && !matter.code;
  // "cái túi thì thôi" changes the order, and does not call the request off.
  const dropsLine = kind === "drop" && namesGoods(command.details.items[0]);
  const isMisread =
    ((intent === "thanks" || kind === "start") && isGuess) || (intent === "vague" && kind === "unclear") || dropsLine;
  return isAsked && isMisread ? meaning("no_code", command, step) : undefined;
};

/** Asked for a code, "mình chưa mua" leaves no order to look for, and nothing for staff to do. */
const havingNoOrder: Look = (command, step) => {
  if (!awaitingProof(step) || command.details.codes.length > 0) return undefined;
  const hasNone = marksOf(command.reading, "onlyAsking").some(({ to }) => !isMarked(command.reading, to, "able"));
  return hasNone ? meaning("never_mind", command, step) : undefined;
};

/** "chị chưa chuyển" has the words of a payment, and says that there was none. */
const notHavingPaid: Look = (command, step) => {
  const { intent, reading, details } = command;
  if (intent !== "transfer_made" || !hasMark(reading, "notPaid") || hasMark(reading, "past")) return undefined;
  return hasContact(details) ? meaning("give_contact", command, step) : { ...command, kind: "unclear", guesses: [] };
};

/** "50kg mà không vừa", told of an order, asks for an exchange and not for advice. */
const notFitting: Look = (command, step) => {
  const { intent, reading } = command;
  if (intent !== "size_advice" || !awaitingProof(step)) return undefined;
  return hasMark(reading, "negator") && !isQuestion(reading) ? meaning("exchange_request", command, step) : undefined;
};

/** With a cart open, a guess that words give details when they hold none, or are of an order that nothing points to, is no reading. */
const stillBuying: Look = (command, { focus }) => {
  const { kind, reading, details, isGuess } = command;
  const isBaseless =
    kind === "give" ? !hasContact(details) && details.places.length === 0 : kind === "start" && !pointsToOrder(command);
  return focus?.kind === "purchase" && isGuess && isBaseless && !hasMark(reading, "oldDetails")
    ? { ...command, kind: "unclear", guesses: [] }
    : undefined;
};

/** Staff are told of trouble in the customer's own words, and not by a name that is only a guess. */
const unnamedTrouble: Look = (command, step) =>
  command.kind === "start" && command.isGuess && command.isHazy && step.world.intents.get(command.intent).fault
    ? meaning("order_problem", command, step)
    : undefined;

/** "có thì báo chị", right after hearing that it is sold out, neither asks again nor orders. */
const awaitingStock: Look = (command, step) => {
  const isOfStock = ["product_stock", "buy"].includes(command.intent) && command.details.items.every(isEmpty);
  return isOfStock && step.state.last.subject === "goods" && isViewSoldOut(step) && asksToBeTold(command.reading)
    ? meaning("restock", command, step)
    : undefined;
};

/** Right after an order is placed, another phone is the one to call, whatever story comes with it. */
const changingPhone: Look = (command, step) => {
  const { contact, claim, last } = step.state;
  const { phone, codes } = command.details;
  const isOwnOrder = last.subject === "order" && claim.code && contact.phone && claim.phone === contact.phone;
  const isOther = phone !== undefined && phone !== contact.phone && codes.length === 0;
  return command.kind === "start" && command.isHazy && isOwnOrder && isOther && !step.focus
    ? meaning("order_edit", command, step)
    : undefined;
};

/** While staff have the matter, a guess at some other request on it is more for them to read. */
const addingForStaff: Look = (command, step) =>
  command.kind === "start" && command.isGuess && command.isHazy && isForStaff(step)
    ? meaning("for_staff", command, step)
    : undefined;

/** "không phải vậy", when nothing was offered or asked, says that the answer was wrong. */
const denyingAnswer: Look = (command, step) => {
  const { last } = step.state;
  const isUnasked = !last.awaits && !last.offer?.asked && last.subject !== undefined;
  return command.kind === "refuse" && isUnasked && hasMark(command.reading, "denial")
    ? meaning("wrong_answer", command, step)
    : undefined;
};

/** A question on cost, during a return, is on the cost of that. */
const costOfReturn: Look = (command, step) => {
  const top = step.state.frames.at(-1);
  const isReturning = isMatter(top) && step.world.intents.get(top.intent).skill === "request_return";
  const asksCost = hasMark(command.reading, "cost") && isQuestion(command.reading);
  return command.kind === "unclear" && isReturning && asksCost && command.guesses?.includes("return_policy")
    ? { ...meaning("return_policy", command, step), isSure: true }
    : undefined;
};

/** Right after talk of paying, the number that is asked for with no more said is the account's. */
const numberToPayTo: Look = (command, step) => {
  const before = step.state.shopping.asked.at(-1);
  const isPaying = before !== undefined && step.world.intents.get(before.intent).skill === "payment_methods";
  return command.intent === "store_contact" &&
    isPaying &&
    !hasMark(command.reading, "phoneCue", "telephone") &&
    saysOnly(command.reading, "question", "filler", "polite")
    ? meaning("bank_details", command, step)
    : undefined;
};

/** "có giáp ở những chỗ nào" has the form of a question on options, and names none. */
const askingBeyondOptions: Look = (command, step) =>
  command.intent === "product_variants" &&
  command.isHazy &&
  !hasMark(command.reading, "colorCue", "sizeLabel", "design")
    ? meaning("product_details", command, step)
    : undefined;

/** A bare "mấy giờ" or "khi nào" asks the time of what was just spoken of. */
const askingWhen: Look = (command, step) => {
  const { last, claim, shopping } = step.state;
  const { reading } = command;
  const isBare = saysOnly(reading, "asksWhen", "polite", "about") && reading.entities.length === 0;
  if (!hasMark(reading, "asksWhen") || !isBare || step.focus) return undefined;
  if (isForStaff(step)) return meaning("for_staff", command, step);
  if (last.subject === "order") return claim.code ? meaning("order_status", command, step) : undefined;
  const asked = shopping.asked.at(-1);
  const before = asked && step.world.intents.get(asked.intent);
  if (!before || !(["policy", "delivery"].includes(before.kin) || before.skill === "tell_restock")) return undefined;
  return {
    ...meaning(before.name, command, step),
    reading: readingOf(`${asked.text} ${reading.text}`, step.world),
    details: { ...command.details, items: [asked.item], attributes: [], unexplained: undefined },
  };
};

const LOOKS = [
  choosingPayment,
  keepingLines,
  settingValue,
  turningDown,
  sendingGoods,
  sayingWhere,
  awaitingStock,
  ofEarlierOrder,
  stillShopping,
  stillBuying,
  changingPhone,
  addingForStaff,
  unnamedTrouble,
  goingOnWithStory,
  havingNoOrder,
  notHavingPaid,
  notFitting,
  denyingAnswer,
  costOfReturn,
  numberToPayTo,
  askingBeyondOptions,
  askingWhen,
];

export function atSecondLook(command: Command, step: Step): Command {
  return LOOKS.reduce((read, look) => look(read, step) ?? read, command);
}

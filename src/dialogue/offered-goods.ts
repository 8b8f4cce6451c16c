// What a message does with the goods that the last reply offered.
import type { Intents } from "../dialogs/intents.js";
import { type Command, hasContact } from "../domain/command.js";
import { type CartLine, purchaseIn } from "../domain/frames.js";
import type { Reading } from "../domain/reading.js";
import { isClearYes } from "../language/consent.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, markAt, marksOf, typedText } from "../language/spans.js";
import { chooseOptions } from "../shop/search/options.js";
import { agrees } from "./cart-lines.js";
import { purchaseOf } from "./purchase.js";
import { isEmpty, isViewSoldOut, namesGoods } from "./shopping.js";
import type { Step } from "./step.js";

export const TAKE_OFFER = "take_offer";

/** "ok, cảm ơn shop nhé" only takes leave. */
export function isYesToGoods(reading: Reading): boolean {
  const takesLeave = hasMark(reading, "thanks") && !hasMark(reading, "firmYes", "place_order");
  return isClearYes(reading, "place_order") && !takesLeave;
}

/** Whether a command takes the sale for granted: it asks how goods come or are paid for, or wants more beside them. */
function goesOnWithSale({ kind, intent, reading, details }: Command, intents: Intents): boolean {
  const [item] = details.items;
  const { agent } = intents.get(intent);
  if (kind === "add") return namesGoods(item) && hasMark(reading, "adding");
  return kind === "note" || (kind === "ask" && (agent === "shipping" || agent === "payment") && isEmpty(item));
}

/** "ừ, ship về Huế bao nhiêu" takes the goods and asks. Before a doubt or a question on goods, "ừ" only says "I see". */
export function opensWithYes(reading: Reading, commands: Command[], intents: Intents): boolean {
  const rest = commands.filter(({ kind }) => kind !== "agree");
  const isYes = markAt(reading, 0, "openingYes") !== undefined && !hasMark(reading, "holdingBack");
  return isYes && rest.length > 0 && rest.every((command) => goesOnWithSale(command, intents));
}

/** "dạ vâng, lên giúp mình" has more words than a clear yes, and asks for the same. */
const isUrging = ({ kind, reading }: Command): boolean =>
  kind === "agree" &&
  hasMark(reading, "yes") &&
  hasMark(reading, "wish") &&
  !hasMark(reading, "negator", "doubt", "asking");

/** A line that was waiting for these options takes them, and is not doubled. */
function putInCart(step: Step, goods: CartLine, command: Command): void {
  const purchase = purchaseOf(step);
  purchase.earlier = structuredClone(purchase.lines);
  const line = purchase.lines.find(
    ({ product, options }) => product === goods.product && agrees(options, goods.options),
  );
  if (line) Object.assign(line, goods, { options: { ...line.options, ...goods.options }, left: undefined });
  else purchase.lines.push({ ...goods });
  step.work(purchase, command, { isEdited: true });
}

/** Whether the product that the customer asked about comes in these options. */
function isMadeIn(wanted: string[], { state, world: { catalog } }: Step): boolean {
  const product = catalog.named(state.shopping.view.inView?.product ?? "");
  if (!product || wanted.length === 0) return false;
  const { lacking, unexplained } = chooseOptions(product, wanted, [], catalog.lexicon);
  return lacking.length + unexplained.length === 0;
}

/** "thôi hồng cũng được" takes the pink one that was offered, in the size that was asked for. */
function settlesFor(
  { product, options }: CartLine,
  { reading, details }: Command,
  { world: { catalog } }: Step,
): boolean {
  const [cue] = marksOf(reading, "willDo");
  const offered = catalog.named(product);
  if (!cue || !offered || isQuestion(reading) || (details.items[0].name && !hasMark(reading, "adding"))) return false;
  const { chosen, lacking } = chooseOptions(
    offered,
    [typedText(reading, { from: 0, to: cue.from })],
    [],
    catalog.lexicon,
  );
  return lacking.length === 0 && Object.entries(chosen).every(([name, [value]]) => options[name] === value);
}

/** The other goods of "đen cũng được, lấy thêm cái bóp". */
function restOf(command: Command): Command[] {
  const [item, ...others] = command.details.items;
  const [cue] = marksOf(command.reading, "willDo");
  const before = typedText(command.reading, { from: 0, to: cue?.from ?? 0 });
  const wanted = item.wanted.filter((text) => !before.includes(text));
  return namesGoods(item)
    ? [{ ...command, details: { ...command.details, items: [{ ...item, wanted }, ...others] } }]
    : [];
}

/** "lấy 2 cái" is of what was offered, and "size M" of as many as were asked about. */
function saidOf({ product, options, quantity }: CartLine, command: Command, step: Step): Command {
  const { shopping } = step.state;
  const [item, ...others] = command.details.items;
  const isInView = shopping.view.inView?.product === product;
  const isChoice = command.kind === "add" || (command.kind === "refer" && isInView && item.wanted.length > 0);
  if (!isChoice || namesGoods(item)) return command;
  // Their own option is said of the goods that they asked about, and not of those offered in their place.
  const isOfOwn = isInView ? item.wanted.length > 0 : isMadeIn(item.wanted, step);
  if (!isOfOwn) shopping.view = { ...shopping.view, inView: { product, options } };
  if (item.count || quantity === 1 || others.length > 0) return command;
  return {
    ...command,
    details: { ...command.details, items: [{ ...item, count: { way: "amount", amount: quantity } }] },
  };
}

/** Takes the offered goods where the message does, and gives the commands that are left to obey. */
export function withOfferedGoods(commands: Command[], step: Step): Command[] {
  const { last, shopping, frames } = step.state;
  const { offeredGoods: goods, offer } = last;
  const isInvited = offer?.intents[0] === TAKE_OFFER;
  const yes = commands.find((command) => command.intent === TAKE_OFFER || (isInvited && isUrging(command)));
  if (!goods) return commands;
  if (yes) {
    putInCart(step, goods, yes);
    return commands.filter((command) => command !== yes);
  }
  // A new page or photo has put other goods in view.
  if (![shopping.view.inView?.product, ...shopping.view.listed].includes(goods.product)) return commands;
  // "giá vậy cũng được, mà có sẵn không" is still deciding.
  const isDeciding = commands.some(
    ({ kind, intent }) => kind === "ask" && step.world.intents.get(intent).kin === "goods",
  );
  const settling = isInvited && !isDeciding ? commands.find((command) => settlesFor(goods, command, step)) : undefined;
  if (settling) {
    putInCart(step, goods, settling);
    return commands.flatMap((command) => (command === settling ? restOf(command) : command));
  }
  const recipient = commands.find(({ kind, details }) => kind === "give" && hasContact(details) && !details.codes[0]);
  if (isInvited && !purchaseIn(frames) && recipient && commands.every(({ kind }) => kind !== "add")) {
    // A number that is left on hearing "sold out" is for a call when the goods are back.
    if (!recipient.details.address && isViewSoldOut(step))
      return commands.map((each) => (each === recipient ? { ...each, kind: "staff", intent: "restock_alert" } : each));
    putInCart(step, goods, recipient);
  }
  return commands.map((command) => saidOf(goods, command, step));
}

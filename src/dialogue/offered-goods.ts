// What a message does with the goods that the last reply offered.
import { type Command, hasContact } from "../domain/command.js";
import { type Line, purchaseIn } from "../domain/frames.js";
import type { Reading } from "../domain/reading.js";
import { isClearYes } from "../language/consent.js";
import { hasMark } from "../language/spans.js";
import { agrees } from "./cart-lines.js";
import { purchaseOf } from "./purchase.js";
import { namesGoods } from "./shopping.js";
import type { Step } from "./step.js";

const TAKE_OFFER = "take_offer";

/** "ok, cảm ơn shop nhé" only takes leave. */
export function isYesToGoods(reading: Reading): boolean {
  const takesLeave = hasMark(reading, "thanks") && !hasMark(reading, "firmYes", "place_order");
  return isClearYes(reading, "place_order") && !takesLeave;
}

/** "dạ vâng, lên giúp mình" has more words than a clear yes, and asks for the same. */
const isUrging = ({ kind, reading }: Command): boolean =>
  kind === "agree" &&
  hasMark(reading, "yes") &&
  hasMark(reading, "wish") &&
  !hasMark(reading, "negator", "doubt", "asking");

/** A line that was waiting for these options takes them, and is not doubled. */
function putInCart(step: Step, goods: Line, command: Command): void {
  const purchase = purchaseOf(step);
  purchase.earlier = structuredClone(purchase.lines);
  const line = purchase.lines.find(
    ({ product, options }) => product === goods.product && agrees(options, goods.options),
  );
  if (line) Object.assign(line, goods, { options: { ...line.options, ...goods.options }, left: undefined });
  else purchase.lines.push({ ...goods });
  step.work(purchase, command, { isEdited: true });
}

/** "lấy 2 cái" is of what was offered, and "size M" of as many as were asked about. */
function saidOf({ product, options, quantity }: Line, command: Command, { state: { shopping } }: Step): Command {
  const [item, ...others] = command.details.items;
  const isInView = shopping.view.inView?.product === product;
  const isChoice = command.kind === "add" || (command.kind === "refer" && isInView && item.wanted.length > 0);
  if (!isChoice || namesGoods(item)) return command;
  // Their own option is said of the variant that they asked about, and not of the one offered in its place.
  if (!isInView || item.wanted.length === 0) shopping.view = { ...shopping.view, inView: { product, options } };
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
  const recipient = commands.find(({ kind, details }) => kind === "give" && hasContact(details) && !details.codes[0]);
  if (isInvited && !purchaseIn(frames) && recipient && commands.every(({ kind }) => kind !== "add"))
    putInCart(step, goods, recipient);
  return commands.map((command) => saidOf(goods, command, step));
}

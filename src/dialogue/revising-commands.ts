// With no cart open, a change is read as a request on an order or as a new purchase. Here it becomes a command for a cart.
import { type Command, hasContact, type Item } from "../domain/command.js";
import type { WaitingOrder } from "../domain/frames.js";
import { unique } from "../domain/lists.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, marksOf, typedText } from "../language/spans.js";
import { productsMeant } from "../shop/search/meant.js";
import { saysOnlyProof } from "./order-matters.js";
import { isEmpty, namesGoods } from "./shopping.js";
import type { Step } from "./step.js";

const INTENT_OF = {
  add: "buy",
  change: "change_item",
  remove: "remove_item",
  give: "give_contact",
  note: "choose_payment",
};
type Revising = keyof typeof INTENT_OF;

export function asCartCommand(command: Command, kind: Revising): Command {
  // One more of what the order has already is two, and not one again.
  const more = ({ count = { way: "amount", amount: 1 }, ...item }: Item): Item => ({
    ...item,
    count: count.way === "amount" ? { ...count, way: "more" } : count,
  });
  const items = command.details.items.map((item) =>
    kind === "add" ? more(item) : item,
  ) as Command["details"]["items"];
  return { ...command, kind, intent: INTENT_OF[kind], details: { ...command.details, items, codes: [] } };
}

/** "đổi áo polo sang áo hoodie", read with no cart in mind, has both products for one name. */
function withOldGoodsApart(command: Command): Command {
  const { reading, details } = command;
  const [item, ...others] = details.items;
  const [toward] = marksOf(reading, "toward");
  const after = toward ? typedText(reading, { from: toward.to, to: reading.words.length }) : "";
  const words = item.name.split(" ");
  const cut = words.findIndex((_, at) => after.includes(words.slice(at).join(" ")));
  if (cut <= 0) return command;
  const apart = {
    ...item,
    name: words.slice(cut).join(" "),
    unwanted: [...item.unwanted, words.slice(0, cut).join(" ")],
  };
  return { ...command, details: { ...details, items: [apart, ...others] } };
}

/** Whether an item names goods that the order has. */
export function isOrdered(item: Item, { lines }: WaitingOrder, { world }: Step): boolean {
  const products = unique(lines.map(({ product }) => product));
  const meant = namesGoods(item) ? productsMeant(item, { listed: products }, world.catalog) : undefined;
  return meant?.kind === "found" && meant.products.some(({ name }) => products.includes(name));
}

/** Whether the talk has turned to no other goods since the order, whatever else it has been about. */
function isStillTheSubject({ lines }: WaitingOrder, { state: { last, shopping } }: Step): boolean {
  const { inView, listed } = shopping.view;
  const shown = inView ? [inView.product] : listed;
  return last.subject === "order" || shown.every((name) => lines.some(({ product }) => product === name));
}

/** What a command does to a waiting order, if it is about that. */
function revisingIn(command: Command, order: WaitingOrder, step: Step): Revising | undefined {
  const { kind, intent, reading, details } = command;
  const [item] = details.items;
  const isInOrder = isOrdered(item, order, step);
  const hasSeveralProducts = unique(order.lines.map(({ product }) => product)).length > 1;
  const isJustTold = step.state.last.subject === "order" || details.codes.length > 0;
  // "áo mua tuần trước bị chật" tells of goods that have come.
  const isOfOrder = isJustTold || (!hasMark(reading, "past") && (isInOrder || isStillTheSubject(order, step)));
  const isEdit =
    intent === "order_edit" || (isOfOrder && (intent === "exchange_request" || kind === "change" || kind === "remove"));
  const asksForMore = hasMark(reading, "adding", "merging") && !hasMark(reading, "anotherOrder");

  if (hasMark(reading, "otherOrder")) return undefined;
  if (asksForMore && (kind === "add" || (isEdit && !isEmpty(item)))) return "add";
  // "à cho mình lấy size M", right after the receipt.
  if (kind === "add") return isJustTold && !namesGoods(item) && item.wanted.length > 0 ? "change" : undefined;
  if (intent === "cancel_order")
    return isInOrder && hasSeveralProducts && details.items.length === 1 ? "remove" : undefined;
  if (!isEdit) return intent === "wrong_item" && hasMark(reading, "misordered") ? "change" : undefined;
  if (item.count?.way === "fewer" && (isInOrder || !namesGoods(item))) return "change";
  if (kind === "remove" || hasMark(reading, "remove")) return isInOrder ? "remove" : undefined;
  // Goods that the order lacks are what it changes to, or else they are of another order.
  if (!isEmpty(item))
    return !namesGoods(item) || isInOrder || item.unwanted.length > 0 || hasMark(reading, "replacing")
      ? "change"
      : undefined;
  if (details.paymentMethod) return "note";
  if (hasContact(details) && !(details.codes.length > 0 && details.phone === order.recipient.phone)) return "give";
  return hasMark(reading, "orderDetail", "amending") && !hasMark(reading, "merging") ? "change" : undefined;
}

/** A message's commands as a cart would take them, if the message changes this order. */
export function asChangeOf(order: WaitingOrder, commands: Command[], step: Step): Command[] | undefined {
  const codes = commands.filter(({ intent }) => intent === "give_code");
  const saysOnlyCodes =
    codes.length > 0 &&
    commands.every((each) => codes.includes(each) || (each.intent === "order_edit" && isEmpty(each.details.items[0])));
  // A discount code that comes after the receipt, with no other goods in view, was forgotten.
  if (saysOnlyCodes) return isStillTheSubject(order, step) ? codes : undefined;

  const kinds = commands.map((command) => revisingIn(withOldGoodsApart(command), order, step));
  // More goods that come with an address of their own are another parcel, and must not take the first one there.
  const isOtherBusiness = ({ kind, intent, details }: Command, at: number): boolean =>
    (intent === "cancel_order" && !kinds[at]) ||
    ((kind === "give" || kind === "add") && kinds.includes("add") && details.address !== undefined);
  if (!kinds.some(Boolean) || commands.some(isOtherBusiness)) return undefined;
  return commands.flatMap((command, at) => {
    const kind = kinds[at];
    if (kind) return asCartCommand(withOldGoodsApart(command), kind);
    return command.details.codes.length > 0 && saysOnlyProof(command) && !isQuestion(command.reading) ? [] : command;
  });
}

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

/** What a command does to a waiting order, if it is about that. */
function revisingIn(command: Command, order: WaitingOrder, { state, world }: Step): Revising | undefined {
  const { kind, intent, reading, details } = command;
  const [item] = details.items;
  const products = unique(order.lines.map(({ product }) => product));
  const meant = namesGoods(item) ? productsMeant(item, { listed: products }, world.catalog) : undefined;
  const isInOrder = meant?.kind === "found" && meant.products.some(({ name }) => products.includes(name));
  const isJustTold = state.last.subject === "order" || details.codes.length > 0;
  const isEdit =
    intent === "order_edit" ||
    (isJustTold && (intent === "exchange_request" || kind === "change" || kind === "remove"));
  const asksForMore = hasMark(reading, "adding", "merging") && !hasMark(reading, "anotherOrder");

  if (hasMark(reading, "otherOrder")) return undefined;
  if (asksForMore && (kind === "add" || (isEdit && !isEmpty(item)))) return "add";
  // "à cho mình lấy size M", right after the receipt.
  if (kind === "add") return isJustTold && !namesGoods(item) && item.wanted.length > 0 ? "change" : undefined;
  if (intent === "cancel_order")
    return isInOrder && products.length > 1 && details.items.length === 1 ? "remove" : undefined;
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
  // A discount code that comes right after the receipt was forgotten, and is for that order.
  if (saysOnlyCodes) return step.state.last.subject === "order" ? codes : undefined;

  const kinds = commands.map((command) => revisingIn(withOldGoodsApart(command), order, step));
  const isOtherBusiness = ({ kind, intent, details }: Command, at: number): boolean =>
    !kinds[at] &&
    (intent === "cancel_order" || (kind === "give" && kinds.includes("add") && details.address !== undefined));
  if (!kinds.some(Boolean) || commands.some(isOtherBusiness)) return undefined;
  return commands.flatMap((command, at) => {
    const kind = kinds[at];
    if (kind) return asCartCommand(withOldGoodsApart(command), kind);
    return command.details.codes.length > 0 && saysOnlyProof(command) && !isQuestion(command.reading) ? [] : command;
  });
}

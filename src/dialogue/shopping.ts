import type { Command, Details, Item } from "../domain/command.js";
import { purchaseIn } from "../domain/frames.js";
import type { State } from "../domain/memory.js";
import { variantsOf } from "../domain/product.js";
import type { Reading } from "../domain/reading.js";
import { hasMark, marksOf, typedText } from "../language/spans.js";
import { productsMeant } from "../shop/search/meant.js";
import { inStock } from "../shop/search/options.js";
import type { ReducerLookups, Step } from "./step.js";

type Question = State["shopping"]["asked"][number];

const MOST_REMEMBERED = 3;

export const namesGoods = ({ name, position }: Item): boolean => name !== "" || position !== undefined;

/** Whether an item says anything at all. */
export const isEmpty = (item: Item): boolean =>
  !namesGoods(item) && item.wanted.length + item.unwanted.length === 0 && !item.count && !item.budget && !item.price;

export function isViewSoldOut({ state, world: { catalog } }: Step): boolean {
  const { inView } = state.shopping.view;
  const product = inView && catalog.isRead ? catalog.named(inView.product) : undefined;
  return product !== undefined && inStock(variantsOf(product, inView?.options ?? {})).length === 0;
}

function withFirstNamed(name: string, command: Command): Command {
  const [item, ...others] = command.details.items;
  return { ...command, details: { ...command.details, items: [{ ...item, name }, ...others] } };
}

/** "áo khoác này" or "combo này", on a blazer's page, is that blazer, though the shop calls nothing so. "túi này" is not. */
export function pointedAtView(command: Command, { state, world: { catalog } }: Step): Command {
  const { view } = state.shopping;
  const [item] = command.details.items;
  if (!view.inView || !item.name || !catalog.isRead) return command;
  const pointers = marksOf(command.reading, "thisOne").map(
    (mark) => `${item.name} ${typedText(command.reading, mark)}`,
  );
  if (!pointers.some((words) => command.reading.text.includes(words))) return command;
  const [said, own] = [catalog.lexicon.words(item.name), catalog.lexicon.words(view.inView.product)];
  const isOtherKind =
    said[0]?.key !== own[0]?.key &&
    (said.length > 1 || catalog.lexicon.mark(said).some(({ kind, exact }) => kind === "goods" && exact));
  const isUnknown = !isOtherKind && productsMeant(item, view, catalog).kind === "not-sold";
  return isUnknown ? withFirstNamed("", command) : command;
}

/** "đổi sang mẫu này", said on the page of goods that are not in the cart, puts them in its line's place. */
export function pointedBeyondCart(command: Command, { state: { shopping, frames }, focus }: Step): Command {
  const { inView } = shopping.view;
  const { kind, reading, details } = command;
  const lines = focus?.kind === "order" ? [] : (purchaseIn(frames)?.lines ?? []);
  const isBeyond = inView && lines.length > 0 && !lines.some(({ product }) => product === inView.product);
  const isSwap = ["change", "undo"].includes(kind) && hasMark(reading, "thisOne") && hasMark(reading, "inPlaceOf");
  if (!isBeyond || !isSwap || namesGoods(details.items[0])) return command;
  return { ...withFirstNamed(inView.product, command), kind: "change", intent: "change_item" };
}

/** "thôi lấy cái kia": the other of two that were listed, or else the product before the one in view. */
export function pointedAtOther(command: Command, { state: { shopping, frames } }: Step): Command {
  const { view, recent = [] } = shopping;
  const [item] = command.details.items;
  const isOfGoods = ["refer", "ask", "add"].includes(command.kind) && frames.length === 0;
  if (!isOfGoods || !view.inView || namesGoods(item) || !hasMark(command.reading, "otherOne")) return command;
  const name = (view.listed.length === 2 ? view.listed : recent).findLast((each) => each !== view.inView?.product);
  return name ? withFirstNamed(name, command) : command;
}

/** Words that the reducer puts together, as a specialist reads them. */
export function readingOf(text: string, { catalog: { lexicon } }: ReducerLookups): Reading {
  const words = lexicon.words(text);
  return { text, words, marks: lexicon.mark(words), entities: [] };
}

/** Measures, a place and a budget count whenever they are given, so that nobody is asked for one twice. */
export function remember({ shopping }: State, { measures, places, items: [item] }: Details): void {
  // Height and weight often come in two messages. The later of a kind wins when they are read.
  if (measures) shopping.measures = [shopping.measures?.split("; ").at(-1), measures].filter(Boolean).join("; ");
  shopping.place = places.at(-1) ?? shopping.place;
  shopping.budget = item.budget ?? shopping.budget;
}

export function askSpecialist(step: Step, command: Command, intent = command.intent): void {
  const { shopping } = step.state;
  const { items, attributes } = command.details;
  const [item] = items;
  if (step.world.intents.get(intent).skill === "search_goods" && item.unwanted.length > 0)
    shopping.unwanted = item.unwanted;
  const isFirst = step.requests.every(({ frame }) => frame);
  const question = { intent, text: command.reading.text, item, attributes };
  shopping.asked = [...(isFirst ? [] : shopping.asked), question].slice(-MOST_REMEMBERED);
  step.ask(intent, command);
}

/** The earlier question's goods, with what a fragment says in their place. */
function amended(earlier: Item, item: Item, wasUnanswered: boolean): Item {
  if (!namesGoods(item)) return { ...item, name: item.budget ? earlier.name : "" };
  if (!wasUnanswered) return item;
  return { ...earlier, ...item, wanted: [...earlier.wanted, ...item.wanted], count: item.count ?? earlier.count };
}

/** A fragment asks the last questions again of something else, or supplies what they lacked. */
export function askAgain(step: Step, command: Command): void {
  const { shopping, last } = step.state;
  const { items, places, unknownPlace, measures, attributes } = command.details;
  const [item] = items;
  const isPlace = isEmpty(item) && (places.length > 0 || unknownPlace !== undefined);
  const wasUnanswered = last.awaits === "product" && !last.isOfFrame;
  const follows = ({ intent }: Question): boolean =>
    step.world.intents.get(intent).follows.includes(isPlace ? "place" : "goods");
  const isNewQuestion = measures || attributes.length > 0 || wantsOthers(command);
  const earlier = isNewQuestion ? [] : shopping.asked.filter(follows);
  const [latest] = shopping.asked.slice(-1);
  for (const { intent, text: asked, item: before, attributes } of earlier) {
    // The goods of the earlier question are no part of this one, unless it had to wait for them.
    const isReplaced = before.name && (item.name || !(isPlace || wasUnanswered));
    const text = isReplaced ? asked.replace(before.name, () => item.name) : asked;
    // Goods that were only named asked nothing that could be asked again.
    const reading = intent === "product_overview" ? command.reading : readingOf(text, step.world);
    const things = items.map((each) => (isPlace ? before : amended(before, each, wasUnanswered))) as Details["items"];
    askSpecialist(step, { ...command, reading, details: { ...command.details, items: things, attributes } }, intent);
  }
  if (earlier.length === 0) {
    const things = [latest ? amended(latest.item, item, false) : item, ...items.slice(1)] as Details["items"];
    askSpecialist(
      step,
      { ...command, details: { ...command.details, items: things } },
      meaningAlone(command, isPlace, step),
    );
  }
  for (const request of step.requests) if (!request.frame) request.followsOn = true;
}

/** "dưới 300k" and "mẫu khác, màu đỏ" look among other goods. */
const wantsOthers = ({ details, reading }: Command): boolean =>
  details.items[0].budget !== undefined || hasMark(reading, "otherDesign");

function meaningAlone(command: Command, isPlace: boolean, { world: { catalog } }: Step): string {
  const { reading, details } = command;
  const { measures, attributes } = details;
  // "Huế có sẵn không" asks after the goods, and not for a fee.
  if (isPlace)
    return catalog.language.cues(reading.words, "stock", "pointer").some(({ exact }) => exact)
      ? "branch_stock"
      : "shipping_fee";
  if (measures) return "size_advice";
  if (wantsOthers(command)) return "product_search";
  return attributes.length > 0 ? "product_details" : "product_overview";
}

import { type Command, hasContact } from "../domain/command.js";
import { purchaseIn } from "../domain/frames.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, isMarked } from "../language/spans.js";
import { productsMeant } from "../shop/search/meant.js";
import type { CartVerb } from "./cart-lines.js";
import { isMatter } from "./order-matters.js";
import { isEmpty, namesGoods } from "./shopping.js";
import { isWithStaff } from "./situation.js";
import type { Step } from "./step.js";

const LONGEST_CHOICE = 6;

export interface CartCommand {
  verb: CartVerb;
  command: Command;
}

/** Whether a fragment such as "size L" is a choice for the cart, and not a question about goods. */
function choosesGoods({ state, focus, world }: Step, { details: { items }, reading }: Command): boolean {
  const [item] = items;
  const purchase = purchaseIn(state.frames);
  if (isEmpty(item) || item.budget || (focus && focus !== purchase)) return false;
  if (focus?.awaits === "product") return true;
  const { inView } = state.shopping.view;
  const held = purchase?.lines.map(({ product }) => product) ?? [];
  const meant = productsMeant(item, { inView, listed: held }, world.catalog);
  const named = meant.kind === "found" ? meant.products.map(({ name }) => name) : [];
  const chooses = item.wanted.length + item.unwanted.length > 0 || (meant.kind === "found" && meant.wanted.length > 0);
  if (named.some((name) => held.includes(name))) return focus !== undefined || (chooses && !isQuestion(reading));
  if (isQuestion(reading) || hasMark(reading, "asking")) return false;
  if (state.last.subject !== "goods" || !named.includes(inView?.product ?? "")) return false;
  return (
    item.count !== undefined ||
    (chooses && (state.last.awaits === "variant" || (!namesGoods(item) && hasMark(reading, "goAhead"))))
  );
}

/** "bỏ" puts in as well as takes out, but then with a word for where or for more. */
const takesOut = ({ reading }: Command): boolean =>
  isMarked(reading, 0, "remove") && !hasMark(reading, "puttingIn", "keeping");

function verbOf(step: Step, command: Command, all: Command[]): CartVerb | undefined {
  const { focus, state } = step;
  const { kind, details } = command;
  const [item] = details.items;
  const purchase = purchaseIn(state.frames);
  // Asked which goods go back, or for the order's phone, people tell what they bought.
  const givesPhone = all.some((each) => each.details.phone) && !all.some((each) => each.details.address);
  const isAnswer = focus?.awaits === "items" || (focus?.awaits === "proof" && givesPhone);
  const isForMatter =
    isMatter(focus) && isEmpty(item) && (hasContact(details) || !hasMark(command.reading, "place_order"));
  // Goods that are only named, once staff have a request to alter an order, are for that order.
  const isOfNoGoods = !namesGoods(item) && !state.shopping.view.inView && !purchase;
  const isForStaff =
    isWithStaff(state) && isMatter(state.frames.at(-1)) && (isOfNoGoods || !hasMark(command.reading, "place_order"));
  if (kind === "add" && purchase && takesOut(command)) return "remove";
  if (kind === "add") return isAnswer || isForMatter || isForStaff ? undefined : kind;
  // "bỏ vào 2 cái nữa", said of other goods than the cart's.
  const { inView } = state.shopping.view;
  const isOfOther = inView && !namesGoods(item) && !purchase?.lines.some(({ product }) => product === inView.product);
  if (kind === "change" && isOfOther && item.count?.way === "more") return "add";
  if (kind === "change" || kind === "remove" || kind === "keep") return purchase && !isMatter(focus) ? kind : undefined;
  // "không lấy cái quần nữa" gives up one line, and not the cart.
  if (kind === "drop") return purchase && purchase.lines.length > 1 && namesGoods(item) ? "remove" : undefined;
  // Asked which size, "60kg" and "em mặc size L" are the answer.
  const isSized = details.measures || (command.intent === "size_advice" && item.wanted.length > 0);
  const isMeasured = focus?.kind === "purchase" && focus.awaits === "variant" && isSized && !namesGoods(item);
  if (isMeasured && !isQuestion(command.reading) && (kind === "refer" || command.intent === "size_advice"))
    return "change";
  // Goods with where to send them, or with an option and a phone, are an order, however it is put.
  const mayOrder = kind === "unclear" && command.guesses?.includes("buy") && !isQuestion(command.reading);
  const saysWhere = details.address || (command.guesses?.[0] === "buy" && details.places.length > 0);
  const isChosen = details.phone !== undefined && item.wanted.length > 0;
  if (mayOrder && (saysWhere || isChosen) && namesGoods(item) && !isMatter(focus)) return "add";
  // A count in a longer message that was not made out may be of anything.
  const isBrief = kind !== "unclear" || command.reading.words.length <= LONGEST_CHOICE;
  const hasChoice = focus?.kind === "purchase" && isBrief && (item.wanted.length > 0 || item.count !== undefined);
  // "trắng, chị nói rồi mà" protests at the question, and answers it.
  const repeatsChoice = kind === "reject" && focus?.awaits === "variant" && item.wanted.length > 0;
  const mayChoose = kind === "refer" || repeatsChoice || ((kind === "unclear" || kind === "agree") && hasChoice);
  if (!mayChoose || !choosesGoods(step, command)) return undefined;
  return focus ? "change" : "add";
}

/** The commands that edit the cart, and how. No other command touches its lines. */
export function editsAmong(commands: Command[], step: Step): CartCommand[] {
  const isBuying = commands.some((command) => verbOf(step, command, commands) === "add");
  return commands.flatMap((command) => {
    // In "lấy 1 áo đen, 1 trắng" the second clause has no verb of its own.
    const mayBuy = command.kind === "refer" || (command.kind === "unclear" && command.guesses?.[0] === "buy");
    const goesOn = isBuying && mayBuy && !isEmpty(command.details.items[0]);
    const verb = goesOn ? "add" : verbOf(step, command, commands);
    return verb ? { verb, command } : [];
  });
}

import type { Intents } from "../../dialogs/intents.js";
import type { AnsweredRequest } from "../../dialogue/settle.js";
import { OFFER_LASTS_MS } from "../../domain/frames.js";
import { type NamedValues, type Product, type ProductPick, totalStock, variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { asksToBeTold } from "../../language/questions.js";
import type { Catalog } from "../../shop/search/catalog.js";
import { productsMeant } from "../../shop/search/meant.js";
import { chooseOptions, inStock, optionNames, pickOf, valuesOf } from "../../shop/search/options.js";
import { lines, offering } from "../answers.js";
import { optionLabel, priceRange, valueName, variantName } from "../catalog/wording.js";
import type { Turn } from "../skill.js";
import { nearestTo } from "./nearest.js";
import { optionButtons } from "./option-buttons.js";
import { promiseNotice } from "./restock-notice.js";

/** What a reply ends on. `name` tells one step from another, so that none is proposed twice running. */
interface Forward
  extends Partial<Pick<Answer, "question" | "offers" | "offeredGoods" | "choices" | "text" | "outcome">> {
  name: string;
}

/** The goods that a reply has told of, with their stock as of now. */
interface Told {
  product: Product;
  pick: ProductPick;
  quantity: number;
  done: AnsweredRequest[];
}

const RESTOCK = "tell_restock";
const SIZE_ADVICE = "advise_size";
/** Whoever asks these of one product is close to buying it. */
const SELLING_SKILLS = ["tell_price", "tell_stock", "tell_variants", "tell_overview", RESTOCK, SIZE_ADVICE];
/** The answer is ready, and is not held up for long by what would only add to it. */
const STOCK_WAIT_MS = 700;

const optionsText = (turn: Turn, options: NamedValues): string =>
  Object.entries(options)
    .map(([name, value]) => `${optionLabel(turn, name)} ${valueName(turn, name, value)}`)
    .join(" ");

/** In stock: the next option to choose, or else the order. */
function towardsOrder({ product, pick, quantity: asked }: Told, turn: Turn): Forward {
  const { voice } = turn;
  const available = inStock(variantsOf(product, pick.options));
  const open = optionNames(product).find((name) => valuesOf(available, name).length > 1);
  if (open) {
    const text = voice.say("product.whichOption", { option: optionLabel(turn, open) });
    const choices = optionButtons(turn, open, available);
    return { name: open, question: { text, awaits: "variant" }, choices, offeredGoods: { ...pick, quantity: asked } };
  }
  const goods = { ...pickOf(product, available), quantity: Math.min(asked, totalStock(available)) };
  const count = goods.quantity > 1 || asked > 1 ? voice.say("forward.count", { count: goods.quantity }) : "";
  const what = [count, optionsText(turn, goods.options)].filter(Boolean).join(" ") || voice.say("forward.thisOne");
  return { name: "order", ...offering(goods, voice.say("forward.order", { what })) };
}

/** Sold out: a notice for whoever wants these very goods, and otherwise the nearest that is in stock. */
async function insteadOf(told: Told, turn: Turn, intents: Intents, signal: AbortSignal): Promise<Forward | undefined> {
  const { product, pick, quantity, done } = told;
  const { voice, waitlist } = turn;
  const willWait = done.some(({ request }) => intents.get(request.intent).skill === RESTOCK);
  if (waitlist && willWait && done.some(({ request }) => asksToBeTold(request.reading)))
    return { name: "notice", outcome: "answered", ...(await promiseNotice(pick, waitlist, turn)) };
  const notice = waitlist && {
    name: "notice",
    question: { text: voice.say("forward.notice") },
    offers: ["restock_notice", ...(willWait ? ["talk_to_human"] : [])],
    offeredGoods: { ...pick, quantity },
  };
  const hasListedOthers = inStock(product.variants).length === 0 && done.some(({ answer }) => answer.shown?.listed[0]);
  const nearest = willWait || hasListedOthers ? undefined : await nearestTo(product, pick.options, turn.shop, signal);
  if (!nearest) return notice;
  const isSameProduct = nearest.product.name === product.name;
  const what = isSameProduct
    ? optionsText(turn, nearest.pick.options)
    : variantName(nearest.product, nearest.pick.options, turn);
  const price = priceRange(nearest.variants);
  const isSamePrice = isSameProduct && price === priceRange(variantsOf(product, pick.options));
  const question = voice.say(isSamePrice ? "forward.instead" : "forward.insteadAt", { what, price });
  const offer = offering({ ...nearest.pick, quantity }, question);
  return { ...offer, name: `instead ${what}`, offers: [...(offer.offers ?? []), ...(notice?.offers ?? [])] };
}

/** Whether the product was only shown in place of goods or an option that the shop does not have. */
function asksForOther({ request: { goods } }: AnsweredRequest, product: Product, catalog: Catalog): boolean {
  return goods.things.some(
    (thing) =>
      chooseOptions(product, thing.wanted, [], catalog.lexicon).lacking.length > 0 ||
      (thing.name !== "" && productsMeant(thing, goods.view, catalog).kind === "not-sold"),
  );
}

/** Whether the reply has answered in full about the product in view, and leaves nothing open. */
function isReady(done: AnsweredRequest[], { memory, message, shop, waitingOrders }: Turn, intents: Intents): boolean {
  const { inView } = memory.shopping.view;
  const product = inView && shop.catalog.isRead && shop.catalog.named(inView.product);
  const skillOf = ({ request }: AnsweredRequest): string => intents.get(request.intent).skill;
  const isTurnedAway = (each: AnsweredRequest): boolean =>
    skillOf(each) === "place_order" && each.answer.outcome === "declined";
  const isOpen = (each: AnsweredRequest): boolean =>
    each.answer.isPartial === true ||
    (skillOf(each) !== RESTOCK && (each.answer.outcome !== "answered" || each.answer.question !== undefined));
  const sells = (each: AnsweredRequest): boolean =>
    each.answer.shown?.inView !== undefined && (SELLING_SKILLS.includes(skillOf(each)) || isTurnedAway(each));
  if (!product || message.isShared || memory.frames.length > 0 || !done.some(sells)) return false;
  // An "ok" to that would be a second order of what they have just bought.
  if (waitingOrders.some((order) => order.lines.some((line) => line.product === product.name))) return false;
  const foundNoSize = done.some((each) => skillOf(each) === SIZE_ADVICE) && !inView.options.size;
  return (
    !foundNoSize &&
    !done.some((each) => asksForOther(each, product, shop.catalog) || (isOpen(each) && !isTurnedAway(each)))
  );
}

async function forwardFrom(
  done: AnsweredRequest[],
  turn: Turn,
  intents: Intents,
  signal: AbortSignal,
): Promise<Forward | undefined> {
  const pick = turn.memory.shopping.view.inView as ProductPick;
  const product = await turn.shop.withRecentStock(turn.shop.catalog.named(pick.product) as Product, signal);
  const variants = variantsOf(product, pick.options);
  if (variants.length === 0 || variants.some(({ asOf }) => asOf)) return undefined;
  const quantity = Math.max(1, ...done.map(({ request }) => request.goods.quantity ?? 1));
  const told = { product, pick, quantity, done };
  return inStock(variants).length > 0 ? towardsOrder(told, turn) : insteadOf(told, turn, intents, signal);
}

/**
 * The reply's answers, the last of them ending on one step towards a sale. It gives nothing where no step fits, or where
 * one would be pressing.
 */
export async function withStepForward(
  done: AnsweredRequest[],
  turn: Turn,
  intents: Intents,
): Promise<AnsweredRequest[] | undefined> {
  const { memory, receivedAt: at } = turn;
  const { view } = memory.shopping;
  if (!view.inView || !isReady(done, turn, intents)) return undefined;
  const forward = await forwardFrom(done, turn, intents, AbortSignal.timeout(STOCK_WAIT_MS)).catch(() => undefined);
  if (!forward) return undefined;
  const { name: step, text, ...ending } = forward;
  const { product } = view.inView;
  const { invited } = memory;
  const isLately = invited !== undefined && at - invited.at < OFFER_LASTS_MS;
  const isRepeat = isLately && invited.product === product && invited.step === step;
  if (isRepeat && !text) return undefined;
  // Someone who goes straight on to another product is still looking around, however many that makes.
  const isBrowsing = isLately && invited.product !== product && invited.turn === memory.turns - 1 && !text;
  memory.invited = { step: isBrowsing ? "" : step, product, turn: memory.turns, at };
  if (isBrowsing) return undefined;

  const offered = ending.offeredGoods?.product ?? product;
  const shown = { ...view, listed: offered === product ? view.listed : [offered] };
  return done.map(({ request, answer: { question: _, offers: __, ...answer } }, position) => ({
    request,
    answer: position < done.length - 1 ? answer : { ...answer, ...ending, text: lines(answer.text, text), shown },
  }));
}

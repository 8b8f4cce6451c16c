// Words with no request of their own, which mean something by what is under way.
import { type Command, hasContact } from "../domain/command.js";
import { type Frame, type OrderMatter, purchaseIn } from "../domain/frames.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, markAt } from "../language/spans.js";
import { productsMeant } from "../shop/search/meant.js";
import { absorb, goWithoutCode, isMatter, noteClaim, startMatter } from "./order-matters.js";
import { giveRecipient } from "./purchase.js";
import { askAgain, askSpecialist, isEmpty } from "./shopping.js";
import { isWithStaff } from "./situation.js";
import { isAction, type Step } from "./step.js";

const FEW_WORDS = 3;
const LONGEST_TRIED = 16;
const TRIED = [
  "tell_price",
  "tell_stock",
  "tell_variants",
  "tell_attribute",
  "search_goods",
  "tell_branch_stock",
  "shop_address",
];

/** Once staff have been called, what the bot cannot place is more for them to read. */
export const isForStaff = ({ state, focus }: Step): boolean => isWithStaff(state) && !focus && !state.last.awaits;

export function passToStaff(step: Step, command: Command, intent = "for_staff"): void {
  noteClaim(step, command.details.codes[0], command.details.phone);
  step.ask(intent, command);
}

/** One code and phone prove every matter that waits for them. */
function prove(step: Step, unproved: OrderMatter[], command: Command): void {
  for (const matter of unproved) if (matter === unproved.at(-1) || !matter.isWithStaff) absorb(step, matter, command);
}

/** Details go to the business that is waiting for them. */
export function giveDetails(step: Step, command: Command): void {
  const { state, focus } = step;
  const { codes, phone, address, name } = command.details;
  const hasCode = codes.length > 0;
  const matters = state.frames.filter(isMatter);
  const unproved = matters.filter(({ awaits }) => awaits === "proof");
  const current = matters.findLast((each) => step.isWorkedOn(each)) ?? (isMatter(focus) ? focus : undefined);
  const top = state.frames.at(-1);
  const matter = current ?? (isMatter(top) && top.awaits !== "proof" && !hasCode ? top : undefined);
  const isBuying = purchaseIn(state.frames) !== undefined;
  const isProof = hasCode || (phone !== undefined && (current !== undefined || (!isBuying && !address)));
  const isAskedForProof = current?.awaits === "proof";
  const isAfterGoods =
    (state.shopping.view.inView !== undefined || state.last.awaits === "product") && state.last.subject !== "order";
  // The code has been asked for once, though other talk came between.
  const hasOnlyPhone =
    isProof && !hasCode && !current && unproved.some(({ code, isWithStaff }) => !code && !isWithStaff);
  const takesUpStaff =
    phone && !hasCode && !address && state.last.offer?.asked && state.last.offer.intents[0] === "talk_to_human";

  if (isAskedForProof && !hasCode && isBuying && address) giveRecipient(step, command);
  else if ((isAskedForProof && !hasCode && !current.code) || hasOnlyPhone) goWithoutCode(step, command);
  else if (isProof && unproved.length > 0 && (!current || isAskedForProof)) prove(step, unproved, command);
  else if (matter) absorb(step, matter, command);
  else if (isWithStaff(state) && (!isBuying || hasCode || (!address && !name && !focus))) passToStaff(step, command);
  else if (takesUpStaff && !isBuying) passToStaff(step, command, "talk_to_human");
  else if (!hasCode && (isBuying || address || ((phone || name) && isAfterGoods))) giveRecipient(step, command);
  else if (isProof) startMatter(step, command, "order_status");
  else step.ask("unclear", command);
}

/** A doubtful question on goods or the shop is tried all the same. Its answer goes out only if it accounts for every word. */
function askOnTrial(step: Step, command: Command, intent: string): void {
  askSpecialist(step, command, intent);
  Object.assign(step.requests.at(-1) ?? {}, { guesses: command.guesses });
}

/** Asking the same again, with no word on what was just said, would pass it over. */
function askOnceMore(step: Step, focus: Frame, command: Command): void {
  if (focus.kind === "purchase" && command.reading.words.length > FEW_WORDS) step.ask("not_understood", command);
  step.work(focus, command);
}

function onlyNamesProduct({ state, world }: Step, { details: { items }, reading }: Command): boolean {
  if (reading.words.length > FEW_WORDS) return false;
  const meant = productsMeant(items[0], state.shopping.view, world.catalog);
  return meant.kind === "found" && meant.isNamed;
}

/** When the name is all that is missing, a few words that mean nothing else are it. The read-back shows it. */
function canOnlyBeName({ focus }: Step, { reading, details }: Command): boolean {
  if (focus?.kind !== "purchase" || focus.awaits !== "contact") return false;
  const { name, phone, address } = focus.recipient;
  const isAllStrange = details.unexplained === reading.text && reading.words.length <= FEW_WORDS;
  return !name && Boolean(phone && address) && isAllStrange && !isQuestion(reading);
}

export function takeUnclear(step: Step, command: Command): void {
  const { focus } = step;
  const { codes, phone, address, name } = command.details;
  const { guesses = [] } = command;
  const isOfRules = (guess: string): boolean => step.world.intents.get(guess).kin === "policy";
  const asks = isQuestion(command.reading);
  const awaited = isEmpty(command.details.items[0]) ? ["reason", "proof"] : ["reason", "proof", "items"];
  const isAnswer = isMatter(focus) && awaited.includes(focus.awaits ?? "") && !asks;
  const mayBuy =
    guesses[0] === "buy" && step.state.shopping.view.inView && (!asks || hasMark(command.reading, "stockQuestion"));
  const [likeliest] = guesses.map((guess) => step.world.intents.get(guess));
  // "thôi …", in answer to a request's question, may well call the request off.
  const mayCallOff = isAnswer && isAction(focus, step.world.intents) && markAt(command.reading, 0, "letGo")?.exact;
  // Some page has a few of a long message's words by chance.
  const isBrief = command.reading.words.length <= LONGEST_TRIED;
  // People leave their phone with any question, so it does not make that one on an order.
  const isSigned = asks && !focus && !address && likeliest?.command === "ask";
  if (codes.length > 0 || (phone && !isSigned) || (focus && (address || name)) || (isAnswer && !mayCallOff))
    giveDetails(step, command);
  else if (focus?.kind === "purchase" && onlyNamesProduct(step, command)) askAgain(step, command);
  else if (canOnlyBeName(step, command))
    giveRecipient(step, { ...command, details: { ...command.details, name: command.reading.text } });
  else if (mayCallOff) step.work(focus, command, { purpose: "doubt" });
  // Reading back the same again would invite a yes that ignores what was just said.
  else if (focus?.awaits === "yes" && command.reading.words.length > FEW_WORDS)
    step.work(focus, command, { purpose: "doubt" });
  else if (focus && step.requests.length === 0 && !asks) askOnceMore(step, focus, command);
  else if (isForStaff(step)) passToStaff(step, command);
  // Someone who may be taking the product in view hears of it, and is asked.
  else if (mayBuy)
    askSpecialist(step, { ...command, details: { ...command.details, unexplained: undefined } }, "product_stock");
  else if (
    asks &&
    likeliest?.command === "ask" &&
    (TRIED.includes(likeliest.skill) || (["pages", "promotions"].includes(likeliest.skill) && !focus && isBrief))
  )
    askOnTrial(step, command, likeliest.name);
  else step.ask("unclear", command, { guesses, mayBeInPages: asks && guesses.slice(0, 2).some(isOfRules) });
}

export function takeReference(step: Step, command: Command): void {
  const { focus } = step;
  const { details } = command;
  const { codes, places, unknownPlace, measures, attributes, items } = details;
  const isPlaceForAddress = places.length > 0 && (focus?.awaits === "address" || focus?.awaits === "contact");
  const saysNothing = isEmpty(items[0]) && places.length + attributes.length === 0 && !measures && !unknownPlace;
  if (codes.length > 0 || hasContact(details) || isPlaceForAddress || isMatter(focus)) giveDetails(step, command);
  else if (isForStaff(step) && !isQuestion(command.reading)) passToStaff(step, command);
  // Only a first word on a page can be taken for a wish to hear about it.
  else if (saysNothing && (focus || step.state.shopping.asked.length > 0 || hasMark(command.reading, "negator")))
    takeUnclear(step, command);
  else if (saysNothing) askSpecialist(step, command, "product_overview");
  else askAgain(step, command);
}

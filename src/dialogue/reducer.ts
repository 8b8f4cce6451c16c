import type { Command, Details } from "../domain/command.js";
import { purchaseIn } from "../domain/frames.js";
import { emptyState, type State } from "../domain/memory.js";
import type { Request } from "../domain/request.js";
import { isQuestion } from "../language/questions.js";
import { hasMark } from "../language/spans.js";
import { productsMeant } from "../shop/search/meant.js";
import { agree, drop, resume, sayNo, sayYes } from "./answers.js";
import type { Verb } from "./cart.js";
import { absorb, goWithoutCode, isMatter, noteClaim, startMatter } from "./order-matters.js";
import { editCart, giveRecipient, noteWish, undoEdit } from "./purchase.js";
import { shareDetails } from "./share-details.js";
import { ask, askAgain, isEmpty, namesGoods, remember } from "./shopping.js";
import { isAction, Step, type World } from "./step.js";

const hasContact = ({ phone, address, name }: Details): boolean => Boolean(phone ?? address ?? name);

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
  if (isQuestion(reading) || state.last.subject !== "goods" || !named.includes(inView?.product ?? "")) return false;
  return item.count !== undefined || (chooses && state.last.awaits === "variant");
}

/** How a command edits the cart, if it does. */
function verbOf(step: Step, command: Command): Verb | undefined {
  const { kind, details } = command;
  const purchase = purchaseIn(step.state.frames);
  if (kind === "add") return isMatter(step.focus) && step.focus.awaits === "items" ? undefined : kind;
  if (kind === "change" || kind === "remove" || kind === "keep")
    return purchase && !isMatter(step.focus) ? kind : undefined;
  // "không lấy cái quần nữa" gives up one line, and not the cart.
  if (kind === "drop")
    return purchase && purchase.lines.length > 1 && namesGoods(details.items[0]) ? "remove" : undefined;
  const mayChoose =
    kind === "refer" ||
    ((kind === "unclear" || kind === "agree") &&
      step.focus?.kind === "purchase" &&
      details.items[0].wanted.length + Number(!!details.items[0].count) > 0);
  return mayChoose && choosesGoods(step, command) ? (step.focus ? "change" : "add") : undefined;
}

/** Details go to the business that is waiting for them. */
function give(step: Step, command: Command): void {
  const { state, focus } = step;
  const { codes, phone, address, name } = command.details;
  const matters = state.frames.filter(isMatter);
  const unproved = matters.filter(({ awaits }) => awaits === "proof");
  const current = matters.findLast((each) => step.isWorkedOn(each)) ?? (isMatter(focus) ? focus : undefined);
  const isBuying = purchaseIn(state.frames) !== undefined;
  const isProof = codes.length > 0 || (phone !== undefined && (current !== undefined || (!isBuying && !address)));
  const isForNewOrder = isBuying && address && current?.awaits === "proof" && codes.length === 0;
  if (isForNewOrder) return giveRecipient(step, command);
  if (current?.awaits === "proof" && !current.code && codes.length === 0) return goWithoutCode(step, command);
  if (isProof && unproved.length > 0 && (!current || current.awaits === "proof")) {
    for (const matter of unproved.filter((each) => each === unproved.at(-1) || !each.isWithStaff))
      absorb(step, matter, command);
    return;
  }
  const top = state.frames.at(-1);
  const matter = current ?? (isMatter(top) && top.awaits !== "proof" && codes.length === 0 ? top : undefined);
  if (matter) return absorb(step, matter, command);
  if (state.last.subject === "staff" && (!isBuying || codes.length > 0)) {
    noteClaim(step, codes[0], phone);
    return step.ask("for_staff", command);
  }
  const isAfterGoods = state.shopping.view.inView !== undefined && state.last.subject !== "order";
  if (codes.length === 0 && (isBuying || address || ((phone || name) && isAfterGoods)))
    return giveRecipient(step, command);
  if (isProof) startMatter(step, command, "order_status");
  else step.ask("unclear", command);
}

function refer(step: Step, command: Command): void {
  const { focus } = step;
  const { codes, phone, address, name, places, measures, attributes, items } = command.details;
  const isPlaceForAddress = places.length > 0 && (focus?.awaits === "address" || focus?.awaits === "contact");
  if (codes.length > 0 || phone || address || name || isPlaceForAddress || isMatter(focus)) give(step, command);
  else if (isEmpty(items[0]) && places.length + attributes.length === 0 && !measures && !command.details.unknownPlace)
    unclear(step, command);
  else askAgain(step, command);
}

function unclear(step: Step, command: Command): void {
  const { focus } = step;
  const { codes, phone, address, name } = command.details;
  const isAnswer = isMatter(focus) && (focus.awaits === "reason" || focus.awaits === "proof");
  if (codes.length > 0 || phone || (focus && (address || name)) || (isAnswer && !isQuestion(command.reading)))
    give(step, command);
  else if (focus && step.requests.length === 0 && !isQuestion(command.reading)) step.work(focus, command);
  else step.ask("unclear", command, { guesses: command.kind === "unclear" ? command.guesses : [] });
}

/** A command for the cart means something else when there is none. */
function withoutCart(step: Step, command: Command): void {
  const { inView } = step.state.shopping.view;
  const { withoutCart: twin = "unclear" } = step.world.intents.get(command.intent);
  const isOfGoods = step.state.last.subject === "goods" && inView !== undefined;
  if (isMatter(step.focus)) give(step, command);
  else if (command.kind === "review" && (isOfGoods || !isEmpty(command.details.items[0])))
    ask(step, command, "product_price");
  else if (command.kind === "change" && isOfGoods) refer(step, command);
  else apply(step, { ...command, kind: step.world.intents.get(twin).command, intent: twin });
}

/** Asked for a code, people go on with their story, which may well mention a payment or a policy. */
function isPartOfStory({ focus, world }: Step, { intent, reading }: Command): boolean {
  const isAsked = isMatter(focus) && focus.awaits === "proof" && !focus.code;
  return isAsked && world.intents.get(intent).kin === "policy" && !isQuestion(reading) && !hasMark(reading, "asking");
}

function reject(step: Step, command: Command): void {
  const { focus, state } = step;
  if (focus?.kind === "purchase" && focus.lines.length > 0) return void step.work(focus, command, { purpose: "amend" });
  if (focus && isAction(focus, step.world.intents) && focus.awaits === "yes") step.close(focus);
  state.last.rejections = (state.last.rejections ?? 0) + 1;
  step.ask(state.last.rejections > 1 ? "stuck" : "wrong_answer", command);
}

function apply(step: Step, command: Command): void {
  const purchase = isMatter(step.focus) ? undefined : purchaseIn(step.state.frames);
  switch (command.kind) {
    case "ask":
      return isPartOfStory(step, command) ? goWithoutCode(step, command) : ask(step, command);
    case "refer":
      return refer(step, command);
    case "give":
    case "add":
      return give(step, command);
    case "start":
      return startMatter(step, command);
    case "withhold":
      return goWithoutCode(step, command);
    case "change":
    case "remove":
    case "keep":
      return withoutCart(step, command);
    case "undo":
      return purchase ? undoEdit(step, purchase, command) : drop(step, command);
    case "note":
      return purchase ? noteWish(step, purchase, command) : withoutCart(step, command);
    case "review":
      return purchase ? void step.work(purchase, command, { purpose: "review" }) : withoutCart(step, command);
    case "yes":
      return sayYes(step, command);
    case "no":
    case "refuse":
      return sayNo(step, { ...command, kind: "no" });
    case "agree":
      return hasContact(command.details) ? give(step, command) : agree(step, command);
    case "resume":
      return resume(step, command);
    case "drop":
      return drop(step, command);
    case "reject":
      return reject(step, command);
    case "unclear":
      return unclear(step, command);
    case "staff":
      noteClaim(step, command.details.codes[0], command.details.phone);
      return step.ask(command.intent, command);
    case "restart":
      // What was proved stays proved: starting over is no reason to ask for it again.
      Object.assign(step.state, {
        ...emptyState(),
        contact: step.state.contact,
        claim: { phone: step.state.claim.phone },
      });
      return step.ask(command.intent, command);
    case "hold":
    case "chat":
      return step.ask(command.intent, command);
  }
}

/** A yes must mean one thing, so one action is worked on. The others wait under it, and the customer is told so. */
function oneActionAtATime({ requests, state, world }: Step): Request[] {
  const [first, ...later] = requests.filter(({ frame }) => frame && isAction(frame, world.intents));
  const waiting = later.flatMap(({ frame }) => frame ?? []);
  for (const frame of waiting) Object.assign(frame, { awaits: undefined, readBack: undefined });
  const inTurn = [...waiting.toReversed(), ...(first?.frame ? [first.frame] : [])];
  state.frames = [...state.frames.filter((frame) => !inTurn.includes(frame)), ...inTurn];
  return requests.map((request) =>
    later.includes(request) ? { ...request, intent: "queued", frame: undefined, waiting: request.frame } : request,
  );
}

/** The state after a message's commands, and the work that they ask of the specialists. It changes nothing that it is given. */
export function reduce(before: State, said: Command[], world: World): { state: State; requests: Request[] } {
  const step = new Step(before, world);
  const commands = shareDetails(said, world.intents);
  for (const { details } of commands) remember(step.state, details);
  const isBuying = commands.some((command) => verbOf(step, command) === "add");
  const edits = commands.flatMap((command) => {
    // In "lấy 1 áo đen, 1 trắng" the second clause has no verb of its own.
    const goesOn = isBuying && command.kind === "refer" && !isEmpty(command.details.items[0]);
    const verb = goesOn ? "add" : verbOf(step, command);
    return verb ? { verb, command } : [];
  });
  for (const command of commands) {
    if (command === edits[0]?.command) editCart(step, edits);
    else if (!edits.some((edit) => edit.command === command)) apply(step, command);
  }
  return { requests: oneActionAtATime(step), state: step.state };
}

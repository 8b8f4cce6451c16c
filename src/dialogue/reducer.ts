import { type Command, hasContact } from "../domain/command.js";
import { type Purchase, purchaseIn } from "../domain/frames.js";
import { emptyState, type State } from "../domain/memory.js";
import type { Request } from "../domain/request.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, marksOf } from "../language/spans.js";
import { agree, drop, resume, sayNo, sayYes } from "./answers.js";
import { editsAmong } from "./cart-verbs.js";
import { withConditions } from "./conditions.js";
import { giveDetails, isForStaff, takeReference, takeUnclear } from "./fragments.js";
import { goWithoutCode, isMatter, noteClaim, saysOnlyProof, startMatter } from "./order-matters.js";
import { editCart, noteWish, undoEdit } from "./purchase.js";
import { onMatter, takeQuestion } from "./questions.js";
import { atSecondLook } from "./second-look.js";
import { withSellingSteps } from "./selling.js";
import { shareDetails } from "./share-details.js";
import { askSpecialist, isEmpty, pointedAtOther, pointedAtView, pointedBeyondCart, remember } from "./shopping.js";
import { isAction, type ReducerLookups, Step } from "./step.js";

type Handler = (step: Step, command: Command) => void;

const answer: Handler = (step, command) => step.ask(command.intent, command);

/** A command for the cart means something else when there is none. */
const withoutCart: Handler = (step, command) => {
  const { kind, details } = command;
  const { intents } = step.world;
  const { withoutCart: twin = "unclear" } = intents.get(command.intent);
  const { last, shopping } = step.state;
  const isOfGoods = last.subject === "goods" && shopping.view.inView !== undefined;
  const wasShopping = last.subject === "goods" && shopping.asked.length > 0;
  if (isMatter(step.focus)) giveDetails(step, command);
  else if (kind === "review" && (wasShopping || !isEmpty(details.items[0])))
    askSpecialist(step, command, "product_price");
  else if (kind === "change" && isOfGoods) takeReference(step, command);
  else apply(step, { ...command, kind: intents.get(twin).command, intent: twin });
};

const onCart =
  (handle: (step: Step, purchase: Purchase, command: Command) => void, otherwise = withoutCart): Handler =>
  (step, command) => {
    const purchase = isMatter(step.focus) ? undefined : purchaseIn(step.state.frames);
    if (purchase) handle(step, purchase, command);
    else otherwise(step, command);
  };

const reject: Handler = (step, command) => {
  const { focus, state } = step;
  if (focus?.kind === "purchase" && focus.lines.length > 0) {
    step.work(focus, command, { purpose: "amend" });
    return;
  }
  // Asked for a code, people go on with their story, and "shop nói 30k mà" is part of it.
  if (focus?.awaits === "proof" && !command.isSure) {
    giveDetails(step, command);
    return;
  }
  if (focus && isAction(focus, step.world.intents) && focus.awaits === "yes") step.close(focus);
  state.last.rejections = (state.last.rejections ?? 0) + 1;
  step.ask(state.last.rejections > 1 ? "stuck" : "wrong_answer", command);
};

/** What was proved stays proved: starting over is no reason to ask for it again. */
const restart: Handler = (step, command) => {
  const { contact, claim } = step.state;
  Object.assign(step.state, { ...emptyState(), contact, claim: { phone: claim.phone } });
  answer(step, command);
};

/** "ok, đổi hàng nhé", said to a return, is more than agreement. */
const addsDetail = ({ focus }: Step, { details, reading }: Command): boolean =>
  hasContact(details) || (isMatter(focus) && !focus.address && hasMark(reading, "exchange"));

const start: Handler = (step, command) => {
  const isAwaited = step.state.frames.some(({ awaits }) => awaits === "proof") && command.details.codes.length === 0;
  const { last, shopping } = step.state;
  const { address, codes } = command.details;
  // "giao về 5 Lê Lợi", right after hearing of a product, buys it.
  const isToDeliver =
    address &&
    codes.length === 0 &&
    command.intent === "delivery_request" &&
    last.subject === "goods" &&
    shopping.view.inView;
  // "đổi sang mẫu khác được không", asked on the way to staff, need not wait for them.
  const { general } = step.world.intents.get(command.intent);
  const top = step.state.frames.at(-1);
  if (isAwaited && general && isQuestion(command.reading) && !hasContact(command.details))
    step.ask(
      general,
      isMatter(top) && step.world.intents.get(top.intent).fault ? onMatter(command, top, step) : command,
    );
  if ((isAwaited && saysOnlyProof(command)) || isToDeliver) giveDetails(step, command);
  else startMatter(step, command);
};

/** Asked for a name, a lone "huy" is Huy. Only with its diacritics does it cancel. */
function mayBeName({ focus }: Step, { reading }: Command): boolean {
  const isAsked = focus?.kind === "purchase" && focus.awaits === "contact" && !focus.recipient.name;
  return isAsked && reading.words.length === 1 && marksOf(reading, "cancel_order").some(({ exact }) => !exact);
}

const giveName: Handler = (step, command) =>
  giveDetails(step, { ...command, details: { ...command.details, name: command.reading.text.trim() } });

const callStaff: Handler = (step, command) => {
  noteClaim(step, command.details.codes[0], command.details.phone);
  const asksWhen = command.intent === "talk_to_human" && isForStaff(step) && hasMark(command.reading, "asksWhen");
  step.ask(asksWhen ? "for_staff" : command.intent, command);
};

/** Someone who has been passed to staff and pings is waiting for them. */
const chat: Handler = (step, command) =>
  step.ask(command.intent === "ping" && isForStaff(step) ? "for_staff" : command.intent, command);

/** What each command does, unless it has been taken as an edit of the cart. */
const HANDLERS: Record<Command["kind"], Handler> = {
  ask: takeQuestion,
  refer: takeReference,
  give: giveDetails,
  add: giveDetails,
  start,
  withhold: goWithoutCode,
  change: withoutCart,
  remove: withoutCart,
  keep: withoutCart,
  undo: onCart(undoEdit, drop),
  note: onCart(noteWish),
  review: onCart((step, purchase, command) => step.work(purchase, command, { purpose: "review" })),
  yes: sayYes,
  no: sayNo,
  refuse: sayNo,
  agree: (step, command) => (addsDetail(step, command) ? giveDetails : agree)(step, command),
  resume,
  drop: (step, command) => (mayBeName(step, command) ? giveName : drop)(step, command),
  reject,
  unclear: takeUnclear,
  staff: callStaff,
  restart,
  hold: answer,
  chat,
};

const apply: Handler = (step, command) => HANDLERS[command.kind](step, command);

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
export function reduce(before: State, said: Command[], world: ReducerLookups): { state: State; requests: Request[] } {
  const step = new Step(before, world);
  // With no catalog nothing can go in a cart, and its specialist says so.
  const needsCatalog = ({ intent }: Command): boolean =>
    !world.catalog.isRead && world.intents.get(intent).agent === "catalog";
  const meant = shareDetails(withConditions(said, world.intents), world.intents).map((command) =>
    atSecondLook(command, step),
  );
  const commands = withSellingSteps(meant, step).map(
    (command): Command =>
      needsCatalog(command)
        ? { ...command, kind: "ask", intent: "product_overview" }
        : [pointedAtView, pointedBeyondCart, pointedAtOther].reduce((read, point) => point(read, step), command),
  );
  for (const { details } of commands) remember(step.state, details);
  const edits = editsAmong(commands, step);
  // A recipient who is named before the goods is for them all the same.
  const isRecipient = ({ kind }: Command): number => Number(edits.length > 0 && kind === "give");
  for (const command of commands.toSorted((a, b) => isRecipient(a) - isRecipient(b))) {
    if (command === edits[0]?.command) editCart(step, edits);
    else if (!edits.some((edit) => edit.command === command)) apply(step, command);
  }
  return { requests: oneActionAtATime(step), state: step.state };
}

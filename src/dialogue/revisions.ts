// An order that staff have not taken up is changed by opening its purchase again.
import type { Command } from "../domain/command.js";
import { type Purchase, purchaseIn, type WaitingOrder } from "../domain/frames.js";
import { preferring, unique } from "../domain/lists.js";
import { codeKey } from "../domain/order.js";
import { isQuestion } from "../language/questions.js";
import { hasMark } from "../language/spans.js";
import { MOST_LINES } from "./cart.js";
import { CartLines } from "./cart-lines.js";
import { isMatter } from "./order-matters.js";
import { purchaseOf } from "./purchase.js";
import { asCartCommand, asChangeOf, isOrdered } from "./revising-commands.js";
import { namesGoods } from "./shopping.js";
import type { Step } from "./step.js";

const isOneOf = (codes: string[], { code }: WaitingOrder): boolean => codes.map(codeKey).includes(codeKey(code));

/** Puts the orders' lines before any that the purchase has, unless that makes too many. Says whether it did. */
function reopen(step: Step, orders: WaitingOrder[]): boolean {
  const open = purchaseIn(step.state.frames);
  const lines = [...structuredClone(orders.flatMap((order) => order.lines)), ...(open?.lines ?? [])];
  const latest = orders.at(-1);
  if (!latest || lines.length > MOST_LINES) return false;
  const purchase = purchaseOf(step);
  const revises = [...(open?.revises ?? []), ...orders.map(({ ticket }) => ticket)];
  const hasOwnRecipient = open?.recipient.address !== undefined && !open.isRecipientKept;
  Object.assign(purchase, {
    unmerged: open?.revises ? open.unmerged : structuredClone(open && { lines: open.lines, recipient: open.recipient }),
    lines,
    earlier: undefined,
    readBack: undefined,
    revises,
    recipient: hasOwnRecipient ? open.recipient : structuredClone(latest.recipient),
    isRecipientKept: undefined,
    paymentMethod: open?.paymentMethod ?? latest.paymentMethod,
    remarks: unique([...orders.flatMap(({ remarks }) => remarks), ...purchase.remarks]),
  } satisfies Partial<Purchase>);
  purchase.lines = new CartLines(purchase, step.world.catalog).settled();
  return true;
}

/** A question must speak of orders, since "tra gop 3 thang duoc khong" is about instalments. */
const asksToMerge = ({ intent, kind, reading }: Command): boolean =>
  intent === "merge_orders" ||
  (hasMark(reading, "merging") &&
    !hasMark(reading, "otherOrder", "notMerging") &&
    (kind !== "ask" || hasMark(reading, "orderCue")));

/** A cart joins the latest waiting order. With no cart, the waiting orders join each other. Codes that are named say which. */
function merged(commands: Command[], waiting: WaitingOrder[], step: Step): Command[] | undefined {
  const asking = commands.find(asksToMerge);
  if (!asking) return undefined;
  const purchase = purchaseIn(step.state.frames);
  const codes = commands.flatMap(({ details }) => details.codes);
  const free = waiting.filter(({ ticket }) => !purchase?.revises?.includes(ticket));
  const named = free.filter((order) => isOneOf(codes, order));
  if (named.length < unique(codes.map(codeKey)).length) return undefined;
  const isBuying = purchase !== undefined || commands.some(({ kind }) => kind === "add");
  const orders = named.length > (isBuying ? 0 : 1) ? named : isBuying ? free.slice(-1) : free;
  if (orders.length < (isBuying ? 1 : 2) || !reopen(step, orders)) return undefined;
  return commands.map((command): Command => {
    if (command.kind === "add") return asCartCommand(command, "add");
    return command === asking ? { ...command, kind: "resume", intent: "checkout" } : command;
  });
}

/** "thôi không gộp nữa" gives up the merge, and not the cart that was to join. */
function keptApart(commands: Command[], step: Step): Command[] | undefined {
  const purchase = purchaseIn(step.state.frames);
  const command = commands.find(
    ({ reading, details }) => hasMark(reading, "notMerging") && !details.items.some(namesGoods) && !isQuestion(reading),
  );
  if (!purchase?.unmerged || !command) return undefined;
  // The read-back has the waiting order's code, which a separate order must not keep.
  const ofMerge = { revises: undefined, unmerged: undefined, earlier: undefined, readBack: undefined };
  Object.assign(purchase, purchase.unmerged, ofMerge);
  return [{ ...command, kind: "resume", intent: "checkout" }];
}

/** In the middle of a change, "hủy đơn" is of the order itself. */
function cancelled(commands: Command[], step: Step): Command[] | undefined {
  const purchase = purchaseIn(step.state.frames);
  const command = commands.find(
    ({ kind, reading }) => kind === "drop" && hasMark(reading, "cancel_order") && hasMark(reading, "orderCue"),
  );
  if (!purchase?.revises || !command) return undefined;
  step.close(purchase);
  return [{ ...command, kind: "start", intent: "cancel_order" }];
}

/** The order whose code is given. Otherwise one that has the goods named, and of those the one last spoken of. */
function orderMeant(commands: Command[], waiting: WaitingOrder[], step: Step): WaitingOrder | undefined {
  const [typed] = commands.flatMap(({ details }) => details.codes);
  const code = typed ?? step.state.claim.code;
  const spokenOf = waiting.findLast((order) => !code || isOneOf([code], order));
  if (typed || !spokenOf) return spokenOf;
  const items = commands.flatMap(({ details }) => details.items);
  const going = items.flatMap(({ unwanted }) => unwanted.map((name) => ({ name, wanted: [], unwanted: [] })));
  const having = waiting.filter((order) => [...items, ...going].some((item) => isOrdered(item, order, step)));
  return preferring(having, (order) => order === spokenOf).at(-1) ?? spokenOf;
}

function changed(commands: Command[], waiting: WaitingOrder[], step: Step): Command[] | undefined {
  const { frames, shopping } = step.state;
  const order = purchaseIn(frames) ? undefined : orderMeant(commands, waiting, step);
  const changes = order && asChangeOf(order, commands, step);
  if (!changes || !reopen(step, [order])) return undefined;
  // "thêm 1 cái nữa" is of the order's one line, unless other goods have been shown since.
  const [only, other] = order.lines;
  if (only && !other && !shopping.view.inView && shopping.view.listed.length === 0)
    shopping.view = { inView: { product: only.product, options: only.options }, listed: [] };
  return changes;
}

/** Opens the waiting orders that a message changes or merges, and gives its commands as those of a cart. */
export function withOrdersReopened(commands: Command[], step: Step): Command[] {
  const { state, focus, world } = step;
  const { waitingOrders: waiting = [] } = world;
  const left = purchaseIn(state.frames);
  // A change that was left unfinished must not swallow the next purchase.
  const isOvertaken = left?.revises?.some((id) => !waiting.some(({ ticket }) => ticket === id));
  if (left && isOvertaken && left !== focus) step.close(left);
  if (waiting.length === 0 || isMatter(focus)) return commands;
  return (
    cancelled(commands, step) ??
    keptApart(commands, step) ??
    merged(commands, waiting, step) ??
    changed(commands, waiting, step) ??
    commands
  );
}

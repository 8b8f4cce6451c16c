import { type Command, type Details, hasContact } from "../domain/command.js";
import { type Purchase, purchaseIn } from "../domain/frames.js";
import { CartEdit } from "./cart.js";
import type { Edit } from "./cart-verbs.js";
import { addressAfter } from "./recipient.js";
import { ask, isEmpty, namesGoods } from "./shopping.js";
import { keep, type Step } from "./step.js";

/** The open purchase, or a new one for the last recipient. */
export function purchaseOf(step: Step): Purchase {
  const { frames, contact } = step.state;
  const blank = { intent: "buy", story: [], remarks: [], lines: [], unsettled: [], recipient: { ...contact } };
  return purchaseIn(frames) ?? step.open({ kind: "purchase", ...blank });
}

function takeDetails(step: Step, purchase: Purchase, { details }: Command): void {
  const { name, phone, phones, address, paymentMethod } = details;
  const { recipient } = purchase;
  recipient.name = name ?? recipient.name;
  recipient.phone = (phone === recipient.phone ? phones?.find((each) => each !== phone) : phone) ?? recipient.phone;
  if (address) recipient.address = addressAfter(recipient.address, address, step.world.catalog.lexicon.gazetteer);
  purchase.paymentMethod = paymentMethod ?? purchase.paymentMethod;
  step.state.contact = { ...recipient };
}

/** A message's cart commands are one edit, since each leans on those before it. */
export function editCart(step: Step, edits: Edit[]): void {
  const purchase = purchaseOf(step);
  const before = structuredClone(purchase.lines);
  const edit = new CartEdit(purchase, step.state.shopping, step.world.catalog);
  for (const { verb, command } of edits) {
    const { cart, unexplained, measures } = command.details;
    const items = cart ? edit.replaceWith(cart) : command.details.items;
    // What is being bought, where nothing else names it, is more likely the strange words than what is in view.
    const isStrange = verb === "add" && unexplained && items.every(isEmpty) && command.reading.words.length <= 6;
    // "bỏ cái túi, lấy mỗi máy thôi" names only what goes.
    const going = verb === "keep" && !items.some(namesGoods) ? command.details.items[0].unwanted : [];
    for (const name of going) edit.take("remove", { name, wanted: [], unwanted: [] });
    for (const item of going.length > 0 ? [] : items)
      edit.take(verb, isStrange ? { ...item, name: unexplained } : item);
    if (measures && !purchase.lines.at(-1)?.options.size) ask(step, command, "size_advice");
    takeDetails(step, purchase, command);
    keep(purchase.story, command.reading.text);
    step.work(purchase, command, { notices: edit.notices });
  }
  edit.finish();
  const isEdited = JSON.stringify(before) !== JSON.stringify(purchase.lines);
  if (isEdited) purchase.earlier = before;
  // "đổi size" says that something is wrong, and not what is right.
  const isFruitless = !isEdited && edit.notices.length + purchase.unsettled.length === 0;
  const saysNothing =
    isFruitless && edits.every(({ command }) => command.kind === "change" && !hasContact(command.details));
  for (const { command } of edits)
    step.work(purchase, command, { isEdited, purpose: saysNothing ? "amend" : undefined });
}

/** Many provinces could be a person's name. With the name known and the province asked for, it is the province. */
function withProvinceRead(details: Details, { recipient: { name, address } }: Purchase, { world }: Step): Details {
  const isAsked = name && address && !address.province && !details.address;
  const place = isAsked && details.name && world.catalog.lexicon.gazetteer.locate(details.name);
  return place
    ? { ...details, name: undefined, address: { text: details.name ?? "", province: place.province } }
    : details;
}

/** A phone or an address after talk of a product goes on with buying it. */
export function giveRecipient(step: Step, command: Command): void {
  const purchase = purchaseOf(step);
  const { inView } = step.state.shopping.view;
  const isFirst = purchase.lines.length + purchase.unsettled.length === 0 && !step.isWorkedOn(purchase);
  if (isFirst && inView) purchase.lines.push({ ...inView, quantity: 1 });
  const details = withProvinceRead(command.details, purchase, step);
  // Asked for an address or for its province, a bare place is the answer.
  const [place] = details.places;
  const address = details.address ?? (place && { text: place.name, province: place.province });
  const saysNothing = !address && !details.name && !details.phone && purchase.awaits === "yes";
  takeDetails(step, purchase, { ...command, details: { ...details, address } });
  keep(purchase.story, command.reading.text);
  step.work(purchase, command, { ...(isFirst && { isEdited: true }), ...(saysNothing && { purpose: "amend" }) });
}

/** A way to pay that the bot knows is taken. Any other wish is kept for staff. */
export function noteWish(step: Step, purchase: Purchase, command: Command): void {
  takeDetails(step, purchase, command);
  if (!command.details.paymentMethod) {
    keep(purchase.remarks, command.reading.text);
    purchase.readBack = undefined;
  }
  step.work(purchase, command);
}

export function undoEdit(step: Step, purchase: Purchase, command: Command): void {
  const { earlier, lines } = purchase;
  if (earlier?.length) Object.assign(purchase, { lines: earlier, earlier: lines, unsettled: [] });
  step.work(purchase, command, { isEdited: true });
}

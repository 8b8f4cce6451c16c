import { type Command, type Details, hasContact } from "../domain/command.js";
import { type CartLine, type Purchase, purchaseIn } from "../domain/frames.js";
import { hasMark } from "../language/spans.js";
import { CartEdit } from "./cart.js";
import { adviseOn, oneForEach, peopleMeasured, takeFittingSize } from "./cart-sizes.js";
import type { CartCommand } from "./cart-verbs.js";
import { addressAfter } from "./recipient.js";
import { isEmpty, namesGoods } from "./shopping.js";
import { keepWords, type Step } from "./step.js";

/** The open purchase, or a new one for the last recipient. */
export function purchaseOf(step: Step): Purchase {
  const { frames, contact } = step.state;
  const isRecipientKept = Boolean(contact.name && contact.phone && contact.address) || undefined;
  const blank = { intent: "buy", story: [], remarks: [], lines: [], unsettled: [], recipient: { ...contact } };
  return purchaseIn(frames) ?? step.open({ kind: "purchase", ...blank, isRecipientKept });
}

function takeDetails(step: Step, purchase: Purchase, { details }: Command): void {
  const { name, phone, phones, address, paymentMethod } = details;
  const { recipient } = purchase;
  recipient.name = name ?? recipient.name;
  recipient.phone = (phone === recipient.phone ? phones?.find((each) => each !== phone) : phone) ?? recipient.phone;
  const { gazetteer } = step.world.catalog.lexicon;
  const { place } = step.state.shopping;
  if (address) recipient.address = addressAfter(recipient.address, address, gazetteer);
  // A street is in the place that delivery was asked about. The read-back shows it.
  if (address && place && !recipient.address?.province)
    recipient.address = addressAfter(recipient.address, { text: place.name, province: place.province }, gazetteer);
  if (hasContact(details)) purchase.isRecipientKept = undefined;
  purchase.paymentMethod = paymentMethod ?? purchase.paymentMethod;
  step.state.contact = { ...recipient };
}

/** Measures that come with an order, or came before it, settle the size of its new lines. */
function takeSizes(step: Step, purchase: Purchase, before: CartLine[], edits: CartCommand[]): void {
  const measured = edits.find(({ command }) => command.details.measures)?.command;
  const open = purchase.lines.filter(
    ({ product, options }) => !options.size && (measured || !before.some((line) => line.product === product)),
  );
  const people = measured ? peopleMeasured(step, measured) : [];
  const [first, second] = open;
  if (measured && first && people.length > 1) {
    const counts = edits.flatMap(({ command }) => command.details.items.map(({ count }) => count?.amount));
    if (!second && [first.quantity, ...counts].includes(people.length))
      purchase.lines.splice(purchase.lines.indexOf(first), 1, ...oneForEach(people, first, step));
    adviseOn(first, step, measured);
    return;
  }
  // Several of a thing are likely for several people.
  const taken = open.filter((line) => (measured || line.quantity === 1) && takeFittingSize(line, step));
  const [line] = measured ? open : taken;
  const command = measured ?? edits[0]?.command;
  if (line && command) adviseOn(line, step, command);
}

/** A message's cart commands are one edit, since each leans on those before it. */
export function editCart(step: Step, edits: CartCommand[]): void {
  const purchase = purchaseOf(step);
  const before = structuredClone(purchase.lines);
  const edit = new CartEdit(purchase, step.state.shopping, step.world.catalog);
  for (const { verb, command } of edits) {
    const { cart, unexplained } = command.details;
    const items = cart ? edit.replaceWith(cart) : command.details.items;
    // What is being bought, where nothing else names it, is more likely the strange words than what is in view.
    const isStrange = verb === "add" && unexplained && items.every(isEmpty) && command.reading.words.length <= 6;
    // "bỏ cái túi, lấy mỗi máy thôi" names only what goes.
    const going = verb === "keep" && !items.some(namesGoods) ? command.details.items[0].unwanted : [];
    // "thôi lấy 1 cái đen", said of two, leaves no other.
    const isOnly = edits.length === 1 && items.length === 1 && hasMark(command.reading, "only");
    const isPointedAt = hasMark(command.reading, "thisOne");
    const manner = { ...(isOnly && { isOnly }), ...(isPointedAt && { isPointedAt }) };
    for (const name of going) edit.take("remove", { name, wanted: [], unwanted: [] });
    for (const item of going.length > 0 ? [] : items)
      edit.take(verb, { ...item, ...(isStrange && { name: unexplained }), ...manner });
    takeDetails(step, purchase, command);
    keepWords(purchase.story, command.reading.text);
    step.work(purchase, command, { notices: edit.notices });
  }
  edit.finish();
  takeSizes(step, purchase, before, edits);
  const isEdited = JSON.stringify(before) !== JSON.stringify(purchase.lines);
  if (isEdited) purchase.earlier = before;
  // "đổi size" says that something is wrong, and not what is right.
  const isFruitless = !isEdited && edit.notices.length + purchase.unsettled.length === 0;
  const saysNothing =
    isFruitless && edits.every(({ command }) => command.kind === "change" && !hasContact(command.details));
  // Someone who says again what the cart already holds is shown that it does.
  const isRestated =
    isFruitless && edits.some(({ command }) => command.kind === "add" || !command.details.items.every(isEmpty));
  const purpose = isRestated ? "review" : saysNothing ? "amend" : undefined;
  for (const { command } of edits) step.work(purchase, command, { isEdited, purpose });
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
  const isEarly = purchase.awaits === "variant" || purchase.awaits === "product";
  if (!address && !purchase.recipient.address && hasMark(command.reading, "oldDetails"))
    step.ask("no_old_details", command);
  else if (isEarly && !step.isWorkedOn(purchase) && hasContact(details)) step.ask("recipient_noted", command);
  takeDetails(step, purchase, { ...command, details: { ...details, address } });
  keepWords(purchase.story, command.reading.text);
  step.work(purchase, command, { ...(isFirst && { isEdited: true }), ...(saysNothing && { purpose: "amend" }) });
}

/** A way to pay that the bot knows is taken. Any other wish is kept for staff. */
export function noteWish(step: Step, purchase: Purchase, command: Command): void {
  takeDetails(step, purchase, command);
  if (!command.details.paymentMethod) {
    keepWords(purchase.remarks, command.reading.text);
    purchase.readBack = undefined;
  }
  // A read-back shows it by itself.
  if (purchase.awaits !== "yes" && !step.isWorkedOn(purchase)) step.ask("wish_noted", command);
  step.work(purchase, command);
}

export function undoEdit(step: Step, purchase: Purchase, command: Command): void {
  const { earlier, lines } = purchase;
  if (earlier?.length) Object.assign(purchase, { lines: earlier, earlier: lines, unsettled: [] });
  step.work(purchase, command, { isEdited: true });
}

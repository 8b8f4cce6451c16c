import { isDeepStrictEqual } from "node:util";
import type { Intents } from "../dialogs/intents.js";
import type { Command, Details } from "../domain/command.js";
import { sum } from "../domain/lists.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, isMarked } from "../language/spans.js";
import { saysOnlyProof } from "./order-matters.js";
import { isEmpty, namesGoods } from "./shopping.js";

function isProof(command: Command): boolean {
  const { kind, details } = command;
  // "0912… số này của chị" asks nothing, whatever it was taken for.
  const onlyTells =
    kind === "ask" &&
    details.codes.length === 0 &&
    !isQuestion(command.reading) &&
    !hasMark(command.reading, "asking", "wish");
  const isFragment =
    ["give", "refer", "unclear"].includes(kind) || onlyTells || (kind === "start" && saysOnlyProof(command));
  return isFragment && !details.address && (details.codes.length > 0 || details.phone !== undefined);
}

/** The nearest of the commands that pass a test, an earlier one before a later. */
function nearest(commands: Command[], at: number, test: (other: Command) => boolean): Command | undefined {
  return commands.slice(0, at).findLast(test) ?? commands.slice(at + 1).find(test);
}

function withProofOf({ codes, phone }: Details, own: Details): Details {
  const phones = [...(own.phones ?? [own.phone]), phone].filter((each) => each !== undefined);
  return { ...own, codes: [...own.codes, ...codes], phone: phones[0], phones: phones.length > 1 ? phones : undefined };
}

/** A code or a phone in a clause of its own is for the request beside it, and so is a phone right after a code. */
function withProofShared(commands: Command[]): Command[] {
  const isBuying = commands.some(({ kind }) => kind === "add");
  const isRequest = (other: Command): boolean => ["start", "staff"].includes(other.kind) && !isProof(other);
  const takenBy = new Map<Command | undefined, Command>();
  return commands.filter((command, at) => {
    const { details } = command;
    const before = takenBy.get(commands[at - 1]) ?? commands[at - 1];
    const request = isProof(command) && (!isBuying || details.codes.length > 0) && nearest(commands, at, isRequest);
    if (request) {
      request.details = withProofOf(details, request.details);
      takenBy.set(command, request);
    } else if (
      before?.details.codes.length &&
      !before.details.phone &&
      details.codes.length === 0 &&
      !details.address
    ) {
      before.details = { ...before.details, phone: details.phone };
      command.details = { ...details, phone: undefined };
      return !isProof({ ...command, details });
    }
    return !request;
  });
}

/** Goods in a story on an earlier order are neither ordered nor looked for: "đặt váy mà giao quần". */
function isStory({ kind, intent, reading, isHazy }: Command, at: number, all: Command[], intents: Intents): boolean {
  // "đơn hôm kia chị đặt size M" only leads up to the request after it.
  if (kind === "start")
    return Boolean(isHazy) && !isQuestion(reading) && all[at + 1]?.kind === "start" && !all[at + 1]?.isHazy;
  // What follows a request on an order, and asks nothing, goes on telling of it.
  if (kind === "unclear")
    return all[at - 1]?.kind === "start" && !isQuestion(reading) && !hasMark(reading, "asking", "wish", "wanting");
  const isFault = (other?: Command): boolean => other !== undefined && intents.get(other.intent).fault;
  const isLooking = kind === "refer" || ["search_goods", "advise"].includes(intents.get(intent).skill);
  const next = all[at + 1];
  // "giao về Gò Vấp phí 20k mà shipper thu 30k" asks for no fee.
  if (intents.get(intent).kin === "delivery")
    return all.some(isFault) && !isQuestion(reading) && !hasMark(reading, "asking");
  if (kind !== "add" && !isLooking) return false;
  if (next && isFault(next) && isMarked(next.reading, 0, "contrast")) return true;
  if (isLooking) {
    const isTrouble = all.some((other) => isFault(other) || intents.get(other.intent).skill === "request_return");
    return isTrouble && !isQuestion(reading) && !hasMark(reading, "asking", "wish");
  }
  if (hasMark(reading, "earlier", "alreadyOrdered")) return all.some((other) => other.kind === "start");
  const isOrdered = all.some((other) => other.kind === "add" && hasMark(other.reading, "place_order"));
  return all.slice(0, at).some(isFault) && !isOrdered;
}

/** "size S, bao nhiêu ký thì vừa": what is only named before a question on goods is its subject. */
function withSubjectsJoined(commands: Command[], intents: Intents): Command[] {
  return commands.filter((command, at) => {
    const next = commands[at + 1];
    const [item, other] = command.details.items;
    if (command.intent !== "mention" || other || next?.kind !== "ask" || hasMark(command.reading, "goAhead"))
      return true;
    const [asked, ...rest] = next.details.items;
    if (!intents.get(next.intent).follows.includes("goods") || namesGoods(asked) || item.budget) return true;
    const subject = { ...asked, name: item.name, position: item.position, wanted: [...item.wanted, ...asked.wanted] };
    const measures = next.details.measures ?? command.details.measures;
    next.details = { ...next.details, measures, items: [subject, ...rest] };
    return false;
  });
}

/** In "lấy 2 cây son, gửi về …" the address is for the cart that the message itself has opened. */
function afterBuying(command: Command, before: Command[], intents: Intents): Command {
  const { withCart } = intents.get(command.intent);
  const twin = withCart ? intents.get(withCart) : undefined;
  const isForCart =
    command.kind === "start" && command.details.codes.length === 0 && before.some(({ kind }) => kind === "add");
  return isForCart && twin && ["give", "note"].includes(twin.command)
    ? { ...command, kind: twin.command, intent: twin.name }
    : { ...command };
}

/** Goods, an option and a phone, with no verb, are how people order on a livestream. */
function orderingByPhone(command: Command, next: Command | undefined): Command {
  const [item] = command.details.items;
  const givesPhone = next?.kind === "give" && next.details.phone !== undefined && next.details.codes.length === 0;
  const isChosen = command.intent === "mention" && namesGoods(item) && item.wanted.length > 0;
  return isChosen && givesPhone && !isQuestion(command.reading) ? { ...command, kind: "add", intent: "buy" } : command;
}

/** "2 bộ xanh với hồng", cut in two, is two in all. */
function withCountShared(commands: Command[]): Command[] {
  const [first, ...others] = commands.filter(({ kind }) => kind === "add");
  const [item] = first?.details.items ?? [];
  const isBareValue = ({ details: { items } }: Command): boolean =>
    !items[0].count && !namesGoods(items[0]) && items[0].wanted.length > 0;
  const isTotal = item?.count?.way === "amount" && item.count.amount === others.length + 1 && item.wanted.length > 0;
  if (first && item && isTotal && others.length > 0 && others.every(isBareValue))
    first.details = { ...first.details, items: [{ ...item, count: { way: "amount", amount: 1 } }] };
  return commands;
}

/** In "lấy 2 cái đỏ, một cho ông một cho bà" the later counts only share out the first. */
function withoutSharingOut(commands: Command[]): Command[] {
  const countOf = ({ details }: Command): number => sum(details.items.map(({ count }) => count?.amount ?? 0));
  return commands.map((command, at) => {
    const whole = commands.slice(0, at).findLast((other) => other.kind === "add" && countOf(other) > 1);
    const { items } = command.details;
    const isShare = items.every((item) => item.count?.way === "amount" && isEmpty({ ...item, count: undefined }));
    if (!whole || !isShare || countOf(command) > countOf(whole) || !hasMark(command.reading, "forSomeone"))
      return command;
    return { ...command, details: { ...command.details, items: [{ ...items[0], count: undefined }] } };
  });
}

/** In "báo giá cái nồi với cái chảo luôn" the second is asked about too, and is not ordered. */
function continuingQuestion(command: Command, before: Command | undefined, intents: Intents): Command {
  const { kind, reading, details } = command;
  const isJoined = isMarked(reading, 0, "listJoiner") && !hasMark(reading, "place_order", "adding", "sendMe");
  const isAsked = before?.kind === "ask" && intents.get(before.intent).follows.includes("goods");
  if (!isAsked || kind !== "add" || !isJoined || details.items[0].count || !namesGoods(before.details.items[0]))
    return command;
  return { ...command, kind: "ask", intent: before.intent };
}

/** In "cả 2, đầm kem, áo đen" the count is of the goods that follow, and not of the first. */
function withThingsCounted(commands: Command[]): Command[] {
  const ofGoods = commands.filter(({ kind }) => kind === "add" || kind === "refer");
  const things = ofGoods.flatMap(({ details }) => details.items);
  const [first] = ofGoods;
  if (!first || things.length < 2 || !things.every(namesGoods)) return commands;
  const [{ count, ...item }, ...others] = first.details.items;
  if (count?.way === "all" && count.amount === things.length)
    first.details = { ...first.details, items: [item, ...others] };
  return commands;
}

function covers(one: Command, other: Command, intents: Intents): boolean {
  // Whoever puts goods in the cart hears there whether they are in stock.
  const goodsOf = ({ details }: Command) => details.items.map(({ name, wanted }) => [name, wanted]);
  if (one.kind === "add") return other.intent === "product_stock" && isDeepStrictEqual(goodsOf(one), goodsOf(other));
  // Beside a question on what is due, "ghi nhận tiền chưa" claims no transfer.
  if (intents.get(other.intent).skill === "check_transfer" && other.details.phone === one.details.phone)
    return one.intent === "payment_status" && isQuestion(other.reading) && !hasMark(other.reading, "past");
  const isSame = isDeepStrictEqual(one.details.items, other.details.items) && other.details.attributes.length === 0;
  return (
    one.kind === "ask" &&
    isSame &&
    (one.isSure || !other.isSure) &&
    intents.get(one.intent).covers.includes(other.intent)
  );
}

/** "áo này giá sao, còn size L không": what one clause names, its neighbours ask about too. */
export function shareDetails(said: Command[], intents: Intents): Command[] {
  const own = withoutSharingOut(said).map((command, at) =>
    afterBuying(
      continuingQuestion(orderingByPhone(command, said[at + 1]), said[at - 1], intents),
      said.slice(0, at),
      intents,
    ),
  );
  const commands = withSubjectsJoined(withThingsCounted(withCountShared(withProofShared(own))), intents);
  const isOfGoods = ({ kind, intent }: Command): boolean =>
    kind === "ask" && intents.get(intent).follows.includes("goods");
  const shared = commands.map((command, at): Command => {
    const { details } = command;
    const [item] = details.items;
    const naming = nearest(commands, at, (other) => other.kind !== "start" && namesGoods(other.details.items[0]));
    const takesName =
      naming && !namesGoods(item) && (isOfGoods(command) || (command.kind === "add" && naming.kind !== "add"));
    const items = naming?.details.items.map((named) => ({
      ...item,
      name: named.name,
      position: named.position,
      wanted: item.wanted.length > 0 ? item.wanted : named.wanted,
    }));
    // "còn size L không, chốt chị một cái"
    const asked = commands[at - 1];
    const [chosen] = asked && isOfGoods(asked) && command.kind === "add" && !naming ? asked.details.items : [];
    const placing = nearest(commands, at, (other) => other.details.places.length > 0);
    const ordering = nearest(commands, at, (other) => other.details.codes.length > 0);
    const takesOrder = ordering && command.kind === "start" && details.codes.length === 0;
    return {
      ...command,
      details: {
        ...details,
        ...(chosen && item.wanted.length === 0 && { items: [{ ...item, wanted: chosen.wanted }] as Details["items"] }),
        ...(takesName && { items: items as Details["items"] }),
        ...(placing && command.kind === "ask" && details.places.length === 0 && { places: placing.details.places }),
        ...(takesOrder && { codes: ordering.details.codes, phone: details.phone ?? ordering.details.phone }),
      },
    };
  });
  return shared.filter(
    (command, at) => !isStory(command, at, shared, intents) && !shared.some((other) => covers(other, command, intents)),
  );
}

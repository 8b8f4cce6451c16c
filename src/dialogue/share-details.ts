import { isDeepStrictEqual } from "node:util";
import type { Intents } from "../dialogs/intents.js";
import type { Command, Details } from "../domain/command.js";
import { isMarked } from "../language/spans.js";
import { saysOnlyProof } from "./order-matters.js";
import { namesGoods } from "./shopping.js";

function isProof(command: Command): boolean {
  const { kind, details } = command;
  const isFragment = ["give", "refer", "unclear"].includes(kind) || (kind === "start" && saysOnlyProof(command));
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
  return commands.filter((command, at) => {
    const { details } = command;
    const before = commands[at - 1];
    const request = isProof(command) && (!isBuying || details.codes.length > 0) && nearest(commands, at, isRequest);
    if (request) request.details = withProofOf(details, request.details);
    else if (before?.details.codes.length && !before.details.phone && details.codes.length === 0 && !details.address) {
      before.details = { ...before.details, phone: details.phone };
      command.details = { ...details, phone: undefined };
      return !isProof({ ...command, details });
    }
    return !request;
  });
}

/** "đặt váy mà giao quần" orders nothing. */
function isStory({ kind, intent }: Command, next: Command | undefined, intents: Intents): boolean {
  const isOfGoods = kind === "add" || intents.get(intent).skill === "search_goods";
  return isOfGoods && next !== undefined && intents.get(next.intent).fault && isMarked(next.reading, 0, "contrast");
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

function covers(one: Command, other: Command, intents: Intents): boolean {
  const isSame = isDeepStrictEqual(one.details.items, other.details.items) && other.details.attributes.length === 0;
  return one.kind === "ask" && isSame && intents.get(one.intent).covers.includes(other.intent);
}

/** "áo này giá sao, còn size L không": what one clause names, its neighbours ask about too. */
export function shareDetails(said: Command[], intents: Intents): Command[] {
  const commands = withCountShared(
    withProofShared(said.map((command, at) => afterBuying(command, said.slice(0, at), intents))),
  );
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
    const placing = nearest(commands, at, (other) => other.details.places.length > 0);
    const ordering = nearest(commands, at, (other) => other.details.codes.length > 0);
    const takesOrder = ordering && command.kind === "start" && details.codes.length === 0;
    return {
      ...command,
      details: {
        ...details,
        ...(takesName && { items: items as Details["items"] }),
        ...(placing && command.kind === "ask" && details.places.length === 0 && { places: placing.details.places }),
        ...(takesOrder && { codes: ordering.details.codes, phone: details.phone ?? ordering.details.phone }),
      },
    };
  });
  return shared.filter(
    (command, at) =>
      !isStory(command, shared[at + 1], intents) && !shared.some((other) => covers(other, command, intents)),
  );
}

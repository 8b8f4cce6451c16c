import { isDeepStrictEqual } from "node:util";
import type { Intents } from "../dialogs/intents.js";
import type { Command, Details } from "../domain/command.js";
import { namesGoods } from "./shopping.js";

const isProof = ({ kind, details }: Command): boolean =>
  (kind === "give" || kind === "refer" || kind === "unclear") &&
  !details.address &&
  (details.codes.length > 0 || details.phone !== undefined);

/** The nearest of the commands that pass a test, an earlier one before a later. */
function nearest(commands: Command[], at: number, test: (other: Command) => boolean): Command | undefined {
  return commands.slice(0, at).findLast(test) ?? commands.slice(at + 1).find(test);
}

/** A code or a phone in a clause of its own is for the request beside it. */
function withProofShared(commands: Command[]): Command[] {
  const isBuying = commands.some(({ kind }) => kind === "add");
  return commands.filter((command, at) => {
    const { codes, phone } = command.details;
    const lacksIt = ({ kind, details }: Command): boolean =>
      (kind === "start" || kind === "staff") && (codes.length === 0 || details.codes.length === 0);
    const request = isProof(command) && (!isBuying || codes.length > 0) && nearest(commands, at, lacksIt);
    // A cut may fall between an order's code and its phone.
    const before = commands[at - 1]?.details;
    if (before?.codes.length && !before.phone && phone && !command.details.address) {
      Object.assign(commands[at - 1] ?? {}, { details: { ...before, phone } });
      if (!request) command.details = { ...command.details, phone: undefined };
    }
    if (request)
      request.details = {
        ...request.details,
        codes: [...request.details.codes, ...codes],
        phone: request.details.phone ?? phone,
      };
    return !request;
  });
}

function covers(one: Command, other: Command, intents: Intents): boolean {
  const isSame = isDeepStrictEqual(one.details.items, other.details.items) && other.details.attributes.length === 0;
  return one.kind === "ask" && isSame && intents.get(one.intent).covers.includes(other.intent);
}

/** "áo này giá sao, còn size L không": what one clause names, its neighbours ask about too. */
export function shareDetails(said: Command[], intents: Intents): Command[] {
  const commands = withProofShared(said.map((command) => ({ ...command })));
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
  return shared.filter((command) => !shared.some((other) => covers(other, command, intents)));
}

// What a model's reading may not do by itself, however sure it is.
import { isDeepStrictEqual } from "node:util";
import type { Intent, Intents } from "../../dialogs/intents.js";
import { type Command, hasContact } from "../../domain/command.js";
import { bareCommand, commandOf } from "../commands.js";
import { type CaseFile, cartIn } from "./case-file.js";
import { isEdit } from "./instructions.js";
import type { OpinionLine } from "./opinion.js";
import { itemOf, productShown } from "./pointed.js";

/** These throw something away with no read-back. */
const undoes = ({ command, skill }: Intent): boolean =>
  ["drop", "restart", "undo"].includes(command) || skill === "keep_order";

const askedAbout = (command: Command, guess: string): Command => ({ ...command, kind: "unclear", guesses: [guess] });

/** It takes both readers to throw something away. Otherwise the customer is asked whether that is what they meant. */
function ifAgreed(command: Command, { clauses }: CaseFile, intents: Intents): Command {
  const intent = intents.get(command.intent);
  if (!undoes(intent) || clauses.some((clause) => clause.intent === intent)) return command;
  return command.kind === "drop" ? { ...command, isSure: false } : askedAbout(command, intent.name);
}

/** The one edit that gives the cart as the model says it should be. */
function editTo(cart: OpinionLine[], edit: Command, file: CaseFile): Command {
  const held = cartIn(file.turn.memory.frames) ?? [];
  const lines = cart.filter(({ quantity }) => quantity > 0);
  if (lines.length === 0 && held.length > 0) return { ...edit, kind: "drop", intent: "never_mind", isSure: false };
  // Goods that have yet to be found take the place of nothing.
  const kept = lines.some(({ product }) => productShown(product, file)) ? [] : held;
  const items = [...kept, ...lines].flatMap((line) => itemOf(line, file) ?? []);
  const isSame = isDeepStrictEqual(
    items,
    held.map((line) => itemOf(line, file)),
  );
  if (isSame) return held.length > 0 ? { ...edit, kind: "resume", intent: "checkout" } : edit;
  return { ...edit, kind: "add", intent: "buy", details: { ...edit.details, cart: items } };
}

/** A cart that has lines changes only to one that the model gives whole, or as the local reader too has read it. */
function withCart(commands: Command[], cart: OpinionLine[] | null, file: CaseFile, intents: Intents): Command[] {
  const { turn, clauses } = file;
  const edits = commands.filter(({ intent }) => isEdit(intents.get(intent)));
  const hasLines = Boolean(cartIn(turn.memory.frames)?.length);
  const isChanged = cart?.length && !isDeepStrictEqual(cart, cartIn(turn.memory.frames));
  const [first = isChanged ? bareCommand(intents.get("buy"), turn.reading) : undefined] = edits;
  if (!first || (!cart && !hasLines)) return commands;
  const local = clauses
    .filter(({ intent }) => isEdit(intent))
    .map((clause) => commandOf(clause, turn.shop.catalog.lexicon));
  const edited = cart ? [editTo(cart, first, file)] : local.length > 0 ? local : [askedAbout(first, "wants_change")];
  if (edits.length === 0) return [...commands, ...edited];
  return commands.flatMap((command) => (command === first ? edited : edits.includes(command) ? [] : command));
}

/** A call for staff in so many words, and a recipient's details, stand though the model leaves them out. */
function leftOut(commands: Command[], { turn, clauses }: CaseFile): Command[] {
  const isBuying = cartIn(turn.memory.frames) !== undefined || commands.some(({ kind }) => kind === "add");
  return clauses.flatMap((clause) => {
    const local = commandOf(clause, turn.shop.catalog.lexicon);
    const callsStaff = local.kind === "staff" && clause.keywords.includes(clause.intent);
    if (callsStaff) return commands.some(({ kind }) => kind === "staff") ? [] : local;
    const isLost =
      ["add", "give"].includes(local.kind) &&
      hasContact(local.details) &&
      !commands.some(({ details }) => hasContact(details));
    return isBuying && isLost ? { ...local, kind: "give", intent: "give_contact" } : [];
  });
}

export function withSafeguards(
  commands: Command[],
  cart: OpinionLine[] | null,
  file: CaseFile,
  intents: Intents,
): Command[] {
  const agreed = commands.map((command) => ifAgreed(command, file, intents));
  const edited = withCart(agreed, cart, file, intents);
  return [...edited, ...leftOut(edited, file)];
}

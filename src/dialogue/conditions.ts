// Orders with a condition: "có túi không, có thì lấy", "đen còn thì lấy, không thì trắng".
import type { Intents } from "../dialogs/intents.js";
import type { Command, Details } from "../domain/command.js";
import { hasMark } from "../language/spans.js";
import { isEmpty } from "./shopping.js";

/** Whether a question is on something that the cart would not check by itself, as it does the goods and their stock. */
function isBeyondStock({ kind, intent, reading, details }: Command, intents: Intents): boolean {
  const { skill } = intents.get(intent);
  const isOfFeature = skill === "tell_stock" && isEmpty(details.items[0]) && !hasMark(reading, "stockQuestion");
  return kind === "ask" && (isOfFeature || skill === "tell_attribute" || skill === "advise_size");
}

/** An order that hangs on an answer which the customer has yet to hear is offered with it, and not taken. */
function onlyIfSo(command: Command, before: Command | undefined, intents: Intents): Command {
  return command.kind === "add" && before && hasMark(command.reading, "ifSo") && isBeyondStock(before, intents)
    ? { ...command, kind: "ask", intent: "product_stock" }
    : command;
}

/** All that follows a second choice is part of it: "không thì 1 xám 1 đen". */
function withSecondChoiceWhole(command: Command, before: Command[]): Command {
  if (!before.some(({ details }) => details.items.some(({ isSecondChoice }) => isSecondChoice))) return command;
  const items = command.details.items.map((item) => ({ ...item, isSecondChoice: true }));
  return { ...command, details: { ...command.details, items: items as Details["items"] } };
}

export function withConditions(commands: Command[], intents: Intents): Command[] {
  return commands.map((command, at) =>
    withSecondChoiceWhole(onlyIfSo(command, commands[at - 1], intents), commands.slice(0, at)),
  );
}

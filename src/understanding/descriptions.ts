// The tagger marks each noun of a description as goods, and each would be answered or put in the cart by itself.
import { type Intents, shopsForGoods } from "../dialogs/intents.js";
import { type Command, type Details, hasContact, type Item } from "../domain/command.js";
import type { GoodsInView } from "../domain/goods.js";
import type { Catalog } from "../shop/search/catalog.js";
import { DescribedGoods } from "../shop/search/described.js";

export interface MessageOnGoods {
  text: string;
  view: GoodsInView;
  catalog: Catalog;
  intents: Intents;
}

const OF_ONE_PRODUCT = ["advise_size", "tell_variants", "tell_restock", "tell_attribute"];

function isOnGoods({ kind, intent: name, details }: Command, intents: Intents): boolean {
  const intent = intents.get(name);
  const isAsked = kind === "ask" && (shopsForGoods(intent) || OF_ONE_PRODUCT.includes(intent.skill));
  const isListed = details.items[0].position !== undefined;
  return (isAsked || kind === "add" || kind === "refer") && !hasContact(details) && !isListed;
}

const withItems = (command: Command, items: Item[]): Command => ({
  ...command,
  details: { ...command.details, items: items as Details["items"] },
});

/** The commands with `whole` in place of the head, and without its pieces. One that only had pieces goes on of the whole. */
function folded(commands: Command[], [head, ...pieces]: Item[], whole: Item): Command[] {
  const owner = commands.find(({ details }) => details.items.some((item) => item === head));
  return commands.flatMap((command) => {
    const kept = command.details.items.filter((item) => !pieces.includes(item));
    if (kept.length > 0)
      return withItems(
        command,
        kept.map((item) => (item === head ? whole : item)),
      );
    const addsNothing = command.kind === "refer" || command.intent === owner?.intent;
    return addsNothing ? [] : withItems(command, [{ name: "", wanted: [], unwanted: [] }]);
  });
}

/** Until it is known which product is described, nothing else about it can be answered. An order for it waits. */
function awaitingProduct(commands: Command[], described: Item, intents: Intents): Command[] {
  const isOfIt = ({ kind, intent }: Command): boolean => kind === "add" || intents.get(intent).kin === "goods";
  const order = commands.find(({ kind }) => kind === "add");
  const first = order ?? commands.find(isOfIt);
  const chosen = order?.details.items.filter(({ name }) => !name) ?? [];
  const item = {
    ...described,
    wanted: [...described.wanted, ...chosen.flatMap(({ wanted }) => wanted)],
    count: described.count ?? chosen[0]?.count,
  };
  return commands.flatMap((command): Command | [] => {
    if (command !== first) return isOfIt(command) ? [] : command;
    const details: Details = { ...command.details, items: [item], unexplained: undefined };
    return order ? { ...command, details } : { ...command, details, kind: "ask", intent: "described_goods" };
  });
}

/** The commands, with a thing that is described in pieces made one, and marked where only its likeness can tell which it is. */
export function withDescriptionsWhole(
  commands: Command[],
  { text, view, catalog, intents }: MessageOnGoods,
): Command[] {
  const items = commands.flatMap((command) =>
    isOnGoods(command, intents) ? command.details.items.filter(({ name }) => name) : [],
  );
  if (items.length === 0 || !catalog.isRead) return commands;
  const goods = new DescribedGoods(text, view, catalog);
  const [head, ...later] = goods.place(items);
  if (!head) return commands;
  const end = later.findIndex(
    (name, at) => name.words.isSecondChoice || !goods.isPiece(name, later[at - 1] ?? head, head),
  );
  const pieces = end < 0 ? later : later.slice(0, end);
  const all = [head, ...pieces].map(({ words }) => words);
  const whole = { ...head.words, wanted: all.flatMap(({ wanted }) => wanted) };
  if (goods.isOfView(head)) return folded(commands, all, { ...whole, name: "" });
  // A question on an attribute names other things freely, and its own skill tells them apart.
  if (commands.some(({ intent }) => intents.get(intent).skill === "tell_attribute")) return commands;
  const description = end < 0 ? (goods.outfitBefore(head) ?? goods.insteadOfName(head, pieces)) : undefined;
  if (description) return awaitingProduct(commands, { ...whole, description }, intents);
  return pieces.length > 0 ? folded(commands, all, whole) : commands;
}

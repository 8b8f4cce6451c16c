import { categoriesOf } from "../../agents/catalog/lists.js";
import type { Intent } from "../../dialogs/intents.js";
import { fill, type ReplyValues } from "../../dialogs/replies.js";
import { formatMoney } from "../../language/format.js";
import type { Catalog } from "../../shop/search/catalog.js";
import type { Shop } from "../../shop/shop.js";

const MOST_NAMED = 80;
const LONGEST_NAMES = 1600;

/** The model gives a cart whole, so it has one name, `buy`, for every edit. */
export const isEdit = ({ name, command }: Intent): boolean =>
  name === "choose" || ["add", "change", "remove", "keep"].includes(command);

/** The name of a question says enough. Whatever does something is explained, since a wrong one costs more. */
function listOf(intents: Intent[]): string {
  const isPlain = ({ command }: Intent): boolean => command === "ask" || command === "chat";
  const names = (some: Intent[]): string => some.map(({ name }) => name).join(", ");
  const explained = intents.filter((intent) => !isPlain(intent) && (intent.name === "buy" || !isEdit(intent)));
  return [
    `Questions: ${names(intents.filter((intent) => isPlain(intent) && intent.agent))}`,
    `Talk: ${names(intents.filter((intent) => isPlain(intent) && !intent.agent))}`,
    ...explained.map(({ name, about }) => `${name}: ${about}`),
  ].join("\n");
}

/** The rules that are in `shop.yaml`, which a model may quote like a page. */
export function termsOfShop({
  profile: {
    returnDays,
    shipping: { freeFrom },
  },
}: Shop): string {
  return `Returns within ${returnDays} ngày.${freeFrom === undefined ? "" : ` Free delivery from ${formatMoney(freeFrom)}.`}`;
}

/** Every product of a small shop, so that the model can tell goods that are not sold from those that were not fetched. */
function goodsOf(catalog: Catalog): string {
  const names = catalog.products.length <= MOST_NAMED ? catalog.products.map(({ name }) => name).join("; ") : "";
  return names && names.length <= LONGEST_NAMES ? names : `${categoriesOf(catalog)} (kinds)`;
}

/** The shop's plain facts, which a model may repeat. */
export function factsOfShop(shop: Shop): string {
  const { name, address, hours, hotline } = shop.profile;
  const goods = shop.catalog.isRead ? ` Sells: ${goodsOf(shop.catalog)}` : "";
  return `${name}, ${address}. Open ${hours}. Hotline ${hotline}. ${termsOfShop(shop)}${goods}`;
}

/** The same for every customer of a shop, so that providers cache it. */
export function instructionsFor(template: string, intents: Intent[], shop: Shop): string {
  const values: ReplyValues = { intents: listOf(intents.filter(({ internal }) => !internal)), shop: factsOfShop(shop) };
  return fill(template, (name) => values[name]);
}

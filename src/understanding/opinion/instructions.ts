import { categoriesOf } from "../../agents/catalog/lists.js";
import type { Intent } from "../../dialogs/intents.js";
import { fill, type Values } from "../../dialogs/replies.js";
import { formatMoney } from "../../language/format.js";
import type { ShopProfile } from "../../shop/profile.js";
import type { Shop } from "../../shop/shop.js";

/** The name of a question says enough. Whatever does something is explained, since a wrong one costs more. */
function listOf(intents: Intent[]): string {
  const isPlain = ({ command }: Intent): boolean => command === "ask" || command === "chat";
  const names = (some: Intent[]): string => some.map(({ name }) => name).join(", ");
  const onOrder = intents.filter(({ command }) => command === "start");
  const explained = intents.filter((intent) => !isPlain(intent) && !onOrder.includes(intent));
  return [
    `Questions: ${names(intents.filter((intent) => isPlain(intent) && intent.agent))}`,
    `On an earlier order of theirs: ${names(onOrder)}`,
    `Talk: ${names(intents.filter((intent) => isPlain(intent) && !intent.agent))}`,
    ...explained.map(({ name, about }) => `${name}: ${about}`),
  ].join("\n");
}

/** The shop's plain facts, which a model may repeat. */
export function factsOfShop({ profile, catalog }: Shop): string {
  const { name, address, hours, hotline, returnDays }: ShopProfile = profile;
  const { freeFrom } = profile.shipping;
  return [
    `${name}, ${address}. Open ${hours}. Hotline ${hotline}. Returns within ${returnDays} ngày.`,
    freeFrom !== undefined && `Free delivery from ${formatMoney(freeFrom)}.`,
    catalog.isRead && `Sells: ${categoriesOf(catalog)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The same for every customer of a shop, so that providers cache it. */
export function instructionsFor(template: string, intents: Intent[], shop: Shop): string {
  const values: Values = { intents: listOf(intents.filter(({ internal }) => !internal)), shop: factsOfShop(shop) };
  return fill(template, (name) => values[name]);
}

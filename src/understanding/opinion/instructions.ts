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
  // The model gives a cart whole, and needs no verb for each kind of edit.
  const explained = intents.filter(
    (intent) => !isPlain(intent) && !["change", "remove", "keep"].includes(intent.command),
  );
  return [
    `Questions: ${names(intents.filter((intent) => isPlain(intent) && intent.agent))}`,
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

import type { Settings } from "../../../settings/settings.js";
import { hostOf, hostsOf, linksIn } from "../../../shop/links.js";
import type { Shop } from "../../../shop/shop.js";

/** Whether a link leads to one of the shop's sites, or stands in its pages. A reply may also repeat a customer's. */
export function isOwnLink(link: string, { shop, settings }: { shop: Shop; settings: Settings }): boolean {
  const { catalog, pages } = shop;
  const host = hostOf(link);
  return (
    settings.WEB_CHAT_ORIGINS.some((site) => hostOf(site) === host) ||
    (catalog.isRead && hostsOf(catalog).has(host)) ||
    pages.documents.some(({ markdown }) => markdown.includes(link) && linksIn(markdown).includes(link))
  );
}

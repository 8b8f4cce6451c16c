import { readFileSync } from "node:fs";
import { fill } from "../../../dialogs/replies.js";
import { type Handler, Refusal } from "../../../server/http.js";
import { packagePath } from "../../../settings/paths.js";
import { productWithPageName } from "../../../shop/links.js";
import type { DirectLineParts } from "../direct-line/direct-line.js";
import { visitorVoice } from "../direct-line/direct-line.js";
import type { WebChatGate } from "../direct-line/gate.js";
import { publicUrlFor } from "../direct-line/routes.js";
import { followColor } from "../widget-route.js";
import { type Html, html } from "./html.js";
import { Storefront } from "./storefront.js";
import { suggestions, suggestionsOn } from "./suggestions.js";

/** A small storefront with the widget on it, things to try, and the tag to paste. */
export function demoRoute(parts: DirectLineParts, gate: WebChatGate): Handler {
  const { settings, shop } = parts;
  const color = followColor(parts);
  const voice = visitorVoice(parts, "vi");
  const storefront = new Storefront(shop, voice);
  return async (request, response) => {
    gate.admit(request);
    const pageName: string | undefined = request.params.product;
    const product = pageName ? productWithPageName(pageName, shop.catalog) : undefined;
    if (pageName && !product) throw new Refusal(404, "There is no such product.");
    const values: Record<string, string | Html> = {
      color: color(),
      // A browser keeps the script for some minutes, and an owner comes here to see what they have just changed.
      now: String(Date.now()),
      base: pageName === undefined ? "./" : "../",
      shop: shop.profile.name,
      title: product?.name ?? shop.profile.name,
      content: product
        ? storefront.product(product, suggestionsOn(product, parts))
        : storefront.home(await suggestions(parts)),
      // The made-up shop has no site, so its links lead to these pages instead.
      madeUpSite: settings.isDemo ? (shop.catalog.products[0]?.url.replace(/[^/]*$/, "") ?? "") : "",
      tag: `<script src="${publicUrlFor(request, settings)}/widget.js" async></script>`,
      notice: voice.say(settings.isDemo ? "demo.madeUp" : "demo.real"),
    };
    const template = readFileSync(packagePath("dist/web/demo.html"), "utf8");
    const page = fill(template, (name) => html`${values[name] ?? voice.say(`demo.${name}`)}`.source);
    response.sendRaw(200, page, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
  };
}

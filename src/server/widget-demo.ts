import { readFileSync } from "node:fs";
import { visitorVoice } from "../channels/direct-line/direct-line.js";
import { fill } from "../dialogs/replies.js";
import { packagePath } from "../settings/paths.js";
import type { WebChatParts } from "./direct-line.js";
import type { Gate } from "./direct-line-gate.js";
import { publicUrlFor } from "./direct-line-routes.js";
import type { Handler } from "./http.js";
import { followColor } from "./widget-script.js";
import { type Suggestion, suggestions } from "./widget-suggestions.js";

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const button = ({ topic, text }: Suggestion): string =>
  `<button type="button"><small>${escapeHtml(topic)}</small><span>${escapeHtml(text)}</span></button>`;

/** A page with the widget on it, things to try, and the tag to paste. */
export function demoRoute(parts: WebChatParts, gate: Gate): Handler {
  const { settings, shop } = parts;
  const color = followColor(parts);
  const voice = visitorVoice(parts, "vi");
  return async (request, response) => {
    gate.admit(request);
    const texts: Record<string, string> = {
      color: color(),
      // A browser keeps the script for some minutes, and an owner comes here to see what they have just changed.
      now: String(Date.now()),
      shop: shop.profile.name,
      tag: `<script src="${publicUrlFor(request, settings)}/widget.js" async></script>`,
      notice: voice.say(settings.isDemo ? "demo.madeUp" : "demo.real"),
    };
    const buttons = (await suggestions(parts)).map(button).join("");
    const page = fill(readFileSync(packagePath("dist/web/demo.html"), "utf8"), (name) =>
      name === "suggestions" ? buttons : escapeHtml(texts[name] ?? voice.say(`demo.${name}`)),
    );
    response.sendRaw(200, page, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
  };
}

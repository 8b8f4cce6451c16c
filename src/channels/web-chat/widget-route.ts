import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { LONGEST_MESSAGE } from "../../conversation/turn/take-turn.js";
import { readYaml } from "../../dialogs/yaml-file.js";
import type { Language } from "../../domain/message.js";
import type { Handler } from "../../server/http.js";
import { StaticFile } from "../../server/static-file.js";
import { packagePath } from "../../settings/paths.js";
import type { ShopProfile } from "../../shop/profile.js";
import type { DirectLineParts } from "./direct-line/direct-line.js";
import { visitorVoice } from "./direct-line/direct-line.js";
import type { WidgetShop } from "./direct-line/wire.js";

const DEFAULT_COLOR = "#0f766e";
const PREFIX = "widget.";

const colorSchema = z.object({
  color: z
    .string()
    .regex(/^#[\da-f]{6}$/i, `must be six hex digits in quotes, such as "${DEFAULT_COLOR}"`)
    .default(DEFAULT_COLOR),
});

export function shopColor(shopDir: string): string {
  return readYaml(join(shopDir, "shop.yaml"), colorSchema).color;
}

/** Gives the colour as shop.yaml has it now. A bad one stops the start, and after that leaves the last good one. */
export function followColor({ settings }: DirectLineParts): () => string {
  let color = shopColor(settings.SHOP_DIR);
  return () => {
    try {
      color = shopColor(settings.SHOP_DIR);
    } catch {}
    return color;
  };
}

function widgetShop(parts: DirectLineParts, color: string): WidgetShop {
  const { name, hotline } = parts.shop.profile;
  const keys = parts.dialogs.replies.keys("vi").filter((key) => key.startsWith(PREFIX));
  const wordsIn = (language: Language): Record<string, string> =>
    Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), visitorVoice(parts, language).say(key)]));
  // A hotline may list several numbers, or the hours at which it answers.
  const [firstNumber = ""] = /\+?\d(?:[\d.()-]| (?=\d)){7,}/.exec(hotline) ?? [];
  return {
    name,
    color,
    dial: firstNumber.replace(/[^+\d]/g, ""),
    longestMessage: LONGEST_MESSAGE,
    words: { vi: wordsIn("vi"), en: wordsIn("en") },
  };
}

function bundleFor(shop: WidgetShop): StaticFile {
  const script = readFileSync(packagePath("dist/web/widget.js"), "utf8");
  return new StaticFile(`((SHOP)=>{${script}})(${JSON.stringify(shop)});`);
}

/** The shop's name, colour and words are in the script, so a page that nobody chats on makes one request. */
export function widgetRoute(parts: DirectLineParts): Handler {
  const color = followColor(parts);
  const bundles = new WeakMap<ShopProfile, StaticFile>();
  return async (request, response) => {
    const { profile } = parts.shop;
    const bundle = bundles.get(profile) ?? bundleFor(widgetShop(parts, color()));
    bundles.set(profile, bundle);
    bundle.send(request, response, {
      "content-type": "text/javascript; charset=utf-8",
      // While the bot is down, a browser that has the script still shows the chat and keeps what is written.
      "cache-control": "public, max-age=300, stale-while-revalidate=604800",
      "cross-origin-resource-policy": "cross-origin",
    });
  };
}

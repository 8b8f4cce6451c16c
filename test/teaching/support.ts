import { cpSync } from "node:fs";
import { packagePath } from "../../src/settings/paths.js";
import { serveBot, teachableDialogs } from "../support/bot.js";
import { scratchDir } from "../support/scratch.js";

export const QUESTION = "shop có cho thuê đồ chụp kỷ yếu không";
export const ANSWER = {
  title: "Thuê đồ chụp kỷ yếu",
  vi: "Bên em cho thuê 120.000đ một ngày, {you} báo trước 3 ngày nhé.",
};
export const SAID = "Bên em cho thuê 120.000đ một ngày, mình báo trước 3 ngày nhé.";
/** Training reads every example, which takes long on a loaded machine. */
export const SLOW = { timeout: 180_000 };

export const servePupil = (variables: Record<string, string> = {}) =>
  serveBot(variables, { dialogs: teachableDialogs(variables.SHOP_DIR) });

/** The demo shop. Playing its scripts is most of the time that a lesson takes. */
export function shopWithoutScripts() {
  const shopDir = scratchDir();
  cpSync(packagePath("examples/shop"), shopDir, { recursive: true, filter: (path) => !path.endsWith("conversations") });
  return shopDir;
}

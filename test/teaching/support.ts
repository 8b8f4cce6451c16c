import { loadDialogs } from "../../src/dialogs/dialogs.js";
import { serveBot } from "../support/bot.js";

export const QUESTION = "shop có nhận khắc chữ lên thắt lưng không";
export const ANSWER = { title: "Khắc chữ lên thắt lưng", vi: "Bên em khắc miễn phí tối đa 12 ký tự, {you} ghi chú khi đặt nhé." };
export const SAID = "Bên em khắc miễn phí tối đa 12 ký tự, anh/chị ghi chú khi đặt nhé.";
/** Training reads every example, which takes long on a loaded machine. */
export const SLOW = { timeout: 180_000 };

/** Teaching changes a bot's dialogs, so it cannot share them with the other tests' bots. */
export const servePupil = (variables: Record<string, string> = {}) =>
  serveBot(variables, { dialogs: loadDialogs(variables.SHOP_DIR) });

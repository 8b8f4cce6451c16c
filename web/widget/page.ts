import { paletteOf } from "./palette.js";

const script = document.currentScript as HTMLScriptElement;

/** The bot's address: wherever this script came from. */
export const server = script.src.replace(/\/widget\.js.*$/, "");
export const nonce = script.nonce;
export const options = script.dataset;
export const language = options.lang === "en" ? "en" : "vi";
export const words = SHOP.words[language];
export const palette = paletteOf(/^#[\da-f]{6}$/i.exec(options.color ?? "")?.[0] ?? SHOP.color);

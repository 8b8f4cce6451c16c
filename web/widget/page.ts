const script = document.currentScript as HTMLScriptElement;

/** The bot's address: wherever this script came from. */
export const server = script.src.replace(/\/widget\.js.*$/, "");
export const nonce = script.nonce;
export const options = script.dataset;
export const language = options.lang === "en" ? "en" : "vi";
export const words = SHOP.words[language];
export const color = /^#[\da-f]{6}$/i.test(options.color ?? "") ? (options.color as string) : SHOP.color;

/** Black or white, whichever has the better WCAG contrast on a colour. */
export function inkOn(hex: string): string {
  const linear = (at: number): number => ((Number.parseInt(hex.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4;
  const luminance = 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
  return luminance > 0.179 ? "#000" : "#fff";
}

/** WCAG luminances: where black ink starts to beat white, and the lightest that reads well as text on a pale ground. */
const INK_TURNS_AT = 0.179;
const LIGHTEST_TEXT = 0.14;

function luminanceOf(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The style sheet's colours, made from the shop's one so that text is readable whatever it is. */
export function paletteOf(brand: string): Record<string, string> {
  const channels = [1, 3, 5].map((at) => Number.parseInt(brand.slice(at, at + 2), 16));
  let accent = channels;
  while (luminanceOf(accent) > LIGHTEST_TEXT) accent = accent.map((channel) => Math.floor(channel * 0.95));
  return {
    "--brand": brand,
    "--ink": luminanceOf(channels) > INK_TURNS_AT ? "#000" : "#fff",
    "--accent": `rgb(${accent})`,
    "--tint": `${brand}17`,
    "--rim": `${brand}73`,
  };
}

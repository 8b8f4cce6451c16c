import { partsOf } from "../attributes/parts.js";
import { tidy } from "./cells.js";
import { vocabulary } from "./vocabulary.js";

const ADDRESS = /^(?:https?:\/\/|www\.)\S+$/i;
const PICTURE = /\.(?:jpe?g|png|webp|gif|avif)(?:$|[?#,;|])/i;

/** What a column under an unknown header links to, by its cells: the products' pages, or their pictures. */
export function linksIn(title: string, column: string[]): "url" | "pictures" | undefined {
  const { names, elsewhere } = vocabulary().links;
  const cells = column.map(tidy).filter(Boolean);
  // "Link NCC" is the shop's own business, and so is a link to where it buys.
  const isPrivate =
    partsOf(title).some(({ kind, written }) => kind === "internal" && !names.includes(written)) ||
    [title, ...cells].some((text) => elsewhere.some((sign) => text.toLowerCase().includes(sign)));
  if (isPrivate || cells.length === 0 || !cells.every((cell) => ADDRESS.test(cell))) return undefined;
  return cells.every((cell) => PICTURE.test(cell)) ? "pictures" : "url";
}

import { listIn } from "../attributes/structured.js";
import { picturesIn } from "../attributes/values.js";

const FILE = /\.(?:jpe?g|png|gif|webp)$/i;
/** A file's name may have spaces and commas of its own, so only those after its ending part it from the next. */
const BETWEEN_FILES = /(?<=\.(?:jpe?g|png|gif|webp))[\s,;|]+/i;

/** The web addresses in a cell, or else the names of files, which are looked for in the shop's `pictures/` folder. */
export function picturesOrFilesIn(cell: string): string[] {
  const addresses = picturesIn(cell);
  if (addresses.length > 0) return addresses;
  return (listIn(cell) ?? cell.split(BETWEEN_FILES)).map((name) => name.trim()).filter((name) => FILE.test(name));
}

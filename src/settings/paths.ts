import { fileURLToPath } from "node:url";

/** A path inside the installed package, wherever it is run from. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where a program is on PATH. Without it the suite says that it is skipped, unless all suites are required. */
export function programForSuite(name: string) {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .map((dir) => join(dir, name))
    .find((path) => existsSync(path));
  if (!found && process.env.REQUIRE_ALL_SUITES) throw new Error(`${name} is not on PATH, and all suites are required.`);
  if (!found) console.warn(`Skipping the tests that need ${name}: it is not on PATH.`);
  return found;
}

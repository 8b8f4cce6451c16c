import { readFileSync } from "node:fs";
import { packagePath } from "../settings/paths.js";

/** How the bot introduces itself in a handshake. */
export function botIdentity(): { name: string; version: string } {
  const { name, version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  return { name, version };
}

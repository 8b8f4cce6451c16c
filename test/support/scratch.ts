import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { packagePath } from "../../src/settings/paths.js";

export const DEMO_SHOP = packagePath("examples/shop");

const IN_MEMORY = "/dev/shm";
const isRoomy = ({ bavail, bsize }) => bavail * bsize > 2 ** 31;
/** The stores flush every write, which is free in a folder that is in memory. A container's is often too small. */
const SCRATCH_ROOT = existsSync(IN_MEMORY) && isRoomy(statfsSync(IN_MEMORY)) ? IN_MEMORY : tmpdir();

/** A folder that is removed when the test ends. */
export function scratchDir(files: Record<string, string | Uint8Array> = {}, copyOf?: string) {
  const dir = mkdtempSync(join(SCRATCH_ROOT, "tongdai-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  if (copyOf) cpSync(copyOf, dir, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

/** A copy of the demo shop, with these files added or replaced. */
export const demoShopWith = (files: Record<string, string | Uint8Array>) => scratchDir(files, DEMO_SHOP);

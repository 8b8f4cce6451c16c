import { accessSync, constants, lstatSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { Denial } from "../endpoint.js";

/** A link counts even if it leads to nothing yet, since a write would follow it. */
function nearestExisting(path: string): string {
  try {
    lstatSync(path);
    return path;
  } catch {
    return path === dirname(path) ? path : nearestExisting(dirname(path));
  }
}

/** Where a path would really be once links are followed, whether or not it is there yet. */
function realPathOf(path: string): string {
  const known = nearestExisting(path);
  return join(realpathSync(known), relative(known, path));
}

/** A path's name within a folder, with forward slashes. Nothing if it lies outside. */
export function nameIn(folder: string, path: string): string | undefined {
  const name = relative(folder, path);
  return isAbsolute(name) || name.split(sep)[0] === ".." ? undefined : name.replaceAll(sep, "/");
}

export function liesIn(folder: string, path: string): boolean {
  try {
    return nameIn(realPathOf(folder), realPathOf(path)) !== undefined;
  } catch {
    // A broken link could lead anywhere.
    return false;
  }
}

/** Gives back a path that is to be written, unless a name or a link leads it out of the shop's folder. */
export function confinedPath(shopDir: string, path: string): string {
  if (liesIn(shopDir, path)) return path;
  throw new Denial(
    409,
    "outside-folder",
    "That file is kept outside the shop's folder, where the console never writes.",
  );
}

export function isWritable(folder: string): boolean {
  try {
    accessSync(nearestExisting(folder), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

const REFUSALS: Record<string, string> = {
  EACCES: "read-only",
  EPERM: "read-only",
  EROFS: "read-only",
  EBUSY: "read-only",
  ENOSPC: "disk-full",
  EDQUOT: "disk-full",
};

/** A disk's refusal as one that the page can explain. */
export function explainDiskError(error: unknown): unknown {
  const { code = "" } = error as NodeJS.ErrnoException;
  return REFUSALS[code] ? new Denial(409, REFUSALS[code], `The shop's folder cannot be written to (${code}).`) : error;
}

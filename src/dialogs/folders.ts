import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import { packagePath } from "../settings/paths.js";
import { readYaml } from "./yaml-file.js";

/** The shipped `dialogs/`, then a shop's own, which adds to it. */
export class DialogFolders {
  readonly #roots: string[];

  constructor(shopDir?: string) {
    this.#roots = [packagePath("dialogs"), ...(shopDir ? [join(shopDir, "dialogs")] : [])];
  }

  /** Each copy of a file that exists, shipped first. */
  paths(name: string): string[] {
    return this.#roots.map((root) => join(root, name)).filter((path) => existsSync(path));
  }

  read<Schema extends z.ZodType>(name: string, schema: Schema): z.output<Schema>[] {
    return this.paths(name).map((path) => readYaml(path, schema));
  }

  filesIn(folder: string, names: RegExp): string[] {
    return this.paths(folder).flatMap((path) =>
      readdirSync(path)
        .filter((file) => names.test(file))
        .sort()
        .map((file) => join(path, file)),
    );
  }
}

const isTable = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function merge(under: unknown, over: unknown): unknown {
  if (Array.isArray(under) && Array.isArray(over)) return [...under, ...over];
  if (!isTable(under) || !isTable(over)) return over;
  return {
    ...under,
    ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, merge(under[key], value)])),
  };
}

/** Lays a shop's file over the shipped one: lists grow, tables merge, and anything else is replaced. */
export function overlay<Value>(layers: Value[]): Value {
  return layers.reduce((under, over) => merge(under, over) as Value);
}

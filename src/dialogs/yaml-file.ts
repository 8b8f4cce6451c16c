import { readFileSync } from "node:fs";
import { isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { SetupError } from "../domain/setup-error.js";

export function readText(path: string): string {
  try {
    // Unlike `toString`, TextDecoder drops a byte-order mark.
    return new TextDecoder().decode(readFileSync(path)).normalize();
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code === "ENOENT" ? "there is no such file" : String(cause);
    throw new SetupError([`${path}: ${reason}.`]);
  }
}

/**
 * Reads and checks a YAML file; a mistake is reported with its line. Every scalar arrives as text, so an account number
 * keeps its leading zeros and "no" stays a word.
 */
export function readYaml<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(path), { lineCounter, schema: "failsafe", prettyErrors: false });
  const at = (offset = 0): string => `${path}, line ${lineCounter.linePos(offset).line}`;
  if (document.errors.length > 0) {
    throw new SetupError(document.errors.slice(0, 1).map(({ pos, message }) => `${at(pos[0])}: ${message}.`));
  }
  const result = schema.safeParse(document.toJS() || {}, {
    error: ({ input }) => (input === undefined ? "is missing; add it" : undefined),
  });
  if (result.success) return result.data;
  throw new SetupError(
    result.error.issues.map(({ path: keys, message }) => {
      const nearest = keys.map((_, cut) => document.getIn(keys.slice(0, keys.length - cut), true)).find(isNode);
      return `${at(nearest?.range?.[0])}: ${keys.join(".")}: ${message}.`;
    }),
  );
}

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isNode, LineCounter, parseDocument, type YAMLError } from "yaml";
import { z } from "zod";
import { SetupError } from "../domain/setup-error.js";
import { packagePath } from "../settings/paths.js";

/** How a file's mistakes are put to the person who keeps it. */
export interface FileWording {
  line: string;
  noFile: string;
  notUtf8: string;
  syntax(error: YAMLError): string;
  /** For what a schema has no message of its own for. */
  issue: z.core.$ZodErrorMap;
}

const FOR_DEVELOPERS: FileWording = {
  line: "line",
  noFile: "there is no such file",
  notUtf8: "it is not UTF-8 text; save it again with the encoding UTF-8",
  syntax: ({ message }) => message,
  issue: ({ input }) => (input === undefined ? "is missing; add it" : undefined),
};

/** A decoder that drops a byte-order mark, and throws on text that it would otherwise garble. */
export const strictUtf8 = (): InstanceType<typeof TextDecoder> => new TextDecoder("utf-8", { fatal: true });

export function unreadableFile(path: string, cause: unknown, wording: FileWording): SetupError {
  const reasons: Record<string, string> = {
    ENOENT: wording.noFile,
    ERR_ENCODING_INVALID_ENCODED_DATA: wording.notUtf8,
  };
  return new SetupError([`${path}: ${reasons[(cause as NodeJS.ErrnoException).code ?? ""] ?? String(cause)}.`]);
}

export function readText(path: string, wording = FOR_DEVELOPERS): string {
  try {
    const text = strictUtf8().decode(readFileSync(path));
    // Text pasted from a web page has no-break spaces, which YAML would take for part of a key.
    return text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").normalize();
  } catch (cause) {
    throw unreadableFile(path, cause, wording);
  }
}

const PARSED = packagePath("dist/parsed");

/** Named by the text itself, so a file that has been edited since the build is parsed anew. */
const parsedPathOf = (source: string): string =>
  join(PARSED, `${createHash("sha1").update(source).digest("hex")}.json`);

/** Keeps these files as JSON, since parsing them would take a sixth of a start. */
export function keepParsed(paths: string[]): void {
  rmSync(PARSED, { recursive: true, force: true });
  mkdirSync(PARSED, { recursive: true });
  for (const path of paths) writeFileSync(parsedPathOf(readText(path)), JSON.stringify(readYaml(path, z.unknown())));
}

/**
 * Reads and checks a YAML file; a mistake is reported with its line. Every scalar arrives as text, so an account number
 * keeps its leading zeros and "no" stays a word.
 */
export function readYaml<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  wording = FOR_DEVELOPERS,
): z.output<Schema> {
  const source = readText(path, wording);
  const parsed = parsedPathOf(source);
  const known = existsSync(parsed) ? schema.safeParse(JSON.parse(readFileSync(parsed, "utf8"))) : undefined;
  if (known?.success) return known.data;

  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, schema: "failsafe", merge: true, prettyErrors: false });
  const at = (offset = 0): string => `${path}, ${wording.line} ${lineCounter.linePos(offset).line}`;
  const [error] = document.errors;
  if (error) throw new SetupError([`${at(error.pos[0])}: ${wording.syntax(error)}.`]);

  let content: unknown;
  try {
    content = document.toJS();
  } catch (cause) {
    // A value that begins with * is an alias, and one that names nothing fails only here.
    throw unreadableFile(path, cause, wording);
  }
  const result = schema.safeParse(content || {}, { error: wording.issue });
  if (result.success) return result.data;
  throw new SetupError(
    result.error.issues.map(({ path: keys, message }) => {
      const nearest = keys.map((_, cut) => document.getIn(keys.slice(0, keys.length - cut), true)).find(isNode);
      return `${[at(nearest?.range?.[0]), keys.join("."), message].filter(Boolean).join(": ")}.`;
    }),
  );
}

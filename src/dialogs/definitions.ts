import { z } from "zod";
import { SetupError } from "../domain/setup-error.js";
import { type DialogFolders, overlay } from "./folders.js";

export type Definition<Schema extends z.ZodType> = z.output<Schema> & { name: string };

/** Reads a file of named definitions. A shop's copy may give only the keys that it changes, so the whole is checked after. */
export function loadDefinitions<Schema extends z.ZodObject>(
  folders: DialogFolders,
  file: string,
  schema: Schema,
): Map<string, Definition<Schema>> {
  const name = z.string().regex(/^[a-z][a-z0-9_]*$/, "a name is lower-case letters, digits and _");
  const checkedAsWritten = z.record(name, z.unknown()).superRefine((written, context) => {
    const { error } = z.record(name, schema.partial()).safeParse(written);
    for (const { path, message } of error?.issues ?? []) context.addIssue({ code: "custom", path, message });
  });
  const definitions = Object.entries(overlay(folders.read(file, checkedAsWritten))).map(([name, written]) => {
    const { data, error } = schema.safeParse(written);
    if (data) return [name, { ...data, name }] as [string, Definition<Schema>];
    const missing = error?.issues.map(({ path }) => path.join(".")).join(", ");
    throw new SetupError([`${folders.paths(file).at(-1)}: ${name} lacks ${missing}; add it.`]);
  });
  return new Map(definitions);
}

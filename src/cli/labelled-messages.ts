import { z } from "zod";
import { readText, readYaml } from "../dialogs/yaml-file.js";
import { SetupError } from "../domain/setup-error.js";

const labelledMessageSchema = z
  .object({ text: z.string(), intent: z.string().optional(), agent: z.string().optional() })
  .refine(({ intent, agent }) => intent ?? agent);

export type LabelledMessage = z.output<typeof labelledMessageSchema>;

function parseLine(line: string): LabelledMessage | undefined {
  try {
    return labelledMessageSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** JSON Lines, or a file in the form of `dialogs/intents/`. */
export function readLabelled(path: string): LabelledMessage[] {
  const rows = /\.ya?ml$/.test(path)
    ? Object.entries(readYaml(path, z.record(z.string(), z.array(z.string())))).flatMap(([intent, texts]) =>
        texts.map((text) => ({ text, intent })),
      )
    : readText(path)
        .split("\n")
        .flatMap((line, at) => {
          const row = line.trim() ? parseLine(line) : [];
          if (row) return row;
          throw new SetupError([
            `${path}, line ${at + 1}: write one JSON object with "text", and "intent" or "agent".`,
          ]);
        });
  if (rows.length === 0) throw new SetupError([`${path} has no messages.`]);
  return rows;
}

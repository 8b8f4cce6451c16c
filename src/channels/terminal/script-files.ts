import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../../domain/setup-error.js";
import { readScripts, type Script } from "./script.js";
import { readTranscript } from "./transcript.js";

export function scriptFiles(path: string): string[] {
  if (!existsSync(path)) throw new SetupError([`${path} does not exist: write scripts there, or name their file.`]);
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((file) => /\.(ya?ml|transcript)$/i.test(file))
    .sort()
    .map((file) => join(path, file));
}

export function scriptsIn(file: string): Script[] {
  return /\.(transcript|json)$/i.test(file) ? [readTranscript(file)] : readScripts(file);
}

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InvalidArgumentError, Option } from "commander";

export interface Options {
  messages?: string;
  profile?: string;
  conversations: number;
  seconds: number;
  warmUp: number;
  turns: number;
  variants: number;
  orders: number;
}

/** npm runs a script in the package's root, wherever it was typed. */
const asTyped = (path: string): string => resolve(process.env.INIT_CWD ?? "", path);

function existingFile(path: string): string {
  if (!existsSync(asTyped(path))) throw new InvalidArgumentError("There is no such file.");
  return asTyped(path);
}

function size(flags: string, about: string, usual: number, least: number): Option {
  return new Option(flags, about).default(usual).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  });
}

export const OPTIONS = [
  new Option("--messages <file>", 'labelled real messages: {"text", "agent"} on each line').argParser(existingFile),
  size("--conversations <count>", "how many to play in model, outage and interfaces", 100, 20),
  size("--seconds <count>", "the length of each timed stretch of load", 8, 1),
  size("--warm-up <count>", "the turns that each server takes before load is timed", 20_000, 100),
  size("--turns <count>", "the length of the memory run", 1_000_000, 1000),
  size("--variants <count>", "the large shop's variants", 100_000, 2500),
  size("--orders <count>", "the large shop's orders", 1_000_000, 5000),
  new Option("--profile <folder>", "write a CPU profile of each tongdai server there").argParser(asTyped),
];

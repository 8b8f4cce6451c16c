import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { SetupError } from "../../src/domain/setup-error.js";
import { DEMO_SHOP, scratchDir } from "./scratch.js";

export const demoText = (name: string) => readFileSync(join(DEMO_SHOP, name), "utf8");

export const demoRows = (name: string) =>
  Papa.parse<Record<string, string>>(demoText(name), { header: true, skipEmptyLines: true }).data;

/** The path of a scratch file with this content. */
export const fileOf = (content: string | Uint8Array, name = "table.csv") => join(scratchDir({ [name]: content }), name);

/** What the owner is told when reading fails. */
export async function refusalOf(read: () => unknown) {
  try {
    await read();
  } catch (error) {
    if (error instanceof SetupError) return error.message;
    throw error;
  }
  throw new Error("The file was accepted.");
}

import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { Features } from "../classifier/features.js";

/** Refining rehearses one example in this many, which keeps it to seconds. */
const REHEARSED_SHARE = 3;
const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

/** What refining must not forget: some of the examples, each in one of the ways that it is typed. */
export function rehearsalOf<Item>(
  examples: Item[],
  featuresOf: (example: Item, way: number) => Features[],
): Features[] {
  return examples.filter((_, at) => at % REHEARSED_SHARE === 0).flatMap((example, at) => featuresOf(example, at % 3));
}

/** Reading the examples again would be most of a lesson's time, so the models keep their rehearsal. */
export const packRehearsal = (rehearsal: Features[]): Uint8Array =>
  brotliCompressSync(JSON.stringify(rehearsal), QUICKLY);

export const unpackRehearsal = (packed: Uint8Array): Features[] => JSON.parse(brotliDecompressSync(packed).toString());

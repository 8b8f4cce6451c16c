import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";

/** Other formats have an index or a trailer, and cannot be opened without it. */
const PLAIN_TEXT = /\.(csv|tsv|ya?ml|md|txt|html?)$/i;
const PEEK_BYTES = 64;
const LINE_END = /^[\r\n]/;

export interface CutRules {
  /** The share of a file that its owner may well delete from its end, in whole lines. */
  mayLose: number;
  /** Programs end every file alike, where people may add a line and not end it. */
  isExported?: boolean;
}

const peek = (path: string, start: number, count: number): Promise<string> =>
  text(createReadStream(path, { start, end: start + count - 1 }));

/** Of a file, or of its first bytes. */
export async function digestOf(path: string, bytes = Infinity): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path, { end: bytes - 1 }), hash);
  return hash.digest("hex");
}

/** Whether a file looks like a copy that stopped halfway, beside its last good version. */
export async function looksCut(path: string, lastGood: string, { mayLose, isExported }: CutRules): Promise<boolean> {
  if (!PLAIN_TEXT.test(path)) return false;
  const [{ size }, { size: before }] = await Promise.all([stat(path), stat(lastGood)]);
  if (size === 0 || before === 0) return size < before;
  const endsLine = LINE_END.test(await peek(path, size - 1, 1));
  if (size < before && (await digestOf(path, size)) === (await digestOf(lastGood, size))) {
    const lost = await peek(lastGood, size, PEEK_BYTES);
    const isMidLine = !endsLine && !LINE_END.test(lost);
    return lost.trim() !== "" && (isMidLine || before - size > before * mayLose);
  }
  const hasLostItsEnd = !endsLine && LINE_END.test(await peek(lastGood, before - 1, 1));
  return hasLostItsEnd && (isExported || size < before);
}

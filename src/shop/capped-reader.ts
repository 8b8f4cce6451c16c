import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

/** A library's work on one file. */
export interface ReaderJob {
  library: string;
  /** The source of an async function of the library and the file's path, which gives an iterable of JSON values. */
  read: string;
  path: string;
  /** The file's, in bytes. */
  size: number;
}

/** The file asked for more memory or time than one of its size should. */
export class OversizedFile extends Error {}

const MEGABYTE = 2 ** 20;
/** The reader's memory and time, in step with the size of the file. */
const HEAP_MB = { least: 96, perFileMb: 128, most: 2048 };
const SECONDS = { least: 60, perFileMb: 20 };
const EXIT_UNREADABLE = 1;

const programOf = (read: string): string => `
  const [library, path, mostBytes] = process.argv.slice(1);
  setInterval(() => process.memoryUsage().arrayBuffers > mostBytes && process.exit(2), 20).unref();
  console.log = () => {};
  function* linesOf(values) {
    for (const value of values) yield JSON.stringify(value) + "\\n";
  }
  (${read})(require(library), path).then((values) => require("node:stream").Readable.from(linesOf(values)).pipe(process.stdout));
`;

/**
 * Libraries unpack a workbook or a document in one go, so a tiny file can ask for any amount of memory or time. A thread
 * that runs out may take its process with it, so the library has a process of its own. `take` is given each value, and
 * says what keeping it costs besides its text, in bytes.
 */
export async function readCapped<Value>(
  { library, read, path, size }: ReaderJob,
  take: (value: Value) => number,
): Promise<void> {
  const megabytes = size / MEGABYTE;
  const heapMb = Math.min(Math.ceil(HEAP_MB.least + HEAP_MB.perFileMb * megabytes), HEAP_MB.most);
  let room = heapMb * MEGABYTE;
  const flags = [`--max-old-space-size=${heapMb}`, "--eval", programOf(read), "--"];
  const reader = spawn(
    process.execPath,
    [...flags, createRequire(import.meta.url).resolve(library), path, String(room)],
    {
      stdio: ["ignore", "pipe", "ignore"],
      env: { ...process.env, NODE_OPTIONS: "" },
      timeout: Math.ceil(SECONDS.least + SECONDS.perFileMb * megabytes) * 1000,
      killSignal: "SIGKILL",
    },
  );

  async function takeAll(): Promise<void> {
    for await (const line of createInterface({ input: reader.stdout })) {
      room -= line.length + take(JSON.parse(line));
      if (room < 0) throw new OversizedFile();
    }
  }

  try {
    const [[code]] = await Promise.all([once(reader, "close"), takeAll()]);
    if (code !== 0) throw code === EXIT_UNREADABLE ? new Error("The file cannot be opened.") : new OversizedFile();
  } finally {
    reader.kill("SIGKILL");
  }
}

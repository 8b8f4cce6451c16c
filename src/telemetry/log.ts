import { type Logger, pino } from "pino";

export type Log = Logger;

/**
 * An error's own fields may hold a request's body or headers, and its message may quote a customer, so only its kind,
 * its place in the code and a message without long numbers are kept.
 */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, status } = error as { code?: unknown; status?: unknown };
  return {
    type: error.name,
    message: error.message.replace(/\d[\d .-]{6,}\d/g, "…").slice(0, 300),
    code,
    status,
    at: error.stack
      ?.split("\n")
      .filter((line) => /^\s+at /.test(line))
      .slice(0, 4)
      .map((line) => line.trim()),
  };
}

/** JSON lines for a log collector, or readable lines on a terminal. */
export async function createLog(level: string): Promise<Log> {
  const options = { level, base: undefined, serializers: { err: describeError } };
  if (!process.stderr.isTTY) return pino(options, pino.destination({ dest: 2, sync: false }));
  const { default: pretty } = await import("pino-pretty");
  return pino(options, pretty({ destination: 2, singleLine: true, translateTime: "SYS:HH:MM:ss" }));
}

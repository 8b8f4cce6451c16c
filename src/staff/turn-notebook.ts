import type { Switchboard } from "../conversation/switchboard.js";
import type { TurnNews } from "../conversation/visit.js";
import type { Log } from "../telemetry/log.js";

/** Something that takes note of turns in memory, and stores its notes when told to. */
export interface TurnNotebook {
  note(news: TurnNews): void;
  flush(): Promise<void>;
}

const FLUSH_EVERY_MS = 3000;

/** Shows a notebook every turn, and flushes it some seconds after. Gives what stops the waiting. */
export function keepFlushing(
  notebook: TurnNotebook,
  { switchboard, log }: { switchboard: Switchboard; log: Log },
): () => Promise<void> {
  let isStopped = false;
  let timer: NodeJS.Timeout | undefined;
  const flush = async (): Promise<void> => {
    clearTimeout(timer);
    timer = undefined;
    await notebook.flush().catch((error) => log.warn({ err: error }, "notes on turns could not be stored"));
  };
  switchboard.watch((news) => {
    notebook.note(news);
    // The turns under way at a shutdown end after the console has stopped, and the store closes right behind them.
    if (isStopped) void flush();
    else timer ??= setTimeout(flush, FLUSH_EVERY_MS).unref();
  });
  return () => {
    isStopped = true;
    return flush();
  };
}

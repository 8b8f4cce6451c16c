import { MINUTE_MS } from "../domain/time.js";
import type { ConsoleFeature } from "../staff/feature.js";
import type { LiveUpdates } from "../staff/live-updates.js";
import { reportEndpoints } from "../staff/reports/endpoints.js";
import { Statistics } from "../staff/reports/statistics.js";
import { REPORTS_TOPIC } from "../staff/reports/wire.js";
import { keepFlushing, type TurnNotebook } from "../staff/turn-notebook.js";
import type { AppCore } from "./app-core.js";

const SAMPLE_MS = 1000;

export function reportsFeature(app: AppCore, live: LiveUpdates): ConsoleFeature {
  const statistics = new Statistics(app.store, app.shop);
  const notebook: TurnNotebook = {
    note: (news) => statistics.note(news),
    flush: () => statistics.flush().then(() => live.announce(REPORTS_TOPIC)),
  };
  return {
    endpoints: reportEndpoints(app, statistics, live),
    keepers: [
      {
        name: "unstored",
        export: async (keys) => statistics.turnedAwayIn(keys),
        erase: async (keys) => statistics.forget(keys),
      },
    ],
    start() {
      const stopFlushing = keepFlushing(notebook, app);
      const timers = [
        setInterval(() => statistics.countLevel(app.level.current, SAMPLE_MS), SAMPLE_MS).unref(),
        // For the level's sake, while nobody writes. What fails to be stored is kept for the next flush.
        setInterval(() => statistics.flush().catch(() => undefined), MINUTE_MS).unref(),
      ];
      return () => {
        for (const timer of timers) clearInterval(timer);
        return stopFlushing();
      };
    },
  };
}

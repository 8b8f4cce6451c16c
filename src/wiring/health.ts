import type { Problem } from "../domain/health.js";
import type { FileOptions } from "../shop/files/file-back-end.js";
import type { AppCore } from "./app-core.js";

const FINDINGS_SHOWN = 3;

/** The shop's files whose latest change could not be used, or not all of it. */
export class BrokenFiles {
  readonly #problems = new Map<string, Problem>();

  get problems(): Problem[] {
    return [...this.#problems.values()];
  }

  /** The same options, which now also keep this list. */
  noting(options: FileOptions): FileOptions {
    return {
      ...options,
      onProblem: (problems, subject) => {
        const findings = problems.slice(0, FINDINGS_SHOWN);
        this.#problems.set(subject, { kind: "file-broken", level: "degraded", subject, findings });
        options.onProblem?.(problems, subject);
      },
      onBadRows: (all, subject) => {
        const findings = all.slice(0, FINDINGS_SHOWN);
        if (all.length === 0) this.#problems.delete(`rows:${subject}`);
        else this.#problems.set(`rows:${subject}`, { kind: "rows-left-out", level: "full", subject, findings });
      },
      onReload: (subject) => {
        this.#problems.delete(subject);
        options.onReload?.(subject);
      },
    };
  }
}

/** Puts the parts into the health report. The model, the lessons and the alerts add themselves, where there are any. */
export function watchHealth(app: AppCore, files: BrokenFiles): void {
  const { level, store, backEnd, switchboard, mcp, tools, crew, settings, signatures } = app;
  level.watch("store", () => (store.outage ? [{ ...store.outage, level: "emergency" }] : []));
  level.watch("files", () => files.problems);
  level.watch("shop", () => {
    const { level = "full" } = backEnd;
    return level === "full" ? [] : [{ kind: "shop-failing", level }];
  });
  level.watch("channels", () => [
    ...switchboard.channelProblems,
    // Anyone can send a wrong signature, so it must not be a way to lower the level.
    ...signatures.failing.map((subject): Problem => ({ kind: "channel-signature", level: "full", subject })),
  ]);
  level.watch("tools", () => {
    const lost = mcp.connections.filter(({ isConnected, failure }) => !isConnected && failure);
    const names = [...lost.map(({ server }) => server.name), ...tools.failing];
    return names.map((subject) => ({ kind: "tool-failing", level: "degraded", subject }));
  });
  level.watch("specialists", () =>
    [...crew.specialists]
      .filter(([, { isHealthy }]) => !isHealthy)
      .map(([subject]) => ({ kind: "specialist-failing", level: "degraded", subject })),
  );
  level.watch("load", () =>
    switchboard.load > settings.TURNS_AT_ONCE ? [{ kind: "overloaded", level: "degraded" }] : [],
  );
}

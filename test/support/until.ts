import { vi } from "vitest";

/** Waits until the expectations hold, patiently enough for a loaded machine. */
export const until = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 20_000, interval: 20 });

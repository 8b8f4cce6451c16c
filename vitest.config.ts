import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Node 20 spends a sixth of a worker's time optimising code that hardly runs again. Later ones may lack the flag. */
const OPTIMISE_LATER = process.versions.node.startsWith("20.") ? ["--interrupt-budget=1000000"] : [];

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/after-each.ts",
    // Importing the bot and loading its reader takes longer than most files' tests, so a worker does it once.
    isolate: false,
    // Most of what a test makes dies with it, and with this much room it is never copied to the old heap.
    execArgv: ["--max-semi-space-size=64", ...OPTIMISE_LATER],
    restoreMocks: true,
    unstubEnvs: true,
    // Many tests wait on timers and other processes, so even two cores are better used by three.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    testTimeout: 30_000,
    hookTimeout: 60_000,
  },
});

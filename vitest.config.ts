import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These replace no module, global or variable, so they can share a worker and load the source once. */
const SHARED = ["test/{campaign,checks,config,core,house-rules,plan,simulation,site,stages}/**/*.test.ts"];
/** The others start thousands of processes, and each costs more the more memory and threads its parent has. */
const LEAN = ["--single-threaded", "--no-opt", "--max-semi-space-size=4"];

export default defineConfig({
  test: {
    setupFiles: ["test/support/setup.ts"],
    // Some tests only wait, for a timer or for another process.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "shared", include: SHARED, isolate: false } },
      { extends: true, test: { name: "isolated", include: ["test/**/*.test.ts"], exclude: SHARED, execArgv: LEAN } },
    ],
  },
});

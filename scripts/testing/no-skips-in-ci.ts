import type { Reporter, TestModule } from "vitest/node";

/** `.ci/run` provides the data, the browser and Redis, so there a skipped test is a failure. */
export default class NoSkips implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    if (!process.env.EVALKIT_NO_SKIPS) return;
    for (const test of modules.flatMap(({ children }) => [...children.allTests("skipped")])) {
      console.error(`Skipped, which CI does not allow: ${test.fullName}`);
      process.exitCode = 1;
    }
  }
}

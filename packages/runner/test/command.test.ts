import { expect, onTestFinished, test } from "vitest";
import { openCommand } from "../src/command/command.ts";

test("a program does not time out while evalkit itself is too busy to listen", async () => {
  const launch = `read request; echo '{"id": "1", "plan": "in time"}'`;
  const system = openCommand({ name: "quick", role: "planner", launch, timeout: 1 });
  onTestFinished(system.close);
  const answer = system.ask({}, "table 1");
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1200);
  expect(await answer).toBe("in time");
});

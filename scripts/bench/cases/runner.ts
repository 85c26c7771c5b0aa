import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { EMPTY_PLAN, startModelServer } from "../../testing/model-server.ts";
import { startRedis } from "../../testing/redis.ts";
import type { BenchCase, Invocation } from "../case.ts";

const EXAMPLES = resolve("fixtures/examples");
const PLANNER = `python3 '${EXAMPLES}/planner.py'`;
const MAPPER = `python3 '${EXAMPLES}/mapper.py'`;

const gold = (n: number, ...flags: string[]) => ["run-gold", "--n", String(n), ...flags];

/** Distinct one-cell tables, so that generating and scoring them hide nothing of the calls. */
function tinyGold(folder: string, n: number, ...flags: string[]): string[] {
  const lines = Array.from({ length: n }, (_, at) => {
    const rows = [{ town: `town ${at}` }];
    const columns = { dirty_cols: ["town"], clean_cols: ["town"] };
    return JSON.stringify({ dirty: rows, clean: rows, ...columns, plan: JSON.parse(EMPTY_PLAN) });
  });
  writeFileSync(join(folder, "gold.jsonl"), lines.join("\n"));
  return ["run-gold", "--gold", "gold.jsonl", ...flags];
}

/** The same work with a planner that costs nothing: what a case takes beyond it is the runner's. */
function overheadCases(n: number): BenchCase[] {
  const target = `${(2 * n) / 1000} s over no runner`;
  const systems: [name: string, flags: string[], target?: string][] = [
    ["no runner", ["--planner", "no-op"]],
    ["a Python command", ["--planner-cmd", PLANNER], target],
    ["a module", ["--planner", "empty.mjs"], target],
    ["a module, recorded", ["--planner", "empty.mjs", "--record", "answers.jsonl"], target],
  ];
  return systems.map(([name, flags, target]) => ({
    name: `runner: ${n} requests, ${name}`,
    target,
    prepare({ folder }) {
      writeFileSync(join(folder, "empty.mjs"), `export default () => (${EMPTY_PLAN});`);
      return { evalkit: gold(n, ...flags) };
    },
  }));
}

async function againstServer(args: string[], delayMs: number): Promise<Invocation> {
  const { url, stop } = await startModelServer(() => ({ delayMs }));
  return { evalkit: [...args, "--llm", "--model", "openai/small", "--base-url", url], stop };
}

async function throughQueue(n: number): Promise<Invocation> {
  const redis = await startRedis("benchmark");
  const queue = ["--queue", redis.url, "--name", "mine"];
  const args = [resolve("dist/evalkit.js"), "worker", ...queue, "--planner-cmd", PLANNER];
  const worker = spawn(process.execPath, args, { stdio: "ignore" });
  return {
    evalkit: gold(n, ...queue),
    stop() {
      worker.kill("SIGKILL");
      redis.stop();
    },
  };
}

function millionRows(folder: string): Promise<Invocation> {
  const rows = Array.from({ length: 1e6 }, (_, row) => `${row},town ${row % 5000}\n`);
  writeFileSync(join(folder, "table.csv"), `id,town\n${rows.join("")}`);
  return againstServer(["run-real", "--dirty", "table.csv", "--clean", "table.csv"], 0);
}

export const cases: BenchCase[] = [
  ...overheadCases(300),
  ...overheadCases(3000),
  {
    name: "runner: 3000 calls to a server with no delay",
    prepare: ({ folder }) => againstServer(tinyGold(folder, 3000), 0),
  },
  {
    name: "runner: 640 calls to a 100 ms server, one at a time",
    huge: true,
    prepare: ({ folder }) => againstServer(tinyGold(folder, 640, "--concurrency", "1"), 100),
  },
  {
    name: "runner: 640 calls to a 100 ms server, 16 at a time",
    target: "12× faster than one at a time, which takes over 64 s",
    prepare: ({ folder }) => againstServer(tinyGold(folder, 640, "--concurrency", "16"), 100),
  },
  { name: "runner: a prompt for a million rows", prepare: ({ folder }) => millionRows(folder) },
  {
    name: "runner: the mock hospital through a Python command",
    prepare: () => ({ evalkit: ["mapping", "--mapper-cmd", MAPPER] }),
  },
  { name: "runner: 300 requests through a queue", prepare: () => throughQueue(300) },
  { name: "runner: 3000 requests through a queue", prepare: () => throughQueue(3000) },
];

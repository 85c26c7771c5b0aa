// Times whole processes and prints a Markdown table. Every file in cases/ exports `cases`.
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "@commander-js/extra-typings";
import type { BenchCase, Invocation, Program } from "./case.ts";
import { medianTiming, type Timing, timeProcess } from "./timing.ts";

const program = new Command("npm run bench --")
  .argument("[filters...]", "run only the cases whose name holds one of these", [
    "targets:",
    "features:",
  ])
  .option("--python <program>", "time the peers that need pandas and DuckDB; use an absolute path")
  .option("--peer-dir <dir>", "where analyze.py and audit.py are", "../shared/reference")
  .option("--trec-eval <program>", "also time this on TREC runs; use an absolute path")
  .option("--release <evalkit.js>", "also time this other build, on TREC runs")
  .option("--runs <n>", "the most timed runs of each case, of which the median is shown", Number, 3)
  .option("--data-dir <dir>", "the outside data", "../shared/data")
  .option("--cpu", "show CPU time, which a busy machine disturbs less than wall time")
  .option("--huge", "include the cases that take minutes")
  .parse();
const [filters] = program.processedArgs;
const { python, peerDir, trecEval, release, runs, dataDir, cpu, huge } = program.opts();

async function allCases(): Promise<BenchCase[]> {
  const files = readdirSync(join(import.meta.dirname, "cases")).filter((file) =>
    file.endsWith(".ts"),
  );
  const modules = await Promise.all(files.map((file) => import(`./cases/${file}`)));
  return modules.flatMap((module) => module.cases ?? []);
}

const shown = ({ seconds, mebibytes }: Timing): string =>
  `${seconds.toFixed(seconds < 1 ? 3 : 2)} s, ${Math.round(mebibytes)} MiB`;

const PROGRAMS: Record<Program, string[] | undefined> = {
  "analyze.py": python ? [python, resolve(peerDir, "analyze.py")] : undefined,
  "audit.py": python ? [python, resolve(peerDir, "audit.py")] : undefined,
  python: python ? [python] : undefined,
  trec_eval: trecEval ? [trecEval] : undefined,
  release: release ? [process.execPath, resolve(release)] : undefined,
  node: [process.execPath],
};

/** A row that has taken this long is not run again: long runs vary least. */
const ENOUGH_SECONDS = 30;

/** evalkit and its peers take turns, so that a busy moment slows all. */
async function measure(invocation: Invocation, folder: string): Promise<string[]> {
  const { evalkit = [], node, peers = {}, exitCode, stop } = invocation;
  const own = [process.execPath, ...(node ?? [resolve("dist/evalkit.js"), ...evalkit])];
  const others = Object.entries(peers).flatMap(([name, [program, ...args]]) =>
    PROGRAMS[program] ? [{ name, command: [...PROGRAMS[program], ...args] }] : [],
  );
  const timings: Timing[][] = [[], ...others.map(() => [])];
  const deadline = performance.now() + 1000 * ENOUGH_SECONDS;
  try {
    do {
      timings[0].push(await timeProcess(own, folder, exitCode));
      for (const [at, { command }] of others.entries())
        timings[at + 1].push(await timeProcess(command, folder));
    } while (timings[0].length < runs && performance.now() < deadline);
  } finally {
    await stop?.();
  }
  const [ours, ...theirs] = timings
    .map(medianTiming)
    .map((timing) => (cpu ? { ...timing, seconds: timing.cpuSeconds } : timing));
  const beside = theirs.map(
    (one, at) => `${others[at].name}: ${shown(one)} (${(one.seconds / ours.seconds).toFixed(2)}×)`,
  );
  return [shown(ours), beside.join("; "), String(timings[0].length)];
}

const printRow = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);

async function runCase({ name, target = "", prepare }: BenchCase, folder: string): Promise<void> {
  for (const invocation of [await prepare({ folder, dataDir: resolve(dataDir), peerDir })].flat()) {
    const title = invocation.name ? `${name}, ${invocation.name}` : name;
    const figures = await measure(invocation, folder);
    printRow(title, ...figures, invocation.target ?? target);
  }
}

console.log(
  "| Work | evalkit | Peers (their time ÷ ours) | Runs | Target |\n|---|---|---|---|---|",
);
for (const benchCase of await allCases()) {
  const { name, needsData } = benchCase;
  if (!filters.some((filter) => name.includes(filter)) || (benchCase.huge && !huge)) continue;
  const folder = mkdtempSync(join(tmpdir(), "evalkit-bench-"));
  try {
    if (needsData && !existsSync(dataDir)) printRow(name, "skipped: no --data-dir", "", "", "");
    else await runCase(benchCase, folder);
  } catch (error) {
    printRow(name, "failed", "", "", "");
    console.error(error);
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, isModulePath, plainCopy, quoted, readBytes } from "@evalkit/core";
import { refuseUnused } from "@evalkit/engine";
import { isPlannerName, loadPlanner, PLANNER_NAMES, type PlannerName } from "@evalkit/planners";
import type { CellTable } from "@evalkit/plans";
import {
  type CallBudget,
  callBudget,
  type OutsideSystem,
  openFunction,
  type ProgramProtocol,
} from "@evalkit/runner";
import { refuseRunnerOptions } from "./choice.ts";
import { fullProfile } from "./full-profile.ts";
import { DEFAULTS, type SystemOptions } from "./options.ts";

const MODULE_HOST = fileURLToPath(new URL("./module.worker.js", import.meta.url));

/** A command is called after its script, as `clean.py` in `python3 tools/clean.py --fast`. */
function nameOfCommand(command: string): string {
  const script = /[\p{L}\p{N}_.-]+\.(?:py|[cm]?[jt]s|rb|[rR]|jl|sh|jar|pl|php)(?=["'\s]|$)/u;
  return script.exec(command.slice(0, 1000))?.[0] ?? "command";
}

async function openProgram(
  protocol: ProgramProtocol,
  name: string,
  launch: string | [string, ...string[]],
  options: SystemOptions,
): Promise<OutsideSystem> {
  const { openCommand } = await import("@evalkit/runner/command");
  const timeout = options.timeout ?? DEFAULTS.timeout;
  return openCommand({ name: options.name ?? name, protocol, launch, timeout });
}

async function openCommand(
  protocol: ProgramProtocol,
  line: string,
  options: SystemOptions,
): Promise<OutsideSystem> {
  const system = await openProgram(protocol, nameOfCommand(line), line, options);
  if (protocol !== "planner") return system;
  // Added last, the profile is in no job and no recording's key.
  return {
    ...system,
    ask: (table, ...rest) =>
      system.ask({ ...table, profile: fullProfile(table as CellTable) }, ...rest),
  };
}

async function openCleaner(command: string, options: SystemOptions): Promise<OutsideSystem> {
  const { openCleaner } = await import("@evalkit/runner/cleaner");
  const { name = nameOfCommand(command), timeout = DEFAULTS.timeout } = options;
  return openCleaner({ name, command, timeout });
}

async function openModule(
  protocol: ProgramProtocol,
  path: string,
  options: SystemOptions,
): Promise<OutsideSystem> {
  const hint = `For a program in another language, use --${protocol}-cmd.`;
  if (!existsSync(path)) {
    const builtIn =
      protocol === "planner" ? ` or built-in planner (${PLANNER_NAMES.join(", ")})` : "";
    throw new InputError(`--${protocol} ${quoted(path)} is no file${builtIn}`, hint);
  }
  if (!isModulePath(path)) throw new InputError(`${path} is not a JavaScript module`, hint);
  // As an input of the run, it cannot be replaced by an output.
  await readBytes(path);
  const launch: [string, ...string[]] = [process.execPath, MODULE_HOST, protocol, resolve(path)];
  return openProgram(protocol, basename(path), launch, options);
}

async function openBuiltIn(name: PlannerName, options: SystemOptions): Promise<OutsideSystem> {
  refuseRunnerOptions(options, "a built-in planner");
  const planner = await loadPlanner(name);
  return openFunction(
    options.name ?? name,
    "planner",
    (table) => planner(table as CellTable),
    name,
  );
}

/** Both ways go through JSON, so that a function is scored as its recording or a command would be. */
async function openJsonFunction(
  respond: (input: never) => unknown,
  options: SystemOptions,
): Promise<OutsideSystem> {
  refuseUnused(options, ["timeout"], "on a function");
  const answer = async (request: object) =>
    plainCopy(await respond(plainCopy<{ input: never }>(request).input));
  return openFunction(options.name ?? "system", "system", answer, String(respond));
}

/** The models that `--llm` is to call. */
export function modelsOf({ model = [] }: SystemOptions): string[] {
  if (model.length > 0) return model;
  if (process.env.EVALKIT_MODEL) return [process.env.EVALKIT_MODEL];
  throw new InputError(
    "--llm needs a model",
    "Pass --model anthropic/<name> or --model openai/<name>, or set EVALKIT_MODEL.",
  );
}

export async function openLlm(
  model: string,
  options: SystemOptions,
  budget: CallBudget,
): Promise<OutsideSystem> {
  const { openModel } = await import("@evalkit/runner/model");
  const system = await openModel({ ...DEFAULTS, ...options, model, budget });
  return { ...system, name: options.name ?? system.name };
}

function openOnlyModel(options: SystemOptions): Promise<OutsideSystem> {
  const [model, ...others] = modelsOf(options);
  if (others.length > 0) {
    throw new InputError("a worker runs one model", "Start workers of another --name for each.");
  }
  return openLlm(model, options, callBudget(options.maxCalls));
}

/** The system that runs on this machine, for a run or for a worker. */
export function openLocal(options: SystemOptions): Promise<OutsideSystem> {
  const { planner, plannerCmd, cleanerCmd, mapper, mapperCmd, system, systemCmd } = options;
  if (cleanerCmd) return openCleaner(cleanerCmd, options);
  if (plannerCmd) return openCommand("planner", plannerCmd, options);
  if (mapperCmd) return openCommand("mapper", mapperCmd, options);
  if (systemCmd) return openCommand("system", systemCmd, options);
  if (typeof system === "string") return openModule("system", system, options);
  if (system) return openJsonFunction(system, options);
  if (typeof mapper === "string") return openModule("mapper", mapper, options);
  if (typeof planner !== "string") return openOnlyModel(options);
  return isPlannerName(planner)
    ? openBuiltIn(planner, options)
    : openModule("planner", planner, options);
}

export function localConcurrency(options: SystemOptions): number {
  return options.concurrency ?? DEFAULTS.concurrency[options.llm ? "model" : "program"];
}

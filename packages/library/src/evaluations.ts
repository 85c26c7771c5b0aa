import { fileStem, InputError, isModulePath } from "@evalkit/core";
import type { GatedRun, OptionSchemas } from "@evalkit/engine";
import type { SavedKind } from "@evalkit/engine/compare";
import type { Command } from "./command.ts";

/** It gives no run if it was asked only to write files. */
export type ScoringCommand = Command<OptionSchemas, GatedRun | undefined>;

export type EvaluationName =
  "run-gold" | "run-real" | "run-suite" | "calibration" | "pii" | "mapping" | "analyze-results";

interface Loaders {
  /** The declaration's, for those who need it without loading that. */
  stem?: string;
  /** The declaration alone, which is all that reading a saved run takes. */
  declaration(): Promise<SavedKind>;
  command(): Promise<{ default: ScoringCommand }>;
}

/** Every evaluation by its command's name, loaded when it is needed. */
export const EVALUATIONS: Record<EvaluationName, Loaders> = {
  "run-gold": {
    declaration: async () => (await import("@evalkit/cleaning-metrics/gold")).goldEvaluation,
    command: () => import("./commands/run-gold.ts"),
  },
  "run-real": {
    async declaration() {
      const { repairEvaluation } = await import("@evalkit/cleaning-metrics/repair");
      const { auditEvaluation } = await import("@evalkit/cleaning-metrics/audit");
      return {
        command: "run-real",
        metrics: (settings) =>
          (settings.task ? auditEvaluation : repairEvaluation).metrics(settings),
      };
    },
    command: () => import("./commands/run-real.ts"),
  },
  "run-suite": {
    declaration: async () => (await import("@evalkit/cleaning-metrics/suite")).suiteEvaluation,
    command: () => import("./commands/run-suite.ts"),
  },
  calibration: {
    declaration: async () => (await import("@evalkit/cleaning-metrics/calibration")).calibration,
    command: () => import("./commands/calibration.ts"),
  },
  pii: {
    declaration: async () => (await import("@evalkit/cleaning-metrics/pii")).piiEvaluation,
    command: () => import("./commands/pii.ts"),
  },
  mapping: {
    declaration: async () => (await import("@evalkit/mapping")).mappingEvaluation,
    command: () => import("./commands/mapping.ts"),
  },
  "analyze-results": {
    stem: "result_analysis",
    declaration: async () => (await import("@evalkit/analysis")).analysis,
    command: () => import("./commands/analyze-results.ts"),
  },
};

export const EVALUATION_NAMES = Object.keys(EVALUATIONS) as EvaluationName[];

/** What the files in a command's output folder are named after. */
export function outputStem(command: string): string {
  return fileStem(command, EVALUATIONS[command as EvaluationName]);
}

/** A built-in evaluation by its command's name, or a user's own by its module's path. */
export function loadersOf(command: unknown): Loaders {
  if (isModulePath(command)) {
    return {
      declaration: async () => (await import("@evalkit/engine/own")).ownEvaluation(command),
      command: async () => ({ default: (await import("./commands/own.ts")).ownCommand(command) }),
    };
  }
  const known = EVALUATION_NAMES.find((name) => name === command);
  if (known) return EVALUATIONS[known];
  throw new InputError(
    command === undefined
      ? "it has no command"
      : `${JSON.stringify(command)} is no scoring command`,
    `Name one of ${EVALUATION_NAMES.join(", ")}, or the .mjs module of your own evaluation.`,
  );
}

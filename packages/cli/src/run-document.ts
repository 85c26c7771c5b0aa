import type { EvaluationOutcome, SinceBase } from "@evalkit/core";

/** What `evalkit run` writes as JSON. */
export function runDocument(outcomes: readonly EvaluationOutcome[], base?: SinceBase): object {
  const evaluations = outcomes.map(({ name, exitCode, error, run }) => ({
    name,
    exit_code: exitCode,
    error,
    gates: run?.gates,
    changes: run?.sinceBaseline?.changes,
    ...run?.sinceBaseline?.moved,
    since_base: run?.sinceBase && {
      changes: run.sinceBase.changes,
      accepted: run.sinceBase.falls.map(({ name }) => name),
      ...run.sinceBase.moved,
    },
    result: run?.result,
  }));
  return { schema_version: 1, command: "run", base, evaluations };
}

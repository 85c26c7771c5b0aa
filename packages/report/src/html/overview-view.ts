import { type EvaluationOutcome, fileStem, type SinceBase } from "@evalkit/core";
import { failuresFirst, overviewSummary } from "../overview.ts";
import { gridTable, gridTables } from "./grid-table.ts";
import { html, section } from "./markup.ts";
import { type Outputs, outputs } from "./outputs.ts";

/** The index of a config file's evaluations. Each one's own report is in a folder of its name. */
export function overviewOutputs(
  all: EvaluationOutcome[],
  document: object,
  base?: SinceBase,
): Outputs {
  const outcomes = failuresFirst(all);
  const summary = overviewSummary(outcomes, base);
  const [overview, ...details] = summary.grids;
  const table = gridTable({ ...overview, caption: "Failures first" }, (cells, row) => {
    const { name, run } = outcomes[row];
    if (!run) return cells;
    const report = `${encodeURIComponent(name)}/${fileStem(run.result.command, run.result.guide)}.html`;
    return cells.with(0, html`<a href="${report}">${name}</a>`);
  });
  const sections = [
    section("Evaluations", [table], "Each name opens its report."),
    section("What changed", gridTables(details)),
  ];
  return outputs("index", document, { ...summary, title: "run", sections });
}

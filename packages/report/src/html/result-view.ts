import {
  csvChunks,
  fileStem,
  GATES_TABLE,
  type Place,
  PREVIEW_ROWS,
  type Result,
  resultFileName,
  type ScoredRun,
  type Settings,
  tableFileName,
} from "@evalkit/core";
import { sliceDifferenceGrids } from "../differences.ts";
import { gatedFinding, gateGrid, gateNotesOf, gateTitle, type JudgedRun } from "../gate-summary.ts";
import { isShown, namesIn, notesOf, shownMetrics, titleOf } from "../outline.ts";
import { repeatGrids } from "../repeats.ts";
import { confidenceText } from "../wording.ts";
import { breakdownTable } from "./breakdown-table.ts";
import { dataTable } from "./data-table.ts";
import { differenceCards, differencesIntroduction, metricCards } from "./estimates.ts";
import { resultFigures } from "./figures.ts";
import { gridTable, gridTables } from "./grid-table.ts";
import { itemTable } from "./item-tables.ts";
import { cards, type Fragment, folded, type Html, html, noteList, section } from "./markup.ts";
import { type Outputs, outputs } from "./outputs.ts";

/** A table of items, and where on the page it goes. */
export type PlacedTable = [place: Place | undefined, table: Html];

interface Options {
  noTables?: boolean | undefined;
  /** Shown in place of the previews of the run's own tables. */
  wholeTables?: PlacedTable[];
}

function countTables({ systems }: Result): Html[] {
  const names = namesIn(systems, "counts");
  if (names.length === 0) return [];
  const rows = systems.map(({ name, counts }) => [name, ...names.map((count) => counts[count])]);
  return [dataTable({ title: "Counts", columns: ["system", ...names], rows, open: true })];
}

function settingsText(settings: Settings): string {
  return Object.entries(settings)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name} = ${String(value) || "none"}`)
    .join(" · ");
}

function gateTables(run: JudgedRun): Html[] {
  if (!run.gates?.length) return [];
  const { header, rows } = gateGrid(run.gates);
  // A gate's kind says least, and a phone pins the first column.
  const kindLast = ([kind, ...rest]: string[]) => [...rest, kind];
  return [
    gridTable({ caption: gateTitle(run), header: kindLast(header), rows: rows.map(kindLast) }),
  ];
}

/** From the gates down to the items. */
function resultSections(run: JudgedRun, tables: PlacedTable[]): Fragment[] {
  const { result } = run;
  const placed = (...places: (Place | undefined)[]) =>
    places.flatMap((wanted) =>
      tables.flatMap(([place, table]) => (place === wanted ? [table] : [])),
    );
  const shown = shownMetrics(result).filter((name) => isShown(result, name));
  const rest = shownMetrics(result).filter((name) => !shown.includes(name));
  const breakdowns = Object.entries(result.breakdowns ?? {})
    .filter(([, rows]) => rows.length > 0)
    .map(([name, rows]) => breakdownTable(result, name, rows));
  return [
    section("Gates", [...gateTables(run), ...noteList(gateNotesOf(run))]),
    placed("moves", "lead").map((table) => html`<section>${table}</section>`),
    section(
      "Metrics",
      [...metricCards(result, shown), ...folded("The other metrics", metricCards(result, rest))],
      `Each with its ${confidenceText(result)} interval.`,
    ),
    section(
      "Paired differences",
      [
        ...differenceCards(result, shown),
        ...folded("The other differences", differenceCards(result, rest)),
        ...gridTables(sliceDifferenceGrids(result, PREVIEW_ROWS)),
      ],
      differencesIntroduction(result),
    ),
    section("Repeats", gridTables(repeatGrids(result))),
    section("Charts", cards(resultFigures(result))),
    section("Counts and breakdowns", [...countTables(result), ...placed("figures"), ...breakdowns]),
    section("Items", placed(undefined, "support"), "Each link is the complete table."),
  ];
}

/** The page of any scoring command, with its result and its tables. */
export function evaluationOutputs(
  run: ScoredRun & JudgedRun,
  { noTables, wholeTables }: Options = {},
): Outputs {
  const { result, gates = [], sinceBaseline, reuseNotes = [] } = run;
  const stem = fileStem(result.command, result.guide);
  // The moves since the baseline cannot be worked out later, since it may then be renewed.
  const tables = [...(sinceBaseline?.movedTable ? [sinceBaseline.movedTable] : []), ...run.tables];
  const written = tables.filter(({ layout }) => !(noTables && layout?.isRowByRow));
  const placed =
    wholeTables ??
    tables
      .filter(({ size }) => size > 0)
      .map((table): PlacedTable => [table.layout?.place, itemTable(table, written, stem)]);
  const all = outputs(stem, result, {
    title: titleOf(result),
    finding: gatedFinding(run),
    sections: resultSections(run, placed),
    notes: [...reuseNotes, ...notesOf(result)],
    facts: [
      ["Settings", settingsText(result.settings)],
      ...result.systems.map(({ name, config = {} }): [string, string] => [
        name,
        settingsText(config),
      ]),
      ["Data SHA-256", html`<code>${result.dataset.sha256}</code>`],
      [
        "Result document",
        html`<a href="${resultFileName(stem)}" download>${resultFileName(stem)}</a>`,
      ],
    ],
  });
  for (const table of written) all.files.set(tableFileName(stem, table.name), table.csv());
  for (const [name, content] of run.files?.() ?? []) all.files.set(`${stem}_${name}`, content);
  if (gates.length > 0) {
    const { header, rows } = gateGrid(gates);
    all.files.set(tableFileName(stem, GATES_TABLE), csvChunks(header, rows, "report"));
  }
  return all;
}

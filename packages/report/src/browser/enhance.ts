import "./styles/page.css";
import "./styles/estimates.css";
import "./styles/tables.css";
import "./styles/table-tools.css";
import "./styles/charts.css";
import "./styles/panes.css";
import { drawFigure } from "./figure.ts";
import { connectPanes } from "./panes.ts";
import { connectTable } from "./table.ts";

/** Adds to a report what plain HTML cannot do: charts, sorting and filtering. */
export function enhance(root: Element): void {
  for (const card of root.querySelectorAll(".data:not([data-source])")) connectTable(card);
  for (const figure of root.querySelectorAll("figure.chart")) drawFigure(figure);
  for (const panes of root.querySelectorAll(".panes")) connectPanes(panes);
}

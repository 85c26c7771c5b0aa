// Releases 0.1 and 0.2 did not save how a result is shown. This says it for them.
import type { Result, TableLayout } from "@evalkit/core";
import { EVALUATION_NAMES, loadersOf } from "@evalkit/library/evaluations";

const NAMES = ["item", "query_id", "left_id", "right_id"];
const KINDS = ["outcome", "verdict", "mistake"];
const ANSWERS = ["class", "dirty", "repaired", "produced", "answer", "clean", "expected", "truth"];
const SUPPORTING = ["metrics", "slices", "risk_coverage"];

/** With the charts and the leading metrics that its evaluation has today. */
export async function withDisplay(result: Result): Promise<Result> {
  const { command, guide, settings } = result;
  if (guide.tables || !EVALUATION_NAMES.some((name) => name === command)) return result;
  const { shown, ...display } =
    (await loadersOf(command).declaration()).metrics(settings).display ?? {};
  const leading = shown?.includes(guide.headline) && { shown };
  return { ...result, guide: { ...display, ...leading, ...guide } };
}

export function layoutOf({ guide }: Result, table: string, columns: string[]): TableLayout {
  if (guide.tables) return guide.tables[table] ?? {};
  if (SUPPORTING.includes(table)) return { place: "support" };
  const kind = KINDS.find((name) => columns.includes(name));
  return { first: [...NAMES, ...KINDS, ...ANSWERS], kind, versions: ANSWERS.slice(1) };
}

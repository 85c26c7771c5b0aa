import type { CellTable } from "@evalkit/metrics";
import { profileTable, type TableProfile } from "@evalkit/planners";

/** A program is given the rows as well, so its profile hides nothing. */
export function fullProfile(table: CellTable): TableProfile {
  return profileTable(table, { maskPii: false });
}

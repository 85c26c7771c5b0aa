// The items that moved between two runs.

import {
  counted,
  excerpts,
  groupBy,
  type ItemTable,
  type MovedNames,
  withCommas,
} from "@evalkit/core";
import { type Grid, rankByPlace } from "./grid.ts";
import { keyText, listText, moveTexts, sharedNamespace } from "./wording.ts";

const ITEMS_OF_A_KIND = 10;
const ESSENTIAL_OF_A_KIND = 2;
const ANSWER_LENGTH = 36;

export function moveSentences({ items, items_left_out = {} }: MovedNames = {}): string[] {
  if (!items) return [];
  const moves = Object.entries(items)
    .map(([move, names]) => ({ move, count: names.length + (items_left_out[move] ?? 0) }))
    .filter(({ count }) => count > 0);
  if (moves.length === 0) return ["No item moved."];
  const total = moves.reduce((sum, { count }) => sum + count, 0);
  const counts = moves.map(({ move, count }) => `${withCommas(count)} ${keyText(move)}`);
  return [`${counted(total, "item")} moved: ${listText(counts)}.`];
}

/** The move, the item, and then its two answers and its truth, or else its two scores. */
export function moveRows(moved: ItemTable | undefined, ofEachKind: number): string[][] {
  const rows = moved?.preview() ?? [];
  const kinds = [...groupBy(rows, ([, move]) => move).values()];
  const shown = new Set(kinds.flatMap((ofKind) => ofKind.slice(0, ofEachKind)));
  const namespace = sharedNamespace(rows.map(([item]) => String(item)));
  return rows
    .filter((row) => shown.has(row))
    .map(([item, move, before, after, ...values]) => [
      keyText(String(move)),
      namespace ? String(item).replace(namespace, "…") : String(item),
      ...(values.length > 0
        ? excerpts(values.map(String), ANSWER_LENGTH).map((text) => text || "(empty)")
        : moveTexts(Number(before), Number(after))),
    ]);
}

export function moveGrids(moved: ItemTable | undefined): Grid[] {
  const rows = moveRows(moved, ITEMS_OF_A_KIND);
  if (!moved || rows.length === 0) return [];
  const header = ["move", "item", "before", "after", "truth"].slice(0, rows[0].length);
  const ranks = rows.map(([move], at) =>
    rankByPlace(rows.slice(0, at).filter(([other]) => other === move).length, ESSENTIAL_OF_A_KIND),
  );
  return [{ caption: "Items that moved", header, rows, ranks, size: moved.size }];
}

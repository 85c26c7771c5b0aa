import { createRandom, InputError, type Random, shuffled, withCommas } from "@evalkit/core";
import { type CellTable, cellText, type NamedTable, trimmedLowerCase } from "@evalkit/plans";
import { CORRUPTIONS, type ErrorType } from "./corruptions.ts";
import { type RecurringColumn, recurringColumns } from "./recurring.ts";
import { type InjectedError, verifyInjection } from "./verify.ts";

export interface InjectOptions {
  type: ErrorType;
  /** The share of recurring text cells to corrupt. */
  rate: number;
  seed: number;
}

export interface Injection {
  dirty: CellTable;
  /** In the order of the table. */
  errors: InjectedError[];
}

const TRIES_PER_CELL = 20;

/** Spoils a column's values, but never into one that it already holds. */
function spoilerFor({ counts }: RecurringColumn, type: ErrorType, random: Random) {
  const known = new Set([...counts.keys()].map(trimmedLowerCase));
  // A typo that leaves a known value in another case would be a format error, or no error at all.
  const isTaken = (value: string) =>
    type === "typo" || type === "ocr" ? known.has(trimmedLowerCase(value)) : counts.has(value);
  return (value: string): string | undefined => {
    for (let tries = 0; tries < TRIES_PER_CELL; tries++) {
      const spoiled = CORRUPTIONS[type](value, random);
      if (!isTaken(spoiled)) return spoiled;
    }
    return undefined;
  };
}

function chooseErrors(clean: NamedTable, { type, rate, seed }: InjectOptions): InjectedError[] {
  const random = createRandom(seed, "inject", type);
  const columns = recurringColumns(clean);
  if (columns.length === 0) {
    throw new InputError(
      `${clean.name} has no recurring text column to corrupt`,
      "At least half of a column's cells must be words that occur three times or more.",
    );
  }
  const spoilers = new Map(
    columns.map((column) => [column.index, spoilerFor(column, type, random)]),
  );
  const width = clean.columns.length;
  const cells: number[] = [];
  for (const [row, values] of clean.rows.entries()) {
    for (const { index, recurring } of columns) {
      if (recurring.has(cellText(values[index]))) cells.push(row * width + index);
    }
  }

  const wanted = Math.max(1, Math.round(rate * cells.length));
  const errors: InjectedError[] = [];
  for (const cell of shuffled(random, cells)) {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const value = cellText(clean.rows[row][column]);
    const dirty = spoilers.get(column)?.(value);
    if (dirty !== undefined) errors.push({ row, column, clean: value, dirty });
    if (errors.length === wanted)
      return errors.sort((a, b) => a.row - b.row || a.column - b.column);
  }
  throw new InputError(
    `${clean.name}: only ${withCommas(errors.length)} of ${withCommas(cells.length)} recurring text cells can take an error of type ${type}, and the rate asks for ${withCommas(wanted)}`,
    "Choose a lower rate or another type. A suite's manifest names them in its types column.",
  );
}

/** Gives a verified, corrupted version of a clean table. The two share their intact rows. */
export function injectErrors(clean: NamedTable, options: InjectOptions): Injection {
  if (!(options.rate > 0 && options.rate <= 1)) {
    throw new InputError(`the rate is ${options.rate}, expected a share above 0 and up to 1`);
  }
  const errors = chooseErrors(clean, options);
  const dirty = { columns: clean.columns, rows: clean.rows.slice() };
  for (const { row, column, dirty: cell } of errors) {
    if (dirty.rows[row] === clean.rows[row]) dirty.rows[row] = clean.rows[row].slice();
    dirty.rows[row][column] = cell;
  }
  verifyInjection(clean, dirty, errors);
  return { dirty, errors };
}

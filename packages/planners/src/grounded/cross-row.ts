import { memoized } from "@evalkit/core";
import { type Column, EMPTY } from "./column.ts";
import { type Dependency, vote } from "./dependencies.ts";
import { clamp } from "./log-odds.ts";

const RELIABLE_AGREEMENT = 0.85;
const MAX_WITNESSES = 6;
const ROWS_CONSULTED = 5;

/** What one other column says for or against a correction, in log-odds. */
const WEIGHTS = {
  groupAgrees: 4,
  groupDisagrees: -3,
  noGroup: -1,
  sameDependent: 1,
  otherDependent: -2,
};
const MAX_EVIDENCE = 5;

/** What the rest of its rows says about a value of one column. Values are given by their codes. */
export class CrossRowEvidence {
  readonly #column: Column;
  readonly #groupsOf: (column: Column) => number[][];
  /** For each column that determines this one: the value that a row's group leads one to expect. */
  readonly #expectations: ((row: number) => number)[];
  /** For each column that this one determines: what usually goes with a value. */
  readonly #companions: { dependent: Column; usualWith: (code: number) => number }[];

  constructor(
    column: Column,
    dependencies: Dependency[],
    groupsOf: (column: Column) => number[][],
  ) {
    const reliable = dependencies
      .filter(({ agreement }) => agreement >= RELIABLE_AGREEMENT)
      .sort((a, b) => b.agreement - a.agreement);
    const winners = ({ key, dependent }: Dependency) =>
      memoized((code: number) => {
        const { winner, votes } = vote(dependent, code === EMPTY ? [] : groupsOf(key)[code]);
        return votes > 1 ? winner : EMPTY;
      });
    this.#column = column;
    this.#groupsOf = groupsOf;
    this.#expectations = reliable
      .filter(({ dependent }) => dependent === column)
      .slice(0, MAX_WITNESSES)
      .map((dependency) => {
        const winnerOf = winners(dependency);
        return (row) => winnerOf(dependency.key.codes[row]);
      });
    this.#companions = reliable
      .filter(({ key }) => key === column)
      .slice(0, MAX_WITNESSES)
      .map((dependency) => ({ dependent: dependency.dependent, usualWith: winners(dependency) }));
  }

  /** The other values that the groups of a value's rows would have in its place. */
  expectedFor(code: number): number[] {
    if (this.#expectations.length === 0) return [];
    const expected = new Set<number>();
    for (const expectation of this.#expectations) {
      for (const row of this.#rowsOf(code)) expected.add(expectation(row));
    }
    expected.delete(code);
    expected.delete(EMPTY);
    return [...expected];
  }

  /** Log-odds that `written` stands for `meant`, as its least convinced row has it. */
  support(written: number, meant: number): number {
    if (this.#expectations.length + this.#companions.length === 0) return 0;
    const least = Math.min(...this.#rowsOf(written).map((row) => this.#rowSupport(row, meant)));
    return clamp(least, -MAX_EVIDENCE, MAX_EVIDENCE);
  }

  #rowSupport(row: number, meant: number): number {
    let evidence = 0;
    for (const expectation of this.#expectations) {
      const expected = expectation(row);
      if (expected === EMPTY) evidence += WEIGHTS.noGroup;
      else evidence += expected === meant ? WEIGHTS.groupAgrees : WEIGHTS.groupDisagrees;
    }
    for (const { dependent, usualWith } of this.#companions) {
      const [usual, found] = [usualWith(meant), dependent.codes[row]];
      if (usual === EMPTY || found === EMPTY) continue;
      evidence += usual === found ? WEIGHTS.sameDependent : WEIGHTS.otherDependent;
    }
    return evidence;
  }

  #rowsOf(code: number): number[] {
    return this.#groupsOf(this.#column)[code].slice(0, ROWS_CONSULTED);
  }
}

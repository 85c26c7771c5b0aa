import { counted, InputError } from "@evalkit/core";
import { UNSURE } from "@evalkit/engine";
import { classList } from "../cells.ts";
import { KINDS, type Kind } from "../entity.ts";
import { notAClass } from "../taxonomy/require-class.ts";
import { bareName, type Taxonomy } from "../taxonomy/taxonomy.ts";

const NO_CLASS_FITS = /^(?:none|no[ _-]class(?:[ _-]fits)?)$/i;
const MOST_NAMED = 50;

export const saysNoClassFits = (cell: string): boolean => NO_CLASS_FITS.test(cell);

export const saysYes = (cell: string): boolean => /^(?:y|yes|ok|true|right|correct)$/i.test(cell);
export const saysNo = (cell: string): boolean => /^(?:n|no|false|wrong)$/i.test(cell);

/** In a spot check, yes stands for the class that was shown, and no for none. Unsure says nothing. */
export function answerAsClasses(cell: string, shown: string | undefined): string {
  if (cell.toLowerCase() === UNSURE) return "";
  if (shown === undefined) return cell;
  return saysYes(cell) ? shown : saysNo(cell) ? "" : cell;
}

/** Only a root, such as `Point`, is stated, so no answer can be called right or wrong. */
export function lacksTruth(truth: readonly string[], taxonomy: Taxonomy): boolean {
  return truth.length > 0 && truth.every((name) => taxonomy.isRoot(name));
}

/** What these classes make an entity; undefined if they are neither points' nor equipment's. */
export function kindOfTruth(truth: readonly string[], taxonomy: Taxonomy): Kind | undefined {
  const kinds = truth.map((name) => taxonomy.kindOf(taxonomy.currentName(name)));
  return KINDS.find((kind) => kinds.includes(kind));
}

/** Reads cells of true classes. `finish` refuses all the names that Brick lacks at once. */
export class TruthReader {
  readonly #taxonomy: Taxonomy;
  readonly #seen = new Map<string, string[]>();
  readonly #placeOfUnknown = new Map<string, string>();

  constructor(taxonomy: Taxonomy) {
    this.#taxonomy = taxonomy;
  }

  read(cell: string, place: () => string): string[] {
    let truth = this.#seen.get(cell);
    if (truth) return truth;
    truth = saysNoClassFits(cell) ? [] : classList(cell).map(bareName);
    for (const name of truth) {
      if (this.#taxonomy.resolve(name) || this.#placeOfUnknown.has(name)) continue;
      this.#placeOfUnknown.set(name, place());
    }
    this.#seen.set(cell, truth);
    return truth;
  }

  finish(): void {
    const unknown = [...this.#placeOfUnknown];
    if (unknown.length === 0) return;
    const faults = unknown
      .slice(0, MOST_NAMED)
      .map(([name, place]) => notAClass(this.#taxonomy, name, place));
    if (unknown.length === 1) throw faults[0];
    const rest = unknown.length - faults.length;
    const lines = faults.map(({ message }) => message);
    throw new InputError(
      [...lines, ...(rest > 0 ? [`and ${counted(rest, "other name")}`] : [])].join("\n"),
      [...new Set(faults.map(({ hint }) => hint))].join(" "),
    );
  }
}

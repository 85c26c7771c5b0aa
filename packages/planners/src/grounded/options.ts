export interface GroundedOptions {
  /** Consult the vocabularies of countries, states, cities and currencies. */
  reference: boolean;
  /** Leave a value alone when the confidence of its best correction is below this. */
  threshold: number;
  /** Leave a value alone when its second-best correction is within this many edits of the best. */
  margin: number;
  /** Write values in their column's case convention. */
  matchCase: boolean;
  /** Mask every column that holds PII, where by default PII columns are only flagged. */
  maskPii: boolean;
}

export const GROUNDED_DEFAULTS: Readonly<GroundedOptions> = {
  reference: true,
  threshold: 0.8,
  margin: 0.5,
  matchCase: true,
  maskPii: false,
};

/** Each takes one part out of `grounded`. */
export const ABLATIONS = {
  "no-reference": { reference: false },
  "no-abstention": { threshold: 0 },
  "no-margin": { margin: 0 },
  "no-case-matching": { matchCase: false },
} as const satisfies Record<string, Partial<GroundedOptions>>;

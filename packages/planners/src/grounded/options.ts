/** The rules that can be switched off, and when to abstain. */
export const GROUNDED_DEFAULTS = {
  /** Parse a column that mixes formats. */
  formats: true,
  /** Drop a unit that is spelled in several ways. */
  units: true,
  /** Empty the words that stand for a missing value. */
  missingValues: true,
  /** Take out stray whitespace. */
  whitespace: true,
  /** Write values in their column's case convention. */
  matchCase: true,
  /** Consult the vocabularies of countries, states, cities and currencies. */
  reference: true,
  /** Correct a value that lies near a commoner or a listed one. */
  wholeValues: true,
  /** Bring stray codes, dates and numbers into their column's character pattern. */
  patterns: true,
  /** Correct single words inside values. */
  words: true,
  /** Consult the rows that share a key. */
  dependencies: true,
  /** Expect more typos where others have been found. */
  typoRate: true,
  /** Leave a value alone when the confidence of its best correction is below this. */
  threshold: 0.8,
  /** Leave a value alone when its second-best correction is within this many edits of the best. */
  margin: 0.5,
  /** Mask every column that holds PII, where by default PII columns are only flagged. */
  maskPii: false,
};

export type GroundedOptions = typeof GROUNDED_DEFAULTS;

/** Each takes one part out of `grounded`. */
export const ABLATIONS = {
  "no-reference": { reference: false },
  "no-abstention": { threshold: 0 },
  "no-margin": { margin: 0 },
  "no-case-matching": { matchCase: false },
  "no-whitespace": { whitespace: false },
  "no-formats": { formats: false },
  "no-units": { units: false },
  "no-missing-values": { missingValues: false },
  "no-whole-values": { wholeValues: false },
  "no-patterns": { patterns: false },
  "no-words": { words: false },
  "no-dependencies": { dependencies: false },
  "no-typo-rate": { typoRate: false },
} as const satisfies Record<string, Partial<GroundedOptions>>;

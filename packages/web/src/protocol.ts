// What the server and the page's script share. It imports nothing, so that both can bundle it.

export const UPLOAD_BYTES = 50_000_000;
export const UPLOAD_ROWS = 1_000_000;

export const PAGE_ROWS = 100;

export const TOO_MANY_BYTES = `The upload is larger than the limit of ${UPLOAD_BYTES / 1e6} MB`;
/** The page follows this hint with the command line. */
export const USE_THE_COMMAND =
  "That is too much for this page. Run the command instead, in the folder that holds the files:";

export interface Failure {
  error: string;
  hint?: string | undefined;
  /** The options that these two name. */
  flags?: string[];
}

/** A step of the work, such as "resampling 40%", or empty between two. */
export interface Progress {
  progress: string;
  percent?: number | undefined;
}

/** One line of a reply. The last is the answer or a failure. */
export type Message<Answer = object> =
  Progress | { file: string; text: string } | { answer: Answer } | Failure;

/** Each part is escaped markup. */
export interface Report {
  view: string;
  /** The files and options that it was made with, and its downloads. */
  inForce: string;
}

/** What the uploaded files offer to choose from, by the name of a field. */
export type Choices = Record<string, string[]>;

export interface TablePage {
  /** The rows, as escaped markup. */
  view: string;
  /** The same cells in full, for those that the markup cuts short. */
  rows: string[][];
  /** How many rows were found, on all pages. */
  count: number;
}

/** A question of a review, or the ending. */
export interface ReviewStep {
  /** Escaped markup. */
  view: string;
  /** The question's row, counted from 0. The ending comes after the last. */
  at: number;
  /** Names the file's content, so that an answer is never put into another. */
  version: string;
  /** The file has changed since the last step, so nothing was saved. */
  isReloaded?: boolean;
}

export interface FoundClass {
  name: string;
  /** The other name by which it was found. */
  alias?: string | undefined;
}

/** The tab's address. A query after it names a run, or two to compare. */
export const SAVED_RUNS_HASH = "#saved-runs";

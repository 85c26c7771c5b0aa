import type { ResamplingSettings } from "@evalkit/core";

/** A table's path, or its rows as records. */
export type Rows = string | readonly object[];

/** How to set up the built-in ladder. Each is the flag of the same name. */
export interface LadderOptions {
  steps?: readonly ("convention" | "rules" | "memory" | "model")[] | undefined;
  /** A JSON file's path, or its content. */
  rules?: string | object | undefined;
  convention?: string | object | undefined;
  conventionBudget?: number | "all" | undefined;
  /** One table, or the paths of several. */
  memory?: Rows | readonly string[] | undefined;
  memoryFromSeed?: number | undefined;
  reviewBudget?: number | undefined;
  simulate?: "inventing" | "echo" | "ranker" | undefined;
}

export interface MappingOptions extends Partial<ResamplingSettings> {
  /** What to call the system that is scored. */
  name?: string | undefined;
  /** The path of a Brick.ttl. */
  ontology?: string | undefined;
  /** Of files without a byte-order mark. */
  encoding?: string | undefined;
}

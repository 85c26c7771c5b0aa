export type {
  Comparison,
  Estimate,
  Evaluation,
  ItemTable,
  Result,
  SystemResult,
} from "@evalkit/core";
export { InputError, OutageError } from "@evalkit/core";

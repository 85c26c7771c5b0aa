export * from "./arrays.ts";
export * from "./byte-column.ts";
export * from "./bytes.ts";
export * from "./collections.ts";
export * from "./datasets.ts";
export * from "./errors.ts";
export * from "./hash.ts";
export * from "./input/columnar/column-readers.ts";
export * from "./input/columnar/dictionary.ts";
export * from "./input/columnar/grid.ts";
export { plainDecimal } from "./input/columnar/plain-decimal.ts";
export * from "./input/columnar/read-columns.ts";
export * from "./input/columns.ts";
export { startsAsJson } from "./input/encoding.ts";
export { scanDelimited } from "./input/formats/csv/scanner.ts";
export { extensionOf, JSON_LINES } from "./input/formats/extensions.ts";
export { extensionPattern, namesOtherThanCsv } from "./input/formats/index.ts";
export {
  asPlain,
  isRecord,
  type JsonRecord,
  jsonRecords,
  parseJson,
  plainCopy,
  plainJson,
} from "./input/json.ts";
export { nameOf, readBytes } from "./input/read-bytes.ts";
export * from "./input/read-input.ts";
export type { Row } from "./input/row.ts";
export { cellOf } from "./input/rows.ts";
export { bufferOf, dataOf, isBinary, sourceOf, textOf } from "./input/source.ts";
export * from "./input/stoppable.ts";
export * from "./input/table.ts";
export { refusePastLimits } from "./input/table-size.ts";
export type * from "./input/types.ts";
export * from "./input/values.ts";
export * from "./item-table.ts";
export * from "./limits.ts";
export { isVerbose, log, setLogSink, startProgress } from "./log.ts";
export * from "./output/csv.ts";
export * from "./output/csv-writer.ts";
export { decimalDifference, writeNumber } from "./output/decimal.ts";
export * from "./output/json.ts";
export * from "./output/named-file.ts";
export { releaseInput } from "./output/protected-inputs.ts";
export {
  type Content,
  type OutputFile,
  writeFileSafely,
  writeFiles,
} from "./output/staged-file.ts";
export * from "./output/stdout.ts";
export * from "./output/writable.ts";
export * from "./own-table.ts";
export * from "./power.ts";
export * from "./preview.ts";
export * from "./random.ts";
export * from "./result.ts";
export * from "./stacked-table.ts";
export type * from "./system.ts";
export * from "./system-names.ts";
export * from "./text.ts";
export * from "./text-column.ts";
export * from "./thinning.ts";
export type * from "./views.ts";

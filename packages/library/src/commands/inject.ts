import {
  counted,
  log,
  readInput,
  readTable,
  TABLE_EXTENSIONS,
  tableFile,
  writeFiles,
} from "@evalkit/core";
import { ERROR_TYPES, injectErrors } from "@evalkit/corpora/inject";
import {
  argument,
  choice,
  defaulted,
  fileOption,
  fraction,
  input,
  outOption,
  pathOrStdout,
  required,
  sourceOptions,
  wholeNumber,
} from "@evalkit/engine";
import { defineCommand } from "../command.ts";

const ERROR_COLUMNS = ["row", "column", "clean", "dirty"];

export default defineCommand({
  description: "Corrupt the recurring text columns of a clean table",
  example: "inject fixtures/repair/clean.csv --type typo --rate 0.07 --seed 7",
  options: {
    clean: argument(required("<clean>", "the table to corrupt; - reads standard input", input)),
    type: defaulted("<type>", "the kind of error", choice(ERROR_TYPES), "typo"),
    rate: defaulted("<share>", "the share of recurring text cells to corrupt", fraction, 0.07),
    seed: defaulted("<n>", "seed for everything random", wholeNumber(), 7),
    out: outOption("the dirty table", TABLE_EXTENSIONS),
    errors: fileOption(
      `list the corrupted cells: ${ERROR_COLUMNS.join(", ")}`,
      TABLE_EXTENSIONS,
      pathOrStdout,
    ),
    ...sourceOptions,
  },
  async run(options) {
    const clean = readTable(await readInput(options.clean, "clean", options), { verbatim: true });
    const { dirty, errors } = injectErrors(clean, options);

    const files = [tableFile(options.out, dirty, clean.csv?.delimiter)];
    if (options.errors !== undefined) {
      const rows = errors.map((at) => [at.row + 1, dirty.columns[at.column], at.clean, at.dirty]);
      files.push(tableFile(options.errors, { columns: ERROR_COLUMNS, rows }));
    }
    await writeFiles(files);
    const columns = counted(new Set(errors.map(({ column }) => column)).size, "column");
    log.info(`Corrupted ${counted(errors.length, "cell")} in ${columns}`);
  },
});

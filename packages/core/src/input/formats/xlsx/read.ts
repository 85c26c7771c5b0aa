// The libraries that read whole workbooks round long integers to doubles, so the parts that hold
// a table are read here, with an XML parser.
import { InputError } from "../../../errors.ts";
import { unpackedLimit } from "../../../limits.ts";
import { log } from "../../../log.ts";
import { firstFew, quoted } from "../../../text.ts";
import { finderFor } from "../../columns.ts";
import { fileOf, type PerFile, settingFor, valuesOf } from "../../per-file.ts";
import type { SourceOptions, TableOpener } from "../../types.ts";
import { Archive } from "./archive.ts";
import { readGrid } from "./grid.ts";
import { openSheet } from "./sheet.ts";
import { openWorkbook, type Sheet } from "./workbook.ts";

function chooseSheet(name: string, sheets: Sheet[], given: PerFile): Sheet {
  const names = sheets.map((sheet) => sheet.name);
  const hint = {
    text: `Its sheets are ${firstFew(names.map(quoted), 12)}. Choose with --sheet ${fileOf(name)}=<name>.`,
    options: ["sheet"],
  };
  const wanted = settingFor(name, "--sheet", given)?.value;
  if (wanted !== undefined) {
    const index = finderFor(names)(wanted);
    if (index === undefined) throw new InputError(`${name} has no sheet ${quoted(wanted)}`, hint);
    return sheets[index];
  }
  const first = sheets.find(({ isVisible }) => isVisible);
  if (!first) throw new InputError(`${name} has only hidden sheets`, hint);
  if (sheets.length === 1) return first;
  // Or a misspelled file in `<file>=<name>` would quietly get its first sheet.
  if (valuesOf(given).length > 0) throw new InputError(`no --sheet names ${name}`, hint);
  log.info(`${name}: read ${quoted(first.name)}, the first visible one of ${sheets.length} sheets`);
  return first;
}

export function readWorkbook(name: string, bytes: Buffer, options: SourceOptions): TableOpener {
  if (bytes.toString("latin1", 0, 2) !== "PK") {
    throw new InputError(
      `${name} is an old .xls workbook, or one with a password`,
      "Save it as .xlsx with no password, or as CSV.",
    );
  }
  const workbook = openWorkbook(new Archive(name, bytes, unpackedLimit(options.maxBytes)));
  const grid = readGrid(workbook, chooseSheet(name, workbook.sheets, options.sheet));
  return (wanted) => openSheet(name, grid, wanted);
}

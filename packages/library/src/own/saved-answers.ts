import {
  bufferOf,
  dataOf,
  firstFew,
  type Input,
  InputError,
  isRecord,
  jsonRecords,
  placeOf,
  plainCopy,
  quoted,
  readInput,
  readTable,
  requireColumns,
  type Source,
  type SourceOptions,
  startsAsJson,
} from "@evalkit/core";
import { itemName } from "@evalkit/engine";
import { nameItem, type OwnData } from "@evalkit/engine/own";

/** A table's cells are text, but an answer that was JSON keeps its type. */
function typedValues(source: Source): unknown[] | undefined {
  const data = dataOf(source);
  if (Array.isArray(data)) return plainCopy(data);
  return startsAsJson(bufferOf(source.bytes))
    ? [...jsonRecords(source)].map(({ value }) => value)
    : undefined;
}

/** An answer for each item, in their order, from a table of `id` and `output`. */
export async function readSavedAnswers(
  input: Input,
  { list }: OwnData,
  options: SourceOptions,
): Promise<unknown[]> {
  const source = await readInput(input, "the predictions", options);
  const table = readTable(source, { known: ["id", "output"] });
  const [id, output] = requireColumns(table, ["id", "output"]);
  const [dataset] = list[0].dataset ? requireColumns(table, ["dataset"]) : [];
  // As in the table, where an empty row is none.
  const records = typedValues(source)?.filter((record) =>
    `${Object(record)[table.columns[id]] ?? ""}`.trim(),
  );
  const answers = new Map<string, unknown>();
  for (const [at, cells] of table.rows.entries()) {
    const name = itemName(cells[dataset], cells[id]);
    const fault = (problem: string) =>
      new InputError(`${placeOf(table, table.lines[at])}: ${problem}`);
    if (cells[id].trim() === "") throw fault("the id is blank");
    if (answers.has(name)) throw fault(`a second answer for ${quoted(name)}`);
    const record = records?.[at];
    const answer = isRecord(record) ? record[table.columns[output]] : cells[output];
    if (answer !== undefined) answers.set(name, answer);
  }
  const missing = list.map(nameItem).filter((name) => !answers.has(name));
  if (missing.length === 0) return list.map((item) => answers.get(nameItem(item)));
  throw new InputError(
    `${table.name} has no output for ${missing.length} of the ${list.length} items: ${firstFew(missing.map(quoted))}`,
    "Every item needs one. To say that the system gave none, leave it blank.",
  );
}

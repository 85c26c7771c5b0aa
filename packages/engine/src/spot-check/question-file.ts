// The file of questions that a person answers in its `truth` column. It is only ever added to.
import { existsSync, readFileSync, statSync } from "node:fs";
import {
  csvChunks,
  findColumn,
  finderFor,
  type Input,
  InputError,
  namesOtherThanCsv,
  placeOf,
  readInput,
  readTable,
  releaseInput,
  requireColumns,
  type Source,
  type SourceOptions,
  type Table,
  unguarded,
  writeFiles,
} from "@evalkit/core";
import { fingerprint } from "../records.ts";

export const ANSWER = "truth";
export const UNSURE = "unsure";
/** The sample's size and hashes of what was asked. A spreadsheet keeps it as it is, unlike 007. */
export const STAMP = "sample";
const STAMP_FORM = /^n(\d+)((?:-[\da-f]*)+)$/i;

/** A row to ask, by column. */
export type Question = Record<string, string>;

/** A row that was asked. */
export interface Asked {
  /** The `hashCells` of each of the file's identifying sets of columns, or "" if it has no such. */
  hashes: string[];
  /** As typed, but trimmed. Blank while it is open. */
  answer: string;
  cell(column: string): string | undefined;
  place: string;
}

export interface QuestionFile {
  rows: Asked[];
  /** The largest sample that it was asked for. Absent from a file that was made elsewhere. */
  size?: number | undefined;
  table?: Table | undefined;
  source?: Source | undefined;
  identifying: readonly (readonly string[])[];
}

export const hashCells = (...cells: string[]): string => fingerprint(cells);

function hashesOf(identifying: QuestionFile["identifying"], cell: Asked["cell"]): string[] {
  return identifying.map((columns) => {
    const cells = columns.map(cell);
    return cells.every((text) => text === undefined)
      ? ""
      : hashCells(...cells.map((text) => text ?? ""));
  });
}

const isUnwritten = (path: Input): boolean => {
  if (typeof path !== "string" || path === "-") return false;
  const stats = statSync(path, { throwIfNoEntry: false });
  return !stats || (stats.isFile() && stats.size === 0);
};

/** Undefined for a file that `--spot-check` is about to start. */
export async function openAnswers(
  input: Input,
  options: SourceOptions & { spotCheck?: number | undefined },
): Promise<Source | undefined> {
  if (!isUnwritten(input)) return readInput(input, "the spot check", options);
  if (options.spotCheck !== undefined) return undefined;
  throw new InputError(
    `there are no answers at ${input}`,
    "To start the file, add --spot-check 100.",
  );
}

/** `otherAnswer` is the column that holds the answers in a file that was made elsewhere. */
export function readQuestions(
  source: Source | undefined,
  identifying: QuestionFile["identifying"],
  otherAnswer?: string,
): QuestionFile {
  if (!source) return { rows: [], identifying };
  const table = readTable(source, { known: [...identifying.flat(), ANSWER, STAMP] });
  const hasOther = otherAnswer && findColumn(table, ANSWER) === undefined;
  const [answerAt] = requireColumns(table, [hasOther ? otherAnswer : ANSWER]);
  const find = finderFor(table.columns);
  let size: number | undefined;
  const rows = table.rows.map((cells, at): Asked => {
    const cell = (column: string) => {
      const found = find(column);
      return found === undefined ? undefined : unguarded(cells[found]);
    };
    const [, asked, stamp] = STAMP_FORM.exec(cell(STAMP)?.trim() ?? "") ?? [];
    if (stamp) size = Math.max(size ?? 0, Number(asked));
    const hashes = stamp ? stamp.toLowerCase().split("-").slice(1) : hashesOf(identifying, cell);
    return {
      hashes,
      answer: unguarded(cells[answerAt].trim()),
      cell,
      place: placeOf(table, table.lines[at]),
    };
  });
  // As a simple random sample, it would overweigh the items that differ, which were asked first.
  if (size === undefined && rows.length > 0 && !hasOther && find("choices") !== undefined) {
    throw new InputError(
      `${source.name} has lost what evalkit wrote in its column "${STAMP}"`,
      "Restore that column, which says how the questions were drawn.",
    );
  }
  return { rows, size, table, source, identifying };
}

/** The file's own rows, and then these. A stamp goes last, unless a question keeps a place for it. */
export function questionsCsv(
  { table, identifying }: Omit<QuestionFile, "rows">,
  questions: readonly Question[],
  size: number,
): Iterable<string> {
  const stamped = questions.map(
    (question): Question => ({
      ...question,
      [STAMP]: [`n${size}`, ...hashesOf(identifying, (column) => question[column])].join("-"),
    }),
  );
  const find = finderFor(table?.columns ?? []);
  const columns = [...(table?.columns ?? [])];
  const places = new Map<string, number>();
  for (const name of new Set(stamped.flatMap(Object.keys)))
    places.set(name, find(name) ?? columns.push(name) - 1);
  const rows = [
    ...(table?.rows ?? []).map((cells) => columns.map((_, at) => unguarded(cells[at] ?? ""))),
    ...stamped.map((question) => {
      const cells = columns.map(() => "");
      for (const [name, text] of Object.entries(question)) cells[places.get(name) as number] = text;
      return cells;
    }),
  ];
  return csvChunks(columns, rows, "report", table?.csv?.delimiter);
}

export async function addQuestions(
  path: Input,
  file: QuestionFile,
  questions: readonly Question[],
  size: number,
  options: SourceOptions,
): Promise<void> {
  const takesMore =
    isUnwritten(path) || (file.table?.csv && findColumn(file.table, ANSWER) !== undefined);
  if (
    typeof path !== "string" ||
    !takesMore ||
    namesOtherThanCsv(path) ||
    /^-$|\.(?:gz|qrels)$/i.test(path)
  ) {
    throw new InputError(
      `--spot-check adds questions only to a CSV file with a ${ANSWER} column`,
      "Name a new .csv file with --spot-checked, or leave --spot-check out to use these answers as they are.",
    );
  }
  // Looking up texts can take minutes, while someone answers on the review page.
  if (!isUnwritten(path)) {
    const { bytes } = await readInput({ name: path, bytes: readFileSync(path) }, path, options);
    if (Buffer.compare(bytes, file.source?.bytes ?? Buffer.of()) !== 0)
      throw new InputError(`${path} changed meanwhile, so nothing was added`, "Run this again.");
  }
  if (existsSync(path)) releaseInput(statSync(path, { bigint: true }));
  await writeFiles([[path, questionsCsv(file, questions, size)]]);
}

/** A person's answers must never be written over. */
export async function refuseAnswered(path: string, options: SourceOptions): Promise<void> {
  if (isUnwritten(path) || !statSync(path).isFile()) return;
  const table = readTable(
    await readInput({ name: path, bytes: readFileSync(path) }, path, options),
    { known: ["id", ANSWER] },
  );
  const answer = findColumn(table, ANSWER);
  if (answer === undefined || table.rows.every((cells) => cells[answer].trim() === "")) return;
  throw new InputError(
    `${path} already holds answers`,
    "Write to another file, so that they are kept.",
  );
}

/** The one answer that some rows give. `read` makes a number of it. Undefined if none was asked. */
export function settledAnswer(
  rows: readonly Asked[] = [],
  read: (row: Asked) => number,
): number | typeof UNSURE | "waiting" | undefined {
  const sure = rows.filter(({ answer }) => answer !== "" && answer.toLowerCase() !== UNSURE);
  const other = sure.find((row) => read(row) !== read(sure[0]));
  if (other)
    throw new InputError(`${other.place} contradicts ${sure[0].place}`, "Keep one answer.");
  if (sure.length > 0) return read(sure[0]);
  return rows.some(({ answer }) => answer) ? UNSURE : rows.length > 0 ? "waiting" : undefined;
}

import {
  fileOption,
  input,
  list,
  type OptionsOf,
  optional,
  output,
  outputPath,
  scoringOptions,
  section,
  spotCheckOptions,
  text,
  toggle,
  wholeNumber,
} from "@evalkit/engine";
import type * as z from "zod";
import type { ColumnNames } from "./site/layouts.ts";

const reviewOptions = section("Examples for any mapper to learn from:", {
  memory: optional(
    "<file...>",
    "confirmed examples: a site, a folder of them, or a filled-in queue or spot check",
    list(input),
  ),
  leaveOneOut: toggle("map each building with the others as memory"),
  reviewBudget: optional("<n>", "answer the most telling points from the truth", wholeNumber()),
});

export type ReviewOptions = OptionsOf<typeof reviewOptions>;

export const REVIEW_OPTION_NAMES = Object.keys(reviewOptions) as (keyof ReviewOptions)[];

export const MOCK_HOSPITAL_SEED = 42;

const column = (what: string): z.ZodOptional<z.ZodString> =>
  optional("<column>", `the column of ${what}`, text);

const columnOptions = section("A site's columns, where they have other names:", {
  labelColumn: column("the names"),
  truthColumn: column("the right classes"),
  idColumn: column("the ids"),
  kindColumn: column("point or equipment"),
  descriptionColumn: column("the descriptions"),
  unitColumn: column("the units"),
  objectTypeColumn: column("the BACnet object types"),
  equipmentColumn: column("each point's equipment"),
  tagsColumn: column("the tags"),
});

const fileOptions = section("Mapping a site, with or without truth:", {
  write: output(
    optional("<file>", "save the mapping as .csv, or as a .ttl Brick model", outputPath),
  ),
  ...spotCheckOptions,
  reviewQueue: fileOption("write the most telling points for a person to answer", [".csv"]),
});

export const mappingOptions = {
  site: optional(
    "<file...>",
    "a Brick model, a point list, a folder of them, or mortar, mortar-development or mortar-held-out (default: the mock hospital)",
    list(input),
  ),
  dataDir: optional(
    "<dir>",
    "read the Mortar buildings from this folder, and download nothing",
    text,
  ),
  predictions: optional(
    "<file...>",
    "score this Brick model, table of id,class,step,candidates, or folder of them",
    list(input),
  ),
  ontology: optional("<file>", "judge by this Brick.ttl (default: Brick 1.4.4)", input),
  passColumn: optional("<column...>", "let mappers see this column too", list(text)),
  slice: optional("<column...>", "also report by this column", list(text)),
  groupColumn: optional("<column>", "resample these groups, not buildings or equipment", text),
  ...columnOptions,
  ...scoringOptions(MOCK_HOSPITAL_SEED),
  ...fileOptions,
  ...reviewOptions,
};

export type MappingOptions = OptionsOf<typeof mappingOptions>;

/** The options that only a site's file can follow. */
export const FILE_OPTIONS = [...Object.keys(columnOptions), "passColumn"];

export function columnNamesOf(options: MappingOptions): ColumnNames {
  return {
    label: options.labelColumn,
    truth: options.truthColumn,
    id: options.idColumn,
    kind: options.kindColumn,
    description: options.descriptionColumn,
    unit: options.unitColumn,
    object_type: options.objectTypeColumn,
    equipment: options.equipmentColumn,
    tags: options.tagsColumn,
  };
}

export function writesFiles({ write, reviewQueue }: MappingOptions): boolean {
  return (write ?? reviewQueue) !== undefined;
}

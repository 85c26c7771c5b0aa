// What pairs, retrieval and items share: each system is a file, or a column, of scores.

import { InputError, type Settings } from "@evalkit/core";
import { mergeSections, type System } from "@evalkit/engine";
import { readingNote } from "./input/headers.ts";
import type { LoadOptions, ScoreFile } from "./input/load.ts";
import type { OpenInputs } from "./input/open-inputs.ts";
import { type AnalysisOptions, analysisOptions } from "./options.ts";

export const ANALYSIS = {
  command: "analyze-results",
  stem: "result_analysis",
  options: analysisOptions,
};

/** The files are opened first, since they say which evaluation is meant. */
export type OpenedOptions = LoadOptions & {
  opened: OpenInputs;
  /** A manifest's names for the systems, with the reference's first. */
  names?: string[];
};

type SystemFile = Pick<ScoreFile, "name" | "role" | "picked">;

function comparisonNotes(systems: readonly SystemFile[], allPairs = false): string[] {
  if (allPairs) return ["p-values are Holm-adjusted across every two methods; intervals are not."];
  const methods = systems.filter(({ role }) => role === "candidate").length;
  if (methods < 2) return [];
  return methods < systems.length
    ? [`p-values are Holm-adjusted across the ${methods} methods; intervals are not.`]
    : ["Overlapping intervals are no test of a difference."];
}

/** An evaluation's `load`, from a reader of the opened files. */
export function loadingFiles<Data extends { files: SystemFile[]; notes: string[] }>(
  read: (opened: OpenInputs, options: LoadOptions) => Promise<Data>,
): (options: AnalysisOptions) => Promise<Data> {
  return async (options) => {
    const { opened, names } = options as OpenedOptions;
    const data = await read(opened, options);
    if (names && names.length !== data.files.length) {
      throw new InputError(
        `a file in ${options.manifest} holds the scores of more than one system`,
        "Give each row of the manifest a file with one system, and at most one --score-column.",
      );
    }
    return {
      ...data,
      files: data.files.map((file, at) => ({ ...file, name: names?.[at] ?? file.name })),
      notes: [
        ...data.notes,
        readingNote(opened, options),
        ...comparisonNotes(data.files, options.allPairs),
      ],
    };
  };
}

function configOf({ picked }: SystemFile, lowerIsBetter = false): Settings | undefined {
  if (!lowerIsBetter && !picked) return undefined;
  return {
    ...(lowerIsBetter && { lower_is_better: true }),
    ...(picked && { threshold: picked.threshold }),
  };
}

/** A reference that is one of several in the scores or the manifest is the user's own system too. */
export function fileSystems<File extends SystemFile>(
  files: readonly File[],
  options: AnalysisOptions,
): System<undefined, File>[] {
  const { opened, names } = options as OpenedOptions;
  return files.map((file) => ({
    name: file.name,
    role: file.role,
    isOwn: file.role === "candidate" || names !== undefined || !opened.hasReferenceFile,
    config: configOf(file, options.lowerIsBetter),
    ask: () => file,
  }));
}

/** All systems' curves under each heading, with each point marked by its system. */
export function byHeading<S extends { name: string }, Row>(
  systems: readonly S[],
  rowsOf: (system: S) => Record<string, Row[]>,
): Record<string, (Row & { system: string })[]> {
  const sections = systems.flatMap((own) =>
    Object.entries(rowsOf(own)).map(
      ([heading, rows]) => [heading, rows.map((row) => ({ system: own.name, ...row }))] as const,
    ),
  );
  return mergeSections(sections);
}

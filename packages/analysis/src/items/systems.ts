import { isDeepStrictEqual } from "node:util";
import { counted, firstFew, InputError, quoted, systemNames } from "@evalkit/core";
import type { AnalysisOptions } from "../options.ts";
import type { SystemItems } from "./read.ts";

export interface ItemSystem extends SystemItems {
  role: "reference" | "candidate";
}

function assertSameItems(first: SystemItems, other: SystemItems): void {
  const { ids } = first;
  if (ids.length === other.ids.length && ids.every((id, at) => id === other.ids[at])) return;
  const onlyIn = (one: SystemItems, another: SystemItems) => {
    const shared = new Set(another.ids);
    const own = one.ids.filter((id) => !shared.has(id));
    const listed = `${counted(own.length, "item")}: ${firstFew(own.map(quoted), 3)}`;
    return own.length > 0 ? [`only ${one.name} has ${listed}`] : [];
  };
  throw new InputError(
    [...onlyIn(first, other), ...onlyIn(other, first)].join("\n"),
    "Systems can be compared only on the same items, in any order.",
  );
}

function assertSameTruths(first: SystemItems, other: SystemItems): void {
  const changed = first.ids.filter((_, at) => first.truths?.[at] !== other.truths?.[at]);
  if (changed.length === 0) return;
  throw new InputError(
    `${first.name} and ${other.name} differ in the assertions or the target of ${counted(changed.length, "item")}: ${firstFew(changed.map(quoted), 3)}`,
    "Systems can be compared only by the same standard. Run both on the same tests.",
  );
}

function assertSameGroups([first, ...others]: SystemItems[]): void {
  const other = others.find(({ group }) => !isDeepStrictEqual(group, first.group));
  if (other) throw new InputError(`${first.name} and ${other.name} differ in their groups`);
}

/** A system is named after its file, unless the file is the only one or holds several. */
function named(files: SystemItems[][], hasReferenceFile: boolean): SystemItems[] {
  const paths = files.map(([{ file }]) => file);
  const stems = systemNames(paths, hasReferenceFile);
  return files.flatMap((systems, at) =>
    systems.map((system) => {
      if (files.length === 1) return { ...system, name: system.name || stems[at] };
      return { ...system, name: systems.length > 1 ? `${stems[at]}/${system.name}` : stems[at] };
    }),
  );
}

function placeOfReference(systems: SystemItems[], reference: string): number {
  const names = systems.map(({ name }) => name);
  if (names.length > 1 && names.includes(reference)) return names.indexOf(reference);
  throw new InputError(
    `--reference ${quoted(reference)} is no file, nor one of several systems in the scores`,
    `They hold ${firstFew(names.map(quoted))}.`,
  );
}

/**
 * The reference first. It is the first file if `hasReferenceFile`, else the system that
 * `--reference` names, else the first of several in a lone file.
 */
export function itemSystems(
  files: SystemItems[][],
  hasReferenceFile: boolean,
  options: AnalysisOptions,
): ItemSystem[] {
  const [first] = files;
  if (hasReferenceFile && first.length > 1) {
    throw new InputError(`--reference ${first[0].file} holds ${first.length} systems`, {
      text: "Give a file of one. To compare the last systems of two files, save each with --output-dir and use evalkit compare.",
      options: ["reference"],
    });
  }
  const all = named(files, hasReferenceFile);
  for (const other of all.slice(1)) {
    assertSameItems(all[0], other);
    assertSameTruths(all[0], other);
  }
  assertSameGroups(all.filter(({ group }) => group));

  const isNamed = !hasReferenceFile && options.reference !== undefined;
  const hasReference = hasReferenceFile || isNamed || (files.length === 1 && all.length > 1);
  const at = isNamed ? placeOfReference(all, String(options.reference)) : 0;
  const reference = hasReference ? all.splice(at, 1) : [];
  const systems = [
    ...reference.map((system): ItemSystem => ({ ...system, role: "reference" })),
    ...all.map((system): ItemSystem => ({ ...system, role: "candidate" })),
  ];
  if (options.name !== undefined) systems[systems.length - 1].name = options.name;
  return systems;
}
